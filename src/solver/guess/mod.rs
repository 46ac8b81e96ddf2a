//! Chooses a cell when none is safe.

mod candidates;
mod endgame;
mod fifty_fifty;
mod lookahead;
mod outlook;

use super::{counting::LayoutCount, knowledge::Knowledge};
use crate::{rules::Cell, support::work::Work};

/// What speaks for a guess, beside its risk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessReason {
    /// Nothing elsewhere can settle it, so waiting gains nothing.
    Unavoidable,
    /// Every layout was played out, and no other cell wins more of them.
    WinsMost,
    /// What it shows lowers the risk of the moves after it.
    TellsMore,
}

/// `count` is the weighed count of `knowledge`, and neither has a fact left to give.
pub async fn best_guess(
    knowledge: &Knowledge,
    count: &LayoutCount,
    work: &mut Work,
) -> Option<(Cell, GuessReason)> {
    if knowledge.unknown() == 0 {
        return None;
    }
    if let Some(guess) = endgame::best_move(knowledge, count, work).await {
        return Some(guess);
    }
    for group in count.groups() {
        if let Some(cell) = fifty_fifty::unavoidable(knowledge, group) {
            return Some((cell, GuessReason::Unavoidable));
        }
        work.spend(20).await;
    }
    Some((lookahead::best_move(knowledge, count, work).await?, GuessReason::TellsMore))
}
