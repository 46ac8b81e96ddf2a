//! The words for the daily board.

use crate::{
    record::history::History,
    support::{calendar, i18n::Translator},
};

/// The month and the day, such as "Dec 31".
pub fn date(day: i32, words: &Translator) -> String {
    let date = calendar::date_of_day(day);
    words.with("daily-date", [("month", date.month().into()), ("day", date.day().into())])
}

pub fn name(day: i32, words: &Translator) -> String {
    words.with("level-daily", [("date", date(day, words).into())])
}

/// Today's date, whether its board is won, and the streak.
pub fn standing(today: i32, history: &History, words: &Translator) -> String {
    let is_won = history.won_days().contains(&today);
    let mut parts =
        vec![date(today, words), words.get(if is_won { "daily-won" } else { "daily-not-won" })];
    let streak = history.daily_streak(today);
    if streak > 0 {
        parts.push(words.with("daily-streak", [("count", streak.into())]));
    }
    parts.join(" · ")
}
