//! What the history knows of one finished game.

use serde::{Deserialize, Serialize};

use crate::{
    record::{Breakdown, Daily, GameStats, Origin, Record, Tally},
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
    /// A summary from before version 4 has none, until it is made again from its replay.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub breakdown: Option<Breakdown>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deletion: Option<Deletion>,
}

/// The last time that the player deleted a game. Of two, the greater is the later state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Deletion {
    /// In milliseconds since 1970.
    pub at: i64,
    pub undone: bool,
}

impl GameSummary {
    /// The daily board that it was played on, if it is one.
    pub fn daily(&self) -> Option<Daily> {
        Daily::of(self.origin, self.mode)
    }

    /// `None` while the game goes on.
    pub fn of(record: &Record) -> Option<Self> {
        let tally = Tally::of_whole(record).with_zini();
        let status = tally.game().status();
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
            stats: tally.stats(),
            breakdown: Some(tally.breakdown()),
            deletion: None,
        })
    }

    /// In milliseconds since 1970. A game of version 1 ended at its start plus its time.
    pub fn ended_ms(&self) -> i64 {
        let played_through = self.started.saturating_mul(1000).saturating_add(self.stats.ms.into());
        self.ended.unwrap_or(played_through)
    }

    /// If its replay was lost before that was known, any right click is taken for a flag.
    pub fn has_flags(&self) -> bool {
        self.breakdown.map_or(self.stats.right > 0, |breakdown| breakdown.has_flags)
    }

    pub fn is_deleted(&self) -> bool {
        self.deletion.is_some_and(|deletion| !deletion.undone)
    }

    /// Setting the clock back does not put this before an earlier deletion.
    #[must_use]
    pub fn deleted(self, now_ms: i64) -> Self {
        let at = self.deletion.map_or(now_ms, |last| now_ms.max(last.at.saturating_add(1)));
        Self { deletion: Some(Deletion { at, undone: false }), ..self }
    }

    #[must_use]
    pub fn restored(self) -> Self {
        Self { deletion: self.deletion.map(|last| Deletion { undone: true, ..last }), ..self }
    }

    /// With what another summary of the same game adds: newer figures, help or a deletion.
    #[must_use]
    pub(super) fn revised_by(self, other: &Self) -> Self {
        let is_older = other.breakdown.is_none() && self.breakdown.is_some();
        let Self { stats, breakdown, .. } = if is_older { self } else { *other };
        let (assisted, deletion) =
            (self.assisted || other.assisted, self.deletion.max(other.deletion));
        Self { stats, breakdown, assisted, deletion, ..self }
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
