//! The date and the time of day, which the desktop and the browser tell in different ways.

use jiff::Timestamp;
pub use jiff::civil::{Date, DateTime};

/// Milliseconds since 1970.
pub fn now_ms() -> i64 {
    #[cfg(target_arch = "wasm32")]
    return js_sys::Date::now() as i64;
    #[cfg(not(target_arch = "wasm32"))]
    Timestamp::now().as_millisecond()
}

/// The player's day at this many seconds since 1970, counted from that year.
pub fn day(seconds: i64) -> i32 {
    day_of_date(local(seconds).date())
}

pub fn day_of_date(date: Date) -> i32 {
    (date.duration_since(Date::constant(1970, 1, 1)).as_hours() / 24) as i32
}

pub fn date_of_day(day: i32) -> Date {
    jiff::tz::Offset::UTC.to_datetime(timestamp(i64::from(day) * 24 * 3600)).date()
}

/// To the minute, in an order that reads the same in every language.
pub fn written(seconds: i64) -> String {
    let time = local(seconds);
    format!("{} {:02}:{:02}", time.date(), time.hour(), time.minute())
}

/// The seconds since 1970 at which the player's wall clock showed this.
pub fn seconds_at(time: DateTime) -> i64 {
    let as_if_utc =
        |time: DateTime| time.duration_since(DateTime::constant(1970, 1, 1, 0, 0, 0, 0)).as_secs();
    // The zone's offset depends on the answer, so the first try can be out by a change of the clocks.
    let corrected = |seconds| seconds + as_if_utc(time) - as_if_utc(local(seconds));
    corrected(corrected(as_if_utc(time)))
}

/// What the player's wall clock showed.
fn local(seconds: i64) -> DateTime {
    #[cfg(target_arch = "wasm32")]
    let zone = {
        let behind = js_sys::Date::new(&(seconds as f64 * 1000.0).into()).get_timezone_offset();
        jiff::tz::Offset::from_seconds((-60.0 * behind) as i32).unwrap_or(jiff::tz::Offset::UTC)
    };
    #[cfg(not(target_arch = "wasm32"))]
    let zone = jiff::tz::TimeZone::system();
    zone.to_datetime(timestamp(seconds))
}

pub fn timestamp(seconds: i64) -> Timestamp {
    Timestamp::from_second(seconds).unwrap_or_default()
}
