//! The two boards of the day that the calendar has chosen, each with how it has gone.

use bevy::prelude::*;

use super::{
    calendar::{Chosen, is_stale, standing},
    emblem,
    result::{CopyResult, how},
};
use crate::{
    app::{
        core::{AppSystems, Clock, Handler, Localization, Screen, seconds},
        game::{OwnGames, PlayDaily},
        persistence::GameHistory,
        widgets::{
            Icon, Ink, Phrase, TextStyle, column, growing, icon_button, noted_entry, row,
            set_shown, space, text,
        },
    },
    record::Daily,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play_chosen);
    app.add_systems(
        Update,
        (name_day, show_standings, offer_results)
            .run_if(is_stale)
            .run_if(in_state(Screen::Dailies))
            .in_set(AppSystems::UpdateUi),
    );
}

#[derive(Event, Clone)]
struct PlayChosen {
    is_hard: bool,
}

#[derive(Component)]
struct DayName;

#[derive(Component)]
struct Standing {
    is_hard: bool,
}

#[derive(Component)]
struct CopyButton {
    is_hard: bool,
}

pub(super) fn boards() -> impl Bundle {
    let board = |is_hard| {
        let (glyph, name) = emblem(is_hard);
        let play = noted_entry(glyph, name, Standing { is_hard }, PlayChosen { is_hard });
        let copy = if is_hard { "hard-daily-copy" } else { "daily-copy" };
        (
            row(space::XS),
            children![
                (growing(column(space::NONE)), children![play]),
                (CopyButton { is_hard }, icon_button(Icon::Share, copy, CopyResult(0))),
            ],
        )
    };
    children![
        (DayName, text(Phrase::EMPTY, TextStyle::Bold, Ink::TEXT)),
        board(false),
        board(true),
        text("calendar-note", TextStyle::Small, Ink::MUTED),
    ]
}

fn play_chosen(play: On<PlayChosen>, chosen: Res<Chosen>, mut commands: Commands) {
    commands.trigger(PlayDaily(Daily { day: chosen.0, is_hard: play.is_hard }));
}

fn name_day(
    chosen: Res<Chosen>,
    words: Res<Localization>,
    mut name: Single<&mut Phrase, With<DayName>>,
) {
    name.set_if_neq(words.with("calendar-day", [("date", words.date(chosen.0).into())]).into());
}

fn show_standings(
    chosen: Res<Chosen>,
    clock: Res<Clock>,
    history: Res<GameHistory>,
    own: OwnGames,
    words: Res<Localization>,
    mut standings: Query<(&Standing, &mut Phrase)>,
) {
    let won_in_time = history.won_dailies();
    for (&Standing { is_hard }, mut phrase) in &mut standings {
        let daily = Daily { day: chosen.0, is_hard };
        let mut parts = vec![match (won_in_time.get(&daily), history.first_win(daily)) {
            (Some(true), Some(win)) => words.with(
                "daily-won-in",
                [("seconds", seconds(win.stats.ms).into()), ("how", how(win, &history).into())],
            ),
            (None, _) if own.is_under_way(daily) => words.get("daily-under-way"),
            (in_time, _) => words.get(standing(in_time)),
        }];
        let streak = history.daily_streak(daily);
        if streak > 0 && daily.day == clock.today() {
            parts.push(words.with("daily-streak", [("count", streak.into())]));
        }
        phrase.set_if_neq(parts.join(" · ").into());
    }
}

fn offer_results(
    chosen: Res<Chosen>,
    history: Res<GameHistory>,
    mut buttons: Query<(&CopyButton, &mut Node, &mut Handler)>,
) {
    for (&CopyButton { is_hard }, node, mut handler) in &mut buttons {
        let win = history.first_win(Daily { day: chosen.0, is_hard });
        set_shown(node, win.is_some());
        if let Some(win) = win {
            *handler = CopyResult(win.id).into();
        }
    }
}
