//! Whittles the numbers down to those that a proof needs, for a story by supposition.

use rustc_hash::FxHashSet;

use super::{
    Pattern, Proof, Step, argument,
    search::{Search, Target},
};
use crate::{
    solver::{
        clue::Clue,
        counting::{FULL_EFFORT, LayoutCount, Puzzle},
    },
    support::work::Work,
};

const EFFORT_FOR_SHORTER: u64 = 5_000_000;

impl Search<'_> {
    pub async fn by_shortest_story(
        &self,
        targets: &[Target],
        with_total: bool,
        work: &mut Work,
    ) -> Option<Proof> {
        let (mut best, limit) = (None::<Proof>, work.allow(EFFORT_FOR_SHORTER));
        let give_up = work.allow(4 * FULL_EFFORT);
        let length = |proof: &Proof| (proof.pattern, proof.steps.len() + proof.because.len());
        for &target in targets {
            if work.is_past(if best.is_some() { limit } else { give_up }) {
                break;
            }
            let Some(clues) = self.needed_clues(target, with_total, work).await else { continue };
            let proof = self.by_supposition(target, &clues, with_total, work).await;
            if best.as_ref().is_none_or(|best| length(&proof) < length(best)) {
                best = Some(proof);
            }
        }
        best
    }

    async fn by_supposition(
        &self,
        target: Target,
        clues: &[Clue],
        uses_total: bool,
        work: &mut Work,
    ) -> Proof {
        let (cell, is) = target;
        let denied = self.denying(target, clues);
        let (mut beside, mut seen) =
            (Vec::new(), clues.iter().map(|clue| clue.at()).collect::<FxHashSet<_>>());
        for &clue in clues {
            let new =
                self.premises.clues_beside(clue).into_iter().filter(|it| seen.insert(it.at()));
            beside.extend(new.map(|other| other.given(cell, is.opposite())));
            work.spend(100).await;
        }
        let mut steps = vec![Step::Suppose(cell, is.opposite())];
        steps.extend(
            argument::to_contradiction(denied, beside, uses_total.then_some(self.mines), work)
                .await,
        );
        let pattern = match clues.len() {
            _ if uses_total => Pattern::Count,
            ..=3 => Pattern::Three,
            _ => Pattern::Chain,
        };
        self.premises.proof(target, pattern, clues, steps)
    }

    /// A set of clues that proves the target, and from which none can be dropped.
    async fn needed_clues(
        &self,
        target: Target,
        with_total: bool,
        work: &mut Work,
    ) -> Option<Vec<Clue>> {
        let mut clues = match with_total {
            true => self.all_clues(work).await,
            false => self.nearest_clues(target, work).await?,
        };
        if with_total && !self.proves(target, &clues, true, work).await {
            return None;
        }
        // Dropping long runs first saves most of the counts where few clues are needed.
        let (mut run, limit) = (clues.len(), work.allow(4 * FULL_EFFORT));
        while run > 0 {
            let mut end = clues.len();
            while end > 0 && !work.is_past(limit) {
                let start = end.saturating_sub(run);
                let fewer = [&clues[..start], &clues[end..]].concat();
                if self.proves(target, &fewer, with_total, work).await {
                    clues = fewer;
                }
                end = start;
            }
            run /= 2;
        }
        // That none can be dropped does not mean that no three others would do.
        if !with_total
            && clues.len() > 3
            && let Some(three) = self.three_clues(target, work).await
        {
            return Some(three.into());
        }
        Some(clues)
    }

    /// Tries every three clues that hang together, with the first on the target.
    async fn three_clues(&self, target: Target, work: &mut Work) -> Option<[Clue; 3]> {
        let mut tried = FxHashSet::default();
        for first in self.premises.clues_on(target.0) {
            let beside_first = self.premises.clues_beside(first);
            for &second in &beside_first {
                for &third in beside_first.iter().chain(&self.premises.clues_beside(second)) {
                    let mut places = [first.at(), second.at(), third.at()];
                    places.sort_unstable();
                    let is_new = third != first && third != second && tried.insert(places);
                    if is_new && self.proves(target, &[first, second, third], false, work).await {
                        return Some([first, second, third]);
                    }
                }
            }
        }
        None
    }

    /// Spreads out from the target, until the clues reached are enough.
    async fn nearest_clues(&self, target: Target, work: &mut Work) -> Option<Vec<Clue>> {
        let mut clues: Vec<_> = self.premises.clues_on(target.0).collect();
        let mut reached: FxHashSet<_> = clues.iter().map(|clue| clue.at()).collect();
        let mut tried = 0;
        for next in 0.. {
            let clue = *clues.get(next)?;
            clues.extend(
                self.premises
                    .clues_beside(clue)
                    .into_iter()
                    .filter(|other| reached.insert(other.at())),
            );
            work.spend(100).await;
            if clues.len() > tried + tried / 4 || next + 1 == clues.len() {
                tried = clues.len();
                if self.proves(target, &clues, false, work).await {
                    break;
                }
            }
        }
        Some(clues)
    }

    async fn proves(
        &self,
        target: Target,
        clues: &[Clue],
        with_total: bool,
        work: &mut Work,
    ) -> bool {
        work.spend(10 + clues.len()).await;
        match LayoutCount::of_numbers(&self.denying(target, clues), FULL_EFFORT, work).await {
            Ok(mut count) => with_total && count.apply_total(work).await.is_err(),
            Err(_) => true,
        }
    }

    /// What is left to solve if the target is the opposite of what it is.
    fn denying(&self, (cell, is): Target, clues: &[Clue]) -> Puzzle {
        self.puzzle(clues).given(cell, is.opposite())
    }
}
