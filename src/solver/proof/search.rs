//! Tries the kinds of proof from the simplest. Those that need no supposition are found here.

use super::{Pattern, Premises, Proof, Step, Tally, Trio, pattern, tally};
use crate::{
    rules::{Cell, View},
    solver::{Analysis, Fact, clue::Clue, counting::Puzzle, shortlist::Shortlist},
    support::work::Work,
};

/// How many cells are tried for the shortest deep proof, while the work for that lasts.
const DEEP_TARGETS: usize = 64;
/// The count of mines can prove a million cells, which nobody needs to see marked.
const MOST_COVERED: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// A safe cell, or a mine that has no flag.
    AnyDeduction,
    Safe,
    Cell(Cell),
}

/// A wrong flag comes first, since it would mislead every other step. Among equal proofs, a safe
/// cell goes before a mine, and a cell close to `near` before a far one.
pub async fn find(
    view: &View,
    analysis: &Analysis,
    goal: Goal,
    near: Cell,
    work: &mut Work,
) -> Option<Proof> {
    let premises = Premises { view, analysis: Some(analysis) };
    let (mut wrong_flags, mut others, mut given) = (Vec::new(), Vec::new(), Vec::new());
    let mut covered = 0;
    for cell in view.board.size().cells() {
        covered += u32::from(view.number(cell).is_none());
        match (analysis.fact(cell), goal) {
            _ if premises.is_given(cell) => given.push(cell),
            (None, _) | (Some(Fact::Mine), Goal::Safe) => {}
            (_, Goal::Cell(wanted)) if cell != wanted => {}
            (Some(fact), _) if view.is_flagged(cell) => wrong_flags.push((cell, fact)),
            (Some(fact), _) => others.push((cell, fact)),
        }
        work.spend(1).await;
    }
    let mines = view.board.mines() as i32 - given.len() as i32;
    let search = Search { premises, near, unknown: covered - given.len() as u32, mines, given };
    let proof = match search.simplest(&wrong_flags, work).await {
        None => search.simplest(&others, work).await?,
        Some(proof) => proof,
    };
    Some(if proof.uses_total() { search.with_all_cells(proof, work).await } else { proof })
}

pub(super) type Target = (Cell, Fact);

pub(super) struct Search<'a> {
    pub premises: Premises<'a>,
    near: Cell,
    given: Vec<Cell>,
    /// The covered cells and the mines, less the given flags.
    unknown: u32,
    pub mines: i32,
}

