//! The best games of a mode, with flags and without.

use super::{GameSummary, History, Mode};

/// How many of the last wins each average takes.
pub const AVERAGED: [usize; 3] = [5, 12, 100];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Time,
    /// 3BV a second.
    Speed,
    Efficiency,
}

impl Measure {
    pub const ALL: [Self; 3] = [Self::Time, Self::Speed, Self::Efficiency];

    /// The higher, the better. A game that took no time has no speed.
    pub fn score(self, game: &GameSummary) -> Option<f64> {
        match self {
            Self::Time => Some(-game.stats.seconds()),
            Self::Speed => game.stats.bv_per_second(),
            Self::Efficiency => Some(game.stats.efficiency()),
        }
    }
}

#[derive(Default)]
pub struct Records([[Option<GameSummary>; 3]; 2]);

impl Records {
    pub fn get(&self, measure: Measure, has_flags: bool) -> Option<&GameSummary> {
        self.0[usize::from(has_flags)][measure as usize].as_ref()
    }
}

impl History {
    /// Of equal games, the first holds the record.
    pub fn records(&self, mode: Mode) -> Records {
        let mut records = Records::default();
        for game in self.timed_wins(mode) {
            for (measure, best) in
                Measure::ALL.iter().zip(&mut records.0[usize::from(game.has_flags())])
            {
                if measure.score(game) > best.as_ref().and_then(|best| measure.score(best)) {
                    *best = Some(*game);
                }
            }
        }
        records
    }
}
