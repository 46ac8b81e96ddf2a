//! What the game says of fair and strict guesses: that one was spared, that a hint's guess is safe,
//! and that a board is too large for them.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::{
        board::Viewport,
        coach::ActiveExplanation,
        core::{AppSystems, Clock, GameState, Localization, Pacing, Preferences},
        game::{Jumped, MoveMade, Scoreboard, ShownGame},
        widgets::{Palette, Priority, StatusBar, Tone, ZOrder, placed},
    },
    rules::{Cell, Guesses},
    solver::explanation::Advice,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(mark_spared_guess);
    app.add_observer(
        |_: On<Jumped>, sign: Single<Entity, With<Spared>>, mut commands: Commands| {
            commands.entity(*sign).try_despawn();
        },
    );
    app.add_systems(
        Update,
        (refuse_large_board, show_spared_guess, reassure).chain().in_set(AppSystems::AmendStatus),
    );
}

const SIGN_TIME: Duration = Duration::from_millis(2500);

/// A ring around the cell. It goes at the next move, or else at this time.
#[derive(Component)]
#[require(Node, GlobalZIndex = ZOrder::OVER_BOARD)]
pub struct Spared {
    cell: Cell,
    until: Duration,
}

fn mark_spared_guess(
    made: On<MoveMade>,
    clock: Res<Clock>,
    old: Query<Entity, With<Spared>>,
    mut commands: Commands,
) {
    old.iter().for_each(|sign| commands.entity(sign).try_despawn());
    if made.is_spared {
        commands.spawn(Spared { cell: made.action.cell(), until: clock.now() + SIGN_TIME });
    }
}

fn show_spared_guess(
    sign: Single<(Entity, &Spared)>,
    (clock, mut pacing): (Res<Clock>, ResMut<Pacing>),
    (viewport, preferences): (Res<Viewport>, Res<Preferences>),
    state: Res<State<GameState>>,
    words: Res<Localization>,
    mut bar: ResMut<StatusBar>,
    mut commands: Commands,
) {
    let (entity, &Spared { cell, until }) = *sign;
    if clock.now() >= until || *state == GameState::Paused {
        return commands.entity(entity).despawn();
    }
    pacing.draw_at(until);
    let rect = viewport.cell_rect(cell).inflate(3.0);
    let ring = Node { border: px(3).all(), border_radius: BorderRadius::MAX, ..placed(rect) };
    commands.entity(entity).insert((ring, BorderColor::all(Palette::of(preferences.theme()).good)));
    if bar.game.tone == Tone::Quiet {
        (bar.game.headline, bar.game.tone) = (words.get("status-spared"), Tone::Plain);
    }
}

/// The risk that a hint gives for its guess does not apply.
fn reassure(
    active: Res<ActiveExplanation>,
    scoreboard: Res<Scoreboard>,
    words: Res<Localization>,
    mut bar: ResMut<StatusBar>,
) {
    if scoreboard.mode.guesses != Guesses::Luck
        && let Some(lesson) = active.lesson().filter(|it| it.explanation.judgement.is_none())
        && matches!(lesson.explanation.advice, Advice::Guess(_))
        && let Some(status) = bar.message_mut(Priority::Explanation)
        && status.detail.is_empty()
    {
        status.detail = words.get("status-forced-is-safe");
    }
}

fn refuse_large_board(
    shown: ShownGame,
    scoreboard: Res<Scoreboard>,
    preferences: Res<Preferences>,
    words: Res<Localization>,
    mut bar: ResMut<StatusBar>,
) {
    let is_refused = !preferences.chosen_guesses().suits(scoreboard.mode.board);
    if is_refused && shown.is_own() && !scoreboard.has_started {
        bar.game.headline = words.with("status-too-large", [("most", Guesses::MOST_CELLS.into())]);
        bar.game.tone = Tone::Bad;
    }
}
