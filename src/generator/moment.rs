//! The step that a hard board asks for, once none from one or two numbers is left.

use super::trial::EFFORT;
use crate::{
    rules::Cell,
    solver::{
        Fact,
        counting::{LayoutCount, Puzzle},
        knowledge::Knowledge,
    },
    support::work::Work,
};

/// As many numbers as a person can hold in mind.
const MOST_NUMBERS: usize = 5;
/// Such a proof has its numbers within this squared distance of its cell.
const REACH: u32 = 13;

/// Learns all that the numbers prove without the total, if a few of them prove something.
pub async fn take_step(knowledge: &mut Knowledge, work: &mut Work) -> bool {
    let puzzle = knowledge.puzzle(work).await;
    let Ok(count) = LayoutCount::of_numbers(&puzzle, EFFORT, work).await else { return false };
    for group in count.groups() {
        if let Some((cell, fact)) = group.cells.cells().next().zip(group.fact)
            && has_short_proof(&puzzle, cell, fact, work).await
        {
            return count.exact && count.teach(knowledge, work).await;
        }
    }
    false
}

/// Denies the fact, and drops each nearby number that is not needed to refute that.
async fn has_short_proof(puzzle: &Puzzle, cell: Cell, fact: Fact, work: &mut Work) -> bool {
    let mut denied = puzzle.clone().given(cell, fact.opposite());
    denied.clues.retain(|clue| clue.at().distance_squared(cell) <= REACH);
    denied.clues.sort_by_key(|clue| clue.at().distance_squared(cell));
    if LayoutCount::of_numbers(&denied, EFFORT, work).await.is_ok() {
        return false;
    }
    for farthest in (0..denied.clues.len()).rev() {
        let mut fewer = denied.clone();
        fewer.clues.remove(farthest);
        if LayoutCount::of_numbers(&fewer, EFFORT, work).await.is_err() {
            denied = fewer;
        }
    }
    denied.clues.len() <= MOST_NUMBERS
}
