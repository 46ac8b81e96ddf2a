//! Chooses a cell when none is safe.

mod endgame;
mod lookahead;
mod toss;

use super::{census::Census, knowledge::Knowledge};
use crate::{rules::Cell, support::work::Work};

/// `census` is the weighed census of `knowledge`, and neither has a fact left to give.
pub async fn best_guess(knowledge: &Knowledge, census: &Census, work: &mut Work) -> Option<Cell> {
    if knowledge.unknown() == 0 {
        return None;
    }
    if let Some(cell) = endgame::best_move(knowledge, census, work).await {
        return Some(cell);
    }
    for group in census.groups() {
        if let Some(cell) = toss::unavoidable(knowledge, group) {
            return Some(cell);
        }
        work.spend(20).await;
    }
    lookahead::best_move(knowledge, census, work).await
}
