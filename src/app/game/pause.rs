//! Decides whether the game waits. Nothing else starts or stops its clock.

use std::time::Duration;

use bevy::prelude::*;

use super::{Dealing, Exercise, Replay, Session, scoreboard::publish, shown::is_playing};
use crate::{
    app::core::{Clock, GameState, Navigation, Screen},
    rules::Status,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pause>();
    app.add_observer(pause_game.run_if(is_playing));
    app.add_observer(pause_exercise);
    app.add_observer(toggle_pause.run_if(not(resource_exists::<Replay>)));
    app.add_observer(resume_game);
}

/// A pause hides the board until the player resumes. Behind a screen that covers the board,
/// the clock only waits.
#[derive(Resource, Default)]
pub(super) struct Pause(bool);

impl Pause {
    /// For a game that the player comes back to, and so has to find their way into again.
    pub fn on_return_to(session: &Session) -> Self {
        Self(session.is_under_way())
    }

    pub fn is_on(&self) -> bool {
        self.0
    }
}

/// The clock stops at `since`, a time on the [`Clock`] that can lie before this frame.
#[derive(Event)]
pub struct PauseGame {
    pub since: Duration,
}

/// Closes any pages, and ends a pause.
#[derive(Event, Clone)]
pub struct ResumeGame;

#[derive(Event, Clone)]
pub struct TogglePause;

fn pause_game(
    event: On<PauseGame>,
    dealing: Res<Dealing>,
    mut pause: ResMut<Pause>,
    mut session: ResMut<Session>,
    mut commands: Commands,
) {
    // A deal that is under way is about to start the clock.
    if session.game().status() == Status::Playing || dealing.is_busy() {
        pause.0 = true;
        session.stopwatch.set_running(false, event.since);
        publish(&mut commands);
    }
}

/// Only a running clock is a reason to hide an exercise.
fn pause_exercise(
    event: On<PauseGame>,
    mut exercise: If<ResMut<Exercise>>,
    mut commands: Commands,
) {
    if exercise.is_timed {
        exercise.is_paused = true;
        exercise.session.stopwatch.set_running(false, event.since);
        publish(&mut commands);
    }
}

fn resume_game(
    _: On<ResumeGame>,
    mut navigation: ResMut<Navigation>,
    mut pause: ResMut<Pause>,
    exercise: Option<ResMut<Exercise>>,
    mut commands: Commands,
) {
    navigation.close_pages();
    match (navigation.current(), exercise) {
        (Screen::Game, _) => pause.0 = false,
        (Screen::Exercise, Some(mut exercise)) => exercise.is_paused = false,
        _ => return,
    }
    publish(&mut commands);
}

fn toggle_pause(
    _: On<TogglePause>,
    state: Res<State<GameState>>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    if *state == GameState::Paused {
        commands.trigger(ResumeGame);
    } else {
        commands.trigger(PauseGame { since: clock.now() });
    }
}

pub(super) fn run_stopwatch(
    pause: Res<Pause>,
    navigation: Res<Navigation>,
    clock: Res<Clock>,
    mut session: ResMut<Session>,
    exercise: Option<ResMut<Exercise>>,
) {
    if let Some(mut exercise) = exercise {
        let runs =
            exercise.is_timed && !exercise.is_paused && navigation.in_view() == Screen::Exercise;
        exercise.session.stopwatch.set_running(runs, clock.now());
    }
    let is_in_sight = !pause.is_on() && navigation.in_view() == Screen::Game;
    let runs = is_in_sight && session.is_under_way();
    session.stopwatch.set_running(runs, clock.now());
}
