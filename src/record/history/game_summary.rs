//! What the history knows of one finished game.

use serde::{Deserialize, Serialize};

use crate::{
    record::{GameStats, Origin, Record},
    rules::{Board, Ending, FirstClick, Guesses, Logic, Options, Size, Status},
};

/// The options by which statistics are kept apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Mode {
    pub board: Board,
    pub first_click: FirstClick,
    pub ending: Ending,
    pub no_guess: Option<Logic>,
    #[serde(default)]
    pub guesses: Guesses,
}

impl From<Options> for Mode {
    fn from(Options { board, first_click, ending, no_guess, guesses, .. }: Options) -> Self {
        Self { board, first_click, ending, no_guess, guesses }
    }
}

/// A finished game without its moves. Its fields mean what those of a [`Record`] do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameSummary {
    pub id: u64,
    /// A summary of version 1 has none, and its reader fills in [`version_1_deal`].
    #[serde(default)]
    pub deal: u64,
    pub started: i64,
    pub ended: Option<i64>,
    pub mode: Mode,
    pub origin: Origin,
    pub assisted: bool,
    pub won: bool,
    #[serde(rename = "figures")]
    pub stats: GameStats,
}

impl GameSummary {
    /// `None` while the game goes on.
    pub fn of(record: &Record) -> Option<Self> {
        let (stats, game) = GameStats::of(record);
        let status = game.status();
        let &Record { id, deal, started, ended, origin, assisted, .. } = record;
        status.is_over().then_some(Self {
            id,
            deal,
            started,
            ended,
            mode: record.options.into(),
            origin,
            assisted,
            won: status == Status::Won,
            stats,
        })
    }

    /// In milliseconds since 1970. A game of version 1 ended at its start plus its time.
    pub fn ended_ms(&self) -> i64 {
        let played_through = self.started.saturating_mul(1000).saturating_add(self.stats.ms.into());
        self.ended.unwrap_or(played_through)
    }

    /// Whether it would set a time, if it were its deal's first ending.
    pub fn is_clean_win(&self) -> bool {
        self.won && self.origin == Origin::Fresh && !self.assisted
    }
}

/// Version 1 stored no deal, so its games with the same start and mode are one.
///
/// The result gets stored, and has to be the same in every release.
pub fn version_1_deal(started: i64, mode: Mode) -> u64 {
    let Size { width, height } = mode.board.size();
    let logic = mode.no_guess.map_or(0, |logic| 1 + logic as u32);
    let fields = [
        width.into(),
        height.into(),
        mode.board.mines(),
        mode.first_click as u32,
        mode.ending as u32,
        logic,
    ];
    (started as u64) << 32 | u64::from(crc32fast::hash(fields.map(u32::to_be_bytes).as_flattened()))
}
