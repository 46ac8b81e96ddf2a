//! What a game comes to: its time, its 3BV and its clicks.

mod openings;
mod tally;
mod zini;

use serde::{Deserialize, Serialize};
pub use tally::Tally;
pub use zini::{human_zini, zini};

use super::Record;
use crate::rules::Game;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameStats {
    pub ms: u32,
    /// The fewest left clicks that clear the board.
    #[serde(rename = "3bv")]
    pub bv: u32,
    #[serde(rename = "3bv_solved")]
    pub bv_solved: u32,
    pub left: u32,
    pub right: u32,
    pub double: u32,
}

impl GameStats {
    /// The stats of a record, and the game at its end.
    pub fn of(record: &Record) -> (Self, Game) {
        let tally = Tally::of_whole(record);
        (tally.stats(), tally.game().clone())
    }

    pub fn seconds(self) -> f64 {
        f64::from(self.ms) / 1000.0
    }

    pub fn clicks(self) -> u64 {
        [self.left, self.right, self.double].into_iter().map(u64::from).sum()
    }

    /// `None` for a game that took no time.
    pub fn bv_per_second(self) -> Option<f64> {
        (self.ms > 0).then(|| f64::from(self.bv_solved) / self.seconds())
    }

    /// Solved 3BV for each click.
    pub fn efficiency(self) -> f64 {
        f64::from(self.bv_solved) / self.clicks().max(1) as f64
    }

    /// "12/40" while a part of it is not solved.
    pub fn written_bv(self) -> String {
        if self.bv_solved == self.bv {
            self.bv.to_string()
        } else {
            format!("{}/{}", self.bv_solved, self.bv)
        }
    }

    pub fn written_speed(self) -> Option<String> {
        self.bv_per_second().map(|speed| format!("{speed:.2}"))
    }

    pub fn written_efficiency(self) -> String {
        format!("{}%", self.efficiency_percent())
    }

    pub fn efficiency_percent(self) -> u32 {
        (100.0 * self.efficiency()).round() as u32
    }
}

/// What a speed player looks at beyond the [`GameStats`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Breakdown {
    pub openings: u32,
    /// `None` before the mines are laid, and on a board that is too large.
    pub zini: Option<u32>,
    /// Those that open no safe cell, that flag no mine for the first time, and that chord on nothing.
    pub left_wasted: u32,
    pub right_wasted: u32,
    pub double_wasted: u32,
    /// The player has flagged a mine. A slip of the finger on a safe cell is no use of flags.
    #[serde(rename = "flags_used")]
    pub has_flags: bool,
    /// The time for the whole board at this pace. `None` until some 3BV and some time give a pace.
    pub estimated_ms: Option<u32>,
}

impl Breakdown {
    /// It is worked out in the frame in which a game ends.
    pub const LARGEST_FOR_ZINI: u32 = 100 * 100;
}
