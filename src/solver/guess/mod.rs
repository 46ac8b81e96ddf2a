//! Chooses a cell when none is safe.

mod endgame;
mod fifty_fifty;
mod lookahead;

use super::{counting::LayoutCount, knowledge::Knowledge};
use crate::{rules::Cell, support::work::Work};

/// `count` is the weighed count of `knowledge`, and neither has a fact left to give.
pub async fn best_guess(
    knowledge: &Knowledge,
    count: &LayoutCount,
    work: &mut Work,
) -> Option<Cell> {
    if knowledge.unknown() == 0 {
        return None;
    }
    if let Some(cell) = endgame::best_move(knowledge, count, work).await {
        return Some(cell);
    }
    for group in count.groups() {
        if let Some(cell) = fifty_fifty::unavoidable(knowledge, group) {
            return Some(cell);
        }
        work.spend(20).await;
    }
    lookahead::best_move(knowledge, count, work).await
}
