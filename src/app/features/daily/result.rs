//! The line to copy for a daily board that was won.

use bevy::prelude::*;

use crate::{
    app::{
        core::{Localization, seconds},
        persistence::{GameHistory, TransferRequest},
    },
    formats::daily_code,
    record::history::GameSummary,
    support::calendar,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy_result);
}

/// By the win's id in the history.
#[derive(Event, Clone)]
pub(super) struct CopyResult(pub u64);

/// How a daily board was won, as the messages about it select. A time with help, or on a board that
/// the player had seen before, is no match for a first one.
pub(super) fn how(win: &GameSummary, history: &GameHistory) -> &'static str {
    let was_seen = history.with_deleted().any(|other| {
        other.daily() == win.daily() && other.id != win.id && other.ended_ms() <= win.ended_ms()
    });
    match (win.assisted, was_seen) {
        (true, _) => "helped",
        (_, true) => "again",
        _ => "alone",
    }
}

fn copy_result(
    copy: On<CopyResult>,
    history: Res<GameHistory>,
    words: Res<Localization>,
    mut commands: Commands,
) {
    let Some(win) = history.get(copy.0) else { return };
    let Some(daily) = win.daily() else { return };
    let line = words.with(
        if daily.is_hard { "hard-daily-line" } else { "daily-line" },
        [
            ("date", calendar::date_of_day(daily.day).to_string().into()),
            ("seconds", seconds(win.stats.ms).into()),
            ("how", how(win, &history).into()),
        ],
    );
    commands
        .trigger(TransferRequest::CopyCode { lead: line + " ", code: daily_code::write(daily) });
}
