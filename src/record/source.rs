//! What another program's file says of the game in it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{rules::Status, support::i18n::Translator};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    /// The program that recorded it.
    pub program: String,
    /// Its rules, as EVF numbers them. 0 is the standard game.
    pub mode: u16,
    /// `None` if the file does not say.
    pub won: Option<bool>,
}

impl Source {
    /// The player knew the board.
    pub const KNOWN_BOARD: u16 = 1;
    pub const CHEAT: u16 = 2;
    pub const DENSITY: u16 = 3;
    /// One chord or flag sets off all those that follow from it.
    const RECURSIVE: RangeInclusive<u16> = 11..=16;

    /// What to tell the player, if the file's result is not that of replaying its clicks.
    pub fn disagreement(&self, replayed: Status, words: &Translator) -> Option<String> {
        let outcome = match replayed {
            _ if self.won? == (replayed == Status::Won) => return None,
            Status::Won => "won",
            Status::Lost(_) => "lost",
            Status::Ready | Status::Playing => "unfinished",
        };
        let key = match Self::RECURSIVE.contains(&self.mode) {
            true => "source-recursive",
            false => "source-disagrees",
        };
        let result = words.with("source-result", [("replayed", outcome.into())]);
        Some(words.with(key, [("result", result.into())]))
    }
}
