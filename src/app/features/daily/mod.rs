//! The board of the day: its entry in the menu, and what the status bar says of it.

use bevy::prelude::*;

use crate::{
    app::{
        core::{AppSystems, Clock, GameState, Localization, Preferences, Screen},
        game::{ContinueOrStart, Scoreboard},
        persistence::GameHistory,
        widgets::{Icon, InSlot, Phrase, Slot, StatusBar, StatusButton, Tone, menu_entry},
    },
    record::{Origin, Record},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play_daily);
    app.add_systems(OnEnter(Screen::Menu), add_to_menu);
    app.add_systems(
        Update,
        (amend_status.in_set(AppSystems::AmendStatus), show_standing.in_set(AppSystems::UpdateUi)),
    );
}

#[derive(Event, Clone)]
struct PlayDaily;

/// Today's date, whether its board is won, and the streak.
#[derive(Component)]
struct Standing;

fn play_daily(
    _: On<PlayDaily>,
    clock: Res<Clock>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    commands.trigger(ContinueOrStart(Record::daily(clock.today(), preferences.ending)));
}

fn add_to_menu(mut commands: Commands) {
    let entry = menu_entry(Icon::Calendar, "daily", Standing, PlayDaily);
    commands.spawn((InSlot(Slot::MenuGame, 40), entry));
}

fn show_standing(
    clock: Res<Clock>,
    history: Res<GameHistory>,
    words: Res<Localization>,
    mut standing: Single<&mut Phrase, With<Standing>>,
) {
    let today = clock.today();
    let is_won = history.won_days().contains(&today);
    let mut parts =
        vec![words.date(today), words.get(if is_won { "daily-won" } else { "daily-not-won" })];
    let streak = history.daily_streak(today);
    if streak > 0 {
        parts.push(words.with("daily-streak", [("count", streak.into())]));
    }
    standing.set_if_neq(parts.join(" · ").into());
}

fn amend_status(
    scoreboard: Res<Scoreboard>,
    state: Res<State<GameState>>,
    clock: Res<Clock>,
    history: Res<GameHistory>,
    words: Res<Localization>,
    mut bar: ResMut<StatusBar>,
) {
    let Origin::Daily(day) = scoreboard.origin else { return };
    let (is_today, status) = (day == clock.today(), &mut bar.game);
    let date = ("date", words.date(day).into());
    let is_waiting = *state == GameState::Paused || !scoreboard.stopwatch.has_begun();

    if scoreboard.result.is_some_and(|result| result.won) {
        status.detail = match is_today {
            true => words.with("status-won-daily", [("count", history.daily_streak(day).into())]),
            false => words.with("status-won-other-daily", [date]),
        };
    } else if !is_today && is_waiting && !scoreboard.status.is_over() {
        (status.headline, status.tone) = (words.with("status-other-daily", [date]), Tone::Plain);
    } else {
        return;
    }
    if !is_today {
        let button = StatusButton::new("daily-today", PlayDaily);
        status.buttons.push(StatusButton { icon: Some(Icon::Calendar), order: 20, ..button });
    }
}
