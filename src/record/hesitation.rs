//! Where a game's time went: the longest waits between moves, and what there was to find in each.

use std::cmp::Reverse;

use super::{Record, review::game_before};
use crate::{
    rules::Status,
    solver::{
        Analysis,
        explanation::{Advice, Explanation},
        proof::Goal,
    },
    support::work::Work,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hesitation {
    /// The places among the record's events of the moves that began it and that ended it.
    pub after: usize,
    pub event: usize,
    pub from_ms: u32,
    pub ms: u32,
}

impl Hesitation {
    pub const MOST: usize = 3;
    /// A shorter wait is only the hand on its way.
    const LEAST_MS: u32 = 500;

    /// The longest first. A click that changes nothing does not end one.
    pub fn longest_in(record: &Record) -> Vec<Self> {
        let (mut game, mut after, mut from_ms, mut longest) = (record.start(), 0, 0, Vec::new());
        for (event, action) in record.moves() {
            let (was_playing, now) = (game.status() == Status::Playing, record.events[event].ms);
            if !game.play(action) {
                continue;
            }
            if was_playing && now.saturating_sub(from_ms) >= Self::LEAST_MS {
                longest.push(Self { after, event, from_ms, ms: now - from_ms });
                longest.sort_by_key(|wait| Reverse(wait.ms));
                longest.truncate(Self::MOST);
            }
            (after, from_ms) = (event, now);
        }
        longest
    }

    /// The hint for that moment. It is about the move that the player then made, if that had a proof.
    pub async fn hint(self, record: &Record, work: &mut Work) -> Option<Explanation> {
        let (game, action) = game_before(record, self.event, work).await?;
        let (analysis, view) = Analysis::of_game(&game, work).await?;
        let cell = game.would_open(action).pop().unwrap_or(action.cell());
        let goal = match analysis.fact(cell) {
            Some(_) if !view.is_flagged(cell) => Goal::Cell(cell),
            _ => Goal::Safe,
        };
        let advice = Advice::toward(goal, &view, &analysis, cell, work).await;
        Some(Explanation::hint(view, advice))
    }
}
