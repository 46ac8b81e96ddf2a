//! The chance to survive a guess and the moves after it, from a count of each number that it can show.

use super::candidates::{Try, candidates};
use crate::{
    rules::Cell,
    solver::{counting::LayoutCount, knowledge::Knowledge},
    support::work::Work,
};

// These weights were fitted on Expert.
/// What it costs, beside the risk of the next guess, to have no safe cell where the outlook ends.
const STUCK: f64 = 0.03;
/// The weight there of the second safest cell.
const RUNNER_UP: f64 = 0.1;

/// How many cells are tried as the next guess.
const FOLLOW_UPS: usize = 3;
/// A number with less chance than this is not followed up.
const UNLIKELY: f64 = 0.02;

/// A position that has been counted and weighed, and has no fact left to give.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub knowledge: &'a Knowledge,
    pub count: &'a LayoutCount,
}

impl Position<'_> {
    /// The chance to survive opening the cell, `further` moves that are counted in the same way, and
    /// one more. `None` if that cannot beat `to_beat`, or the cell can show only one number.
    pub async fn outlook(
        self,
        Try { cell, safety }: Try,
        further: u32,
        to_beat: f64,
        work: &mut Work,
    ) -> Option<f64> {
        let (mut survival, mut untried, mut outcomes) = (0.0, safety, 0);
        for need in 0..=self.knowledge.unknown_around(cell).len() {
            if survival + untried < to_beat {
                return None;
            } else if untried < 1e-3 {
                break;
            }
            let mut knowledge = self.knowledge.clone();
            work.spend(knowledge.size().area() as usize / 8).await;
            knowledge.open_with_need(cell, need as i8);
            let Ok(mut count) = LayoutCount::exhaust(&mut knowledge, work).await else { continue };
            count.weigh(work).await;
            let chance = (count.ln_layouts - self.count.ln_layouts).exp().min(untried);
            let further = if chance < UNLIKELY { 0 } else { further };
            let after = Position { knowledge: &knowledge, count: &count };
            survival += chance * after.prospect(further, work).await;
            untried -= chance;
            outcomes += 1;
        }
        (outcomes > 1 && survival > to_beat).then_some(survival)
    }

    /// The chance to survive `further` moves from here, and one more.
    async fn prospect(self, further: u32, work: &mut Work) -> f64 {
        let knowledge = self.knowledge;
        let mut safe = knowledge.safe_cells().filter(|&cell| !is_dead(knowledge, cell));
        let (tries, fallback) = match (safe.next(), safe.next()) {
            _ if knowledge.unknown() == 0 => return 1.0,
            (None, _) if further == 0 => return (1.0 - STUCK) * self.next_safety(),
            (None, _) => (self.follow_ups(work).await, (1.0 - STUCK) * self.next_safety()),
            // A lone safe cell often leads only to the next guess.
            (Some(cell), None) if further > 0 => (vec![Try { cell, safety: 1.0 }], 1.0 - STUCK),
            _ => return 1.0,
        };
        let mut best = None;
        for attempt in tries {
            let outlook = self.outlook(attempt, further - 1, best.unwrap_or(0.0), work);
            best = Box::pin(outlook).await.or(best);
        }
        best.unwrap_or(fallback)
    }

    async fn follow_ups(self, work: &mut Work) -> Vec<Try> {
        let all = candidates(self.knowledge, self.count, work).await.into_iter();
        all.filter(|attempt| !is_dead(self.knowledge, attempt.cell)).take(FOLLOW_UPS).collect()
    }

    /// Mostly the safety of the safest useful cell, and partly that of the runner-up.
    fn next_safety(self) -> f64 {
        let Self { knowledge, count } = self;
        let interior = if count.interior > 0 { 1.0 - count.interior_risk } else { 0.0 };
        let (mut first, mut second) = (interior, interior);
        for group in count.groups() {
            let safety = 1.0 - group.risk;
            for cell in group.cells.cells() {
                if safety > second && !is_dead(knowledge, cell) {
                    (first, second) = (first.max(safety), first.min(safety));
                }
            }
        }
        if first == 0.0 {
            return count.groups().map(|group| 1.0 - group.risk).fold(0.0, f64::max);
        }
        first - RUNNER_UP * (first - second)
    }
}

/// Whether a number already says what this cell would show.
fn is_dead(knowledge: &Knowledge, cell: Cell) -> bool {
    let around = knowledge.unknown_around(cell);
    // A number beside an unknown cell counts that cell too.
    let is_unknown = knowledge.is_unknown(cell);
    around.is_empty()
        || knowledge.clues_near(cell).any(|clue| {
            let own = i32::from(is_unknown && clue.at().touches(cell));
            clue.unknown.len() == around.len() + own && around.away_from(clue.at()).is_empty()
        })
}
