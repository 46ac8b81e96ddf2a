//! Finds the number to point at, in a position that no layout fits.

use super::{
    Fact,
    counting::{FULL_EFFORT, LayoutCount},
    knowledge::Knowledge,
};
use crate::{
    rules::{Cell, Seen, View},
    support::work::Work,
};

/// A wrong number seldom breaks another that lies beyond this squared distance.
const REACH: u32 = 18;

/// A wrong number often shows only as a neighbour that cannot be met. This is the number nearest to
/// that `broken` one without which a layout fits, or else the broken one itself.
pub async fn number_at_fault(view: &View, broken: Cell, work: &mut Work) -> Cell {
    let is_near =
        |&cell: &Cell| cell.distance_squared(broken) <= REACH && view.number(cell).is_some();
    let mut suspects: Vec<_> = view.board.size().cells().filter(is_near).collect();
    suspects.sort_by_key(|cell| cell.distance_squared(broken));
    let limit = work.allow(2 * FULL_EFFORT);
    for suspect in suspects {
        let mut without = view.clone();
        without.cells[suspect] = Seen::Covered;
        let mut knowledge = Knowledge::of(&without, work).await;
        knowledge.learn(suspect, Fact::Safe);
        if LayoutCount::exhaust(&mut knowledge, work).await.is_ok() {
            return suspect;
        } else if work.is_past(limit) {
            break;
        }
    }
    broken
}
