//! What the status bar says of a daily board.

use bevy::prelude::*;

use super::result::CopyResult;
use crate::{
    app::{
        core::{AppSystems, Clock, GameState, Localization},
        game::{PlayDaily, Scoreboard},
        persistence::GameHistory,
        widgets::{Icon, StatusBar, StatusButton, Tone},
    },
    record::Daily,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, amend_status.in_set(AppSystems::AmendStatus));
}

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

    if let Some(win) = scoreboard.result.filter(|result| result.won) {
        let key = if win.assisted { "status-won-daily-helped" } else { "status-won-daily" };
        status.detail = match is_today {
            true => words.with(key, [("count", history.daily_streak(daily).into())]),
            false => words.with("status-won-other-daily", [date]),
        };
        let copy = StatusButton::new("daily-copy", CopyResult(win.id));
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
            ..StatusButton::new("daily-today", PlayDaily(Daily { day: clock.today(), ..daily }))
        });
    }
}
