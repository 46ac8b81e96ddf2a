//! What the status bar says of a daily board, and the line that a win gives to copy.

use bevy::prelude::*;

use super::PlayToday;
use crate::{
    app::{
        core::{AppSystems, Clock, GameState, Localization, seconds},
        game::Scoreboard,
        persistence::{GameHistory, TransferRequest},
        widgets::{Icon, StatusBar, StatusButton, Tone},
    },
    formats::daily_code,
    record::Daily,
    support::calendar,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy_result);
    app.add_systems(Update, amend_status.in_set(AppSystems::AmendStatus));
}

#[derive(Event, Clone)]
struct CopyResult;

fn amend_status(
    scoreboard: Res<Scoreboard>,
    state: Res<State<GameState>>,
    clock: Res<Clock>,
    history: Res<GameHistory>,
    words: Res<Localization>,
    mut bar: ResMut<StatusBar>,
) {
    let Some(daily) = Daily::of(scoreboard.origin, scoreboard.mode) else { return };
    let (is_today, status) = (daily.day == clock.today(), &mut bar.game);
    let date = ("date", words.date(daily.day).into());
    let is_waiting = *state == GameState::Paused || !scoreboard.stopwatch.has_begun();

    if scoreboard.result.is_some_and(|result| result.won) {
        status.detail = match is_today {
            true => words.with("status-won-daily", [("count", history.daily_streak(daily).into())]),
            false => words.with("status-won-other-daily", [date]),
        };
        let copy = StatusButton::new("daily-copy", CopyResult);
        status.buttons.push(StatusButton { icon: Some(Icon::Share), order: 15, ..copy });
    } else if !is_today && is_waiting && !scoreboard.status.is_over() {
        (status.headline, status.tone) = (words.with("status-other-daily", [date]), Tone::Plain);
    } else {
        return;
    }
    if !is_today {
        status.buttons.push(StatusButton {
            icon: Some(Icon::Calendar),
            order: 80,
            is_icon_only: scoreboard.status.is_over(),
            is_spare: scoreboard.status.is_over(),
            ..StatusButton::new("daily-today", PlayToday { is_hard: daily.is_hard })
        });
    }
}

fn copy_result(
    _: On<CopyResult>,
    scoreboard: Res<Scoreboard>,
    history: Res<GameHistory>,
    words: Res<Localization>,
    mut commands: Commands,
) {
    let Some((daily, win)) = Daily::of(scoreboard.origin, scoreboard.mode).zip(scoreboard.result)
    else {
        return;
    };
    // A time on a board that the player had seen before is no match for a first one.
    let tries =
        history.with_deleted().filter(|game| Daily::of(game.origin, game.mode) == Some(daily));
    let how = match tries.count() {
        _ if win.assisted => "helped",
        2.. => "again",
        _ => "alone",
    };
    let line = words.with(
        if daily.is_hard { "hard-daily-line" } else { "daily-line" },
        [
            ("date", calendar::date_of_day(daily.day).to_string().into()),
            ("seconds", seconds(win.stats.ms).into()),
            ("how", how.into()),
        ],
    );
    commands
        .trigger(TransferRequest::CopyCode { lead: line + " ", code: daily_code::write(daily) });
}
