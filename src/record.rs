//! The record of a game: its timed moves, from which every position in it follows.

use std::time::Duration;

use crate::rules::{Game, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedMove {
    /// The game's clock when the move was made.
    pub at: Duration,
    pub action: Move,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub moves: Vec<TimedMove>,
}

impl Record {
    /// Plays the moves again, on the options and mines of `game`.
    pub fn replay(&self, game: &Game) -> Game {
        let mut replayed = game.repeated();
        for timed in &self.moves {
            replayed.play(timed.action);
        }
        replayed
    }
}
