//! Publishes the game on the board. The rules decide its outcome and `pause.rs` whether it waits;
//! the [`Scoreboard`] and [`GameState`] are copies of those, and are written here alone.

use bevy::prelude::*;

use super::{
    Jumped, PencilChanged, ShownGame, exercise,
    lifecycle::Unfinished,
    pause::{Pause, run_stopwatch},
    replay,
    stopwatch::Stopwatch,
};
use crate::{
    app::core::{AppSystems, GameState, apply_state_changes},
    record::{
        Origin,
        history::{GameSummary, Mode},
    },
    rules::{Cell, Game, Status},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scoreboard>();
    app.add_systems(
        PreUpdate,
        (run_stopwatch, update_scoreboard, update_state)
            .chain()
            .in_set(AppSystems::RunGame)
            .after(replay::close_when_left)
            .after(exercise::close_when_left),
    );
    app.add_systems(OnEnter(GameState::Restarting), update_state);
    app.add_systems(OnExit(GameState::Restarting), show_position);
}

/// All that the player may know of the game on the board, beside its cells.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scoreboard {
    pub mode: Mode,
    pub origin: Origin,
    pub status: Status,
    /// The player has opened the first cell, or has moved in a given position.
    pub has_started: bool,
    /// The mines are laid. Before that, any cell is safe.
    pub has_mines: bool,
    /// A fresh deal or a daily board is being played, so help makes a difference.
    pub is_at_stake: bool,
    pub mines_left: i32,
    /// How many safe cells are open.
    pub opened: u32,
    pub next_flag_decides: bool,
    /// The cell of the player's last move.
    pub last_played: Option<Cell>,
    pub stopwatch: Stopwatch,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_bring_back: bool,
    /// Once the player has ended the game.
    pub result: Option<GameSummary>,
}

/// Publishes a change at once, so that the next event of this frame finds it.
pub(super) fn publish(commands: &mut Commands) {
    commands.run_system_cached(run_stopwatch);
    commands.run_system_cached(update_scoreboard);
    commands.run_system_cached(update_state);
    commands.queue(apply_state_changes);
}

/// Publishes another game, whose cells replace those on the board in [`GameState::Restarting`].
pub(super) fn publish_new_board(commands: &mut Commands) {
    commands.run_system_cached(run_stopwatch);
    commands.run_system_cached(update_scoreboard);
    commands.set_state(GameState::Restarting);
    commands.queue(apply_state_changes);
}

pub(super) fn update_scoreboard(
    shown: ShownGame,
    unfinished: Res<Unfinished>,
    mut scoreboard: ResMut<Scoreboard>,
) {
    let current = shown.scoreboard(!unfinished.is_empty());
    scoreboard.set_if_neq(Scoreboard { can_undo: current.can_undo && shown.is_own(), ..current });
}

fn update_state(
    shown: ShownGame,
    pause: Res<Pause>,
    state: Res<State<GameState>>,
    mut next: ResMut<NextState<GameState>>,
) {
    let wanted = match shown.game().status() {
        Status::Won => GameState::Won,
        Status::Lost(_) => GameState::Lost,
        _ if pause.is_on() && shown.is_own() => GameState::Paused,
        _ if shown.exercise.as_ref().is_some_and(|exercise| exercise.is_paused) => {
            GameState::Paused
        }
        _ => GameState::Playing,
    };
    if *state != wanted {
        next.set(wanted);
    }
}

/// A restart leaves every cell covered, but a game may be put on the board in its middle.
fn show_position(shown: ShownGame, mut commands: Commands) {
    let covered = Game::new(shown.record().options);
    commands.trigger(Jumped::between(&covered, shown.game(), shown.record().layout.clone()));
    if !shown.is_replay() && !shown.record().pencil.is_empty() {
        let marks = shown.record().pencil.iter().map(|(&cell, &fact)| (cell, Some(fact)));
        commands.trigger(PencilChanged(marks.collect()));
    }
}
