//! Checks the total of mines against parts that were too large to count.

use rustc_hash::FxHashSet;

use super::LayoutCount;
use crate::{
    rules::Cell,
    solver::clue::{Clue, Contradiction},
    support::work::Work,
};

impl LayoutCount {
    /// Fails if the numbers plainly need more mines than the total, or more safe cells than it
    /// leaves. `clues` are those of the puzzle that was counted.
    pub async fn check_uncounted(
        &self,
        clues: &[Clue],
        work: &mut Work,
    ) -> Result<(), Contradiction> {
        let mut cells = FxHashSet::default();
        for group in &self.uncounted {
            cells.extend(group.cells.cells());
            work.spend(10).await;
        }
        let mines = at_least(clues, cells.clone(), |clue| clue.need, work).await;
        let safe = at_least(clues, cells, |clue| clue.unknown.len() - clue.need, work).await;
        let (fewest, most) = self.frontier_mines();
        let possible = fewest + mines..=most + self.interior - safe;
        if possible.contains(&self.mines) { Ok(()) } else { Err(Contradiction::Total) }
    }
}

/// What the clues on these cells need together, at the least. Clues that share no cell add up, so
/// it picks such clues, the neediest first.
async fn at_least(
    clues: &[Clue],
    mut free: FxHashSet<Cell>,
    need: fn(Clue) -> i32,
    work: &mut Work,
) -> i32 {
    let mut sum = 0;
    for wanted in (1..=8).rev() {
        for &clue in clues {
            if need(clue) == wanted && clue.unknown.cells().all(|cell| free.contains(&cell)) {
                for cell in clue.unknown.cells() {
                    free.remove(&cell);
                }
                sum += wanted;
            }
            work.spend(2).await;
        }
    }
    sum
}
