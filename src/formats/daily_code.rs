//! The code of a daily board, such as `daily-2027-01-01`. It names the day, and holds no mines.

use crate::{
    record::Daily,
    support::calendar::{date_of_day, day_of_date},
};

const HARD: &str = "hard-";
const PREFIX: &str = "daily-";

pub fn write(Daily { day, is_hard }: Daily) -> String {
    format!("{}{PREFIX}{}", if is_hard { HARD } else { "" }, date_of_day(day))
}

/// The first such code in a text.
pub fn find(text: &str) -> Option<Daily> {
    let text = text.to_ascii_lowercase();
    text.match_indices(PREFIX).find_map(|(start, _)| {
        let date = text[start + PREFIX.len()..].get(.."YYYY-MM-DD".len())?.parse().ok()?;
        let daily = Daily { day: day_of_date(date), is_hard: text[..start].ends_with(HARD) };
        (daily.day >= 0).then_some(daily)
    })
}
