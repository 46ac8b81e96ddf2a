//! The game's text in the player's language, and the wordings that several screens share.

use bevy::prelude::*;

use super::{AppSystems, Preferences};
use crate::{
    record::Daily,
    rules::{Board, Level},
    solver::proof::Pattern,
    support::{calendar, i18n::Translator},
};

pub(super) fn plugin(app: &mut App) {
    let language = app.world().resource::<Preferences>().language();
    app.insert_resource(Localization(Translator::new(language)));
    app.add_systems(PreUpdate, switch_language.after(AppSystems::ReadInput));
}

#[derive(Resource, Deref)]
pub struct Localization(Translator);

impl Localization {
    /// `None` is a custom board.
    pub fn level(&self, level: Option<Level>) -> String {
        self.get(match level {
            Some(Level::Beginner) => "level-beginner",
            Some(Level::Beginner9x9) => "level-beginner-9x9",
            Some(Level::Beginner8x8) => "level-beginner-8x8",
            Some(Level::Intermediate) => "level-intermediate",
            Some(Level::Expert) => "level-expert",
            None => "level-custom",
        })
    }

    /// A message that takes a board's width, height and mines.
    pub fn with_board(&self, key: &str, board: Board) -> String {
        let (size, mines) = (board.size(), board.mines());
        self.with(
            key,
            [("width", size.width.into()), ("height", size.height.into()), ("mines", mines.into())],
        )
    }

    /// The month and the day, such as "Dec 31". Days are counted from 1970.
    pub fn date(&self, day: i32) -> String {
        let date = calendar::date_of_day(day);
        self.with("daily-date", [("month", date.month().into()), ("day", date.day().into())])
    }

    pub fn daily(&self, Daily { day, is_hard }: Daily) -> String {
        let key = if is_hard { "level-hard-daily" } else { "level-daily" };
        self.with(key, [("date", self.date(day).into())])
    }
}

/// The key of a pattern's name. That of its two sentences ends in `-about`.
pub fn pattern_title(pattern: Pattern) -> &'static str {
    match pattern {
        Pattern::AllMines => "pattern-all-mines",
        Pattern::AllSafe => "pattern-all-safe",
        Pattern::OneOne => "pattern-1-1",
        Pattern::OneTwo => "pattern-1-2",
        Pattern::OneTwoOne => "pattern-1-2-1",
        Pattern::OneTwoTwoOne => "pattern-1-2-2-1",
        Pattern::Reduced => "pattern-reduced",
        Pattern::Overlap => "pattern-overlap",
        Pattern::Three => "pattern-three",
        Pattern::Chain => "pattern-chain",
        Pattern::Count => "pattern-count",
    }
}

/// A game's time, to the hundredth.
pub fn seconds(ms: u32) -> String {
    format!("{:.2}", f64::from(ms) / 1000.0)
}

/// A game's time, as its clock shows it.
pub fn minutes(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn switch_language(preferences: Res<Preferences>, mut words: ResMut<Localization>) {
    if words.language() != preferences.language() {
        words.0 = Translator::new(preferences.language());
    }
}
