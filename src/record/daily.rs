//! The two boards of each day, which are the same for everyone.

use std::sync::Arc;

use super::{Origin, Record, history::Mode};
use crate::{
    generator,
    rules::{Ending, Level, Logic, Options},
    support::work,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Daily {
    /// Counted from 1970.
    pub day: i32,
    pub is_hard: bool,
}

impl Daily {
    /// The daily board that a game is played on, if it is one.
    pub fn of(origin: Origin, mode: Mode) -> Option<Self> {
        let (Origin::Daily(day) | Origin::PastDaily(day)) = origin else { return None };
        Some(Self { day, is_hard: mode.no_guess == Some(Logic::Hard) })
    }

    /// A no-guess board, with its start opened.
    pub fn record(self, ending: Ending) -> Record {
        let (level, logic) = if self.is_hard {
            (Level::Expert, Logic::Hard)
        } else {
            (Level::Intermediate, Logic::Any)
        };
        let (board, start) = (level.board(), level.board().size().center());
        let dealt = (0..).find_map(|retry: u64| {
            let seed = self.day as u64 ^ retry << 32;
            let options =
                Options { board, ending, no_guess: Some(logic), seed, ..Options::default() };
            let layout = work::finish(async |work| generator::deal(options, start, work).await);
            Some(Record { layout: Some(Arc::new(layout.ok()?)), ..Record::new(options) })
        });
        Record { origin: Origin::Daily(self.day), ..dealt.expect("it tries until it has one") }
            .opened_at(start)
    }
}

impl Record {
    pub fn daily(&self) -> Option<Daily> {
        Daily::of(self.origin, self.options.into())
    }
}