impl Search<'_> {
    async fn simplest(&self, targets: &[Target], work: &mut Work) -> Option<Proof> {
        for easy in [Self::by_single, Self::by_total_alone, Self::by_pair] {
            let mut best = Shortlist::new(1);
            for &target in targets {
                if best.would_take(&self.rank(target))
                    && let Some(proof) = easy(self, target)
                {
                    best.offer(self.rank(target), proof);
                }
                work.spend(100).await;
            }
            if let Some(proof) = best.items().next() {
                return Some(proof);
            }
        }

        let mut shortlist = Shortlist::new(DEEP_TARGETS);
        for &target in targets {
            let is_interior = self.premises.clues_on(target.0).next().is_none();
            shortlist.offer((is_interior, self.rank(target)), target);
            work.spend(20).await;
        }
        let shortlist: Vec<_> = shortlist.items().collect();
        for &target in &shortlist {
            if let Some(proof) = self.by_trio(target) {
                return Some(proof);
            }
            work.spend(2000).await;
        }
        if let Some(proof) = self.by_shortest_story(&shortlist, false, work).await {
            return Some(proof);
        }
        match self.by_tally(&shortlist, work).await {
            None => self.by_shortest_story(&shortlist, true, work).await,
            proof => proof,
        }
    }

    fn rank(&self, (cell, fact): Target) -> (Fact, u32) {
        (fact, cell.distance_squared(self.near))
    }

    /// The count of mines left builds on every flag, and speaks of every other covered cell.
    async fn with_all_cells(self, proof: Proof, work: &mut Work) -> Proof {
        let mut nearest = Shortlist::new(MOST_COVERED);
        for cell in self.premises.view.board.size().cells() {
            if self.premises.is_in_question(cell) {
                nearest.offer(cell.distance_squared(proof.cell), cell);
            }
            work.spend(3).await;
        }
        Proof { given: self.given, covered: nearest.items().collect(), ..proof }
    }

    fn by_single(&self, (cell, is): Target) -> Option<Proof> {
        let clue = self.premises.clues_on(cell).find(|clue| clue.forced_fact().is_some())?;
        let steps = vec![Step::Single(clue, is)];
        let proof = self.premises.proof((cell, is), Pattern::of_single(is), &[clue], steps);
        // That a number has no more covered cells than mines holds whatever is flagged.
        Some(if is == Fact::Mine { Proof { given: Vec::new(), ..proof } } else { proof })
    }

    fn by_total_alone(&self, target: Target) -> Option<Proof> {
        self.by_groups(target, &[])
    }

    /// The proof with the fewest groups that use up the mines, or the safe cells.
    async fn by_tally(&self, targets: &[Target], work: &mut Work) -> Option<Proof> {
        if targets.is_empty() {
            return None;
        }
        let (clues, mut best) = (self.all_clues(work).await, Shortlist::new(1));
        for &target in targets.iter().filter(|_| clues.len() <= tally::MOST_CLUES) {
            if let Some(proof) = self.by_groups(target, &clues) {
                best.offer(proof.because.len(), proof);
            }
            work.spend(clues.len().pow(3)).await;
        }
        best.items().next()
    }

    fn by_groups(&self, (cell, is): Target, clues: &[Clue]) -> Option<Proof> {
        let mut clues: Vec<_> =
            clues.iter().copied().filter(|clue| !clue.unknown.contains(cell)).collect();
        let tally = Tally::taking_most(is.opposite(), &self.puzzle(&clues), self.mines);
        (tally.total(is.opposite()) == self.mines).then(|| {
            clues.retain(|clue| tally.groups.iter().any(|group| group.numbers == [clue.at()]));
            self.premises.proof((cell, is), Pattern::Count, &clues, vec![Step::UsesUp(tally, is)])
        })
    }

    fn by_pair(&self, (cell, is): Target) -> Option<Proof> {
        let pairs = self.premises.clues_on(cell).flat_map(|own| {
            let order = move |other| if is == Fact::Mine { (own, other) } else { (other, own) };
            self.premises
                .clues_beside(own)
                .into_iter()
                .filter(move |other| !other.at().touches(cell))
                .map(order)
        });
        let proofs =
            pairs.filter(|(more, fewer)| more.exhausts(*fewer).is_some()).map(|(more, fewer)| {
                let pattern::Reading { pattern, wall, steps } =
                    pattern::read_pair(self.premises, more, fewer);
                Proof { wall, ..self.premises.proof((cell, is), pattern, &[more, fewer], steps) }
            });
        proofs.min_by_key(|proof| proof.pattern)
    }

    fn by_trio(&self, target: Target) -> Option<Proof> {
        let own = self.premises.clues_on(target.0);
        let middles =
            own.flat_map(|clue| [clue].into_iter().chain(self.premises.clues_beside(clue)));
        for middle in middles {
            let beside = self.premises.clues_beside(middle);
            for (index, &first) in beside.iter().enumerate() {
                let mut trios =
                    beside[..index].iter().filter_map(|&second| Trio::of(middle, [first, second]));
                if let Some(trio) = trios.find(|trio| trio.facts().contains(&target)) {
                    let step = Step::Trio(trio);
                    return Some(self.premises.proof(
                        target,
                        Pattern::Three,
                        &step.compared(),
                        vec![step],
                    ));
                }
            }
        }
        None
    }

    pub async fn all_clues(&self, work: &mut Work) -> Vec<Clue> {
        let mut clues = Vec::new();
        for cell in self.premises.view.board.size().cells() {
            clues.extend(self.premises.clue(cell));
            work.spend(5).await;
        }
        clues
    }

    pub fn puzzle(&self, clues: &[Clue]) -> Puzzle {
        Puzzle { clues: clues.into(), unknown: self.unknown, mines: self.mines }
    }
}
