//! The figures of a game, as far as it has come, and how each is written.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::{
        core::{Localization, Preferences, seconds},
        persistence::GameHistory,
    },
    record::{Breakdown, GameStats, Record, Tally},
    rules::Status,
};

pub(super) struct Report {
    pub stats: GameStats,
    pub breakdown: Breakdown,
    pub is_won: bool,
    pub best_ms: Option<u32>,
}

impl Report {
    /// `ms` is the clock, which may have run on since the last move.
    pub fn new(tally: &Tally, ms: u32, best_ms: Option<u32>) -> Self {
        Self {
            stats: GameStats { ms, ..tally.stats() },
            breakdown: Breakdown { estimated_ms: tally.estimate_ms(ms), ..tally.breakdown() },
            is_won: tally.game().status() == Status::Won,
            best_ms,
        }
    }

    /// `None` for a win, which needs none.
    pub fn estimated_ms(&self) -> Option<u32> {
        self.breakdown.estimated_ms.filter(|_| !self.is_won)
    }

    fn gap_ms(&self) -> Option<i64> {
        let ms = if self.is_won { self.stats.ms } else { self.estimated_ms()? };
        Some(i64::from(ms) - i64::from(self.best_ms?))
    }
}

#[derive(SystemParam)]
pub(super) struct BestTimes<'w> {
    pub history: Res<'w, GameHistory>,
    preferences: Res<'w, Preferences>,
}

impl BestTimes<'_> {
    /// The player's best in any other game of its mode. Another program's game is compared with the
    /// mode that the player would now get on its board.
    pub fn beside(&self, record: &Record) -> Option<u32> {
        let options = match record.source {
            Some(_) => self.preferences.options(record.options.board, 0),
            None => record.options,
        };
        self.history.best_ms_apart_from(options.into(), record.id)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Figure {
    Time,
    Left,
    Right,
    Chords,
    Clicks,
    Wasted,
    Bv,
    Speed,
    Efficiency,
    Estimate,
    Gap,
    Openings,
    Zini,
    Flags,
}

impl Figure {
    /// Whether it tells nothing about covered cells. Even a wasted click would show a flag to be wrong.
    pub fn is_harmless(self) -> bool {
        matches!(self, Self::Time | Self::Left | Self::Right | Self::Chords | Self::Clicks)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Time => "figure-time",
            Self::Left => "figure-left",
            Self::Right => "figure-right",
            Self::Chords => "figure-chords",
            Self::Clicks => "figure-clicks",
            Self::Wasted => "figure-wasted",
            Self::Bv => "figure-bv",
            Self::Speed => "figure-speed",
            Self::Efficiency => "figure-efficiency",
            Self::Estimate => "figure-estimate",
            Self::Gap => "figure-gap",
            Self::Openings => "figure-openings",
            Self::Zini => "figure-zini",
            Self::Flags => "figure-flags",
        }
    }

    /// `None` if this game has no such figure.
    pub fn value(self, report: &Report, words: &Localization) -> Option<String> {
        let Report { stats, breakdown, .. } = *report;
        Some(match self {
            Self::Time => seconds(stats.ms),
            Self::Left => stats.left.to_string(),
            Self::Right => stats.right.to_string(),
            Self::Chords => stats.double.to_string(),
            Self::Clicks => stats.clicks().to_string(),
            Self::Wasted => {
                (breakdown.left_wasted + breakdown.right_wasted + breakdown.double_wasted)
                    .to_string()
            }
            Self::Bv => stats.written_bv(),
            Self::Speed => stats.written_speed()?,
            Self::Efficiency => stats.written_efficiency(),
            Self::Estimate => seconds(report.estimated_ms()?),
            Self::Gap => {
                let gap = report.gap_ms()?;
                format!("{}{}", if gap < 0 { '−' } else { '+' }, seconds(gap.unsigned_abs() as u32))
            }
            Self::Openings => breakdown.openings.to_string(),
            Self::Zini => breakdown.zini?.to_string(),
            Self::Flags => words.get(if breakdown.has_flags { "figure-yes" } else { "figure-no" }),
        })
    }
}
