//! Decides whether the game waits. Nothing else starts or stops its clock.

use std::time::Duration;

use bevy::prelude::*;

use super::{Dealing, Session, replay::is_playing, scoreboard::publish};
use crate::{
    app::core::{Clock, Navigation, Screen},
    rules::Status,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pause>();
    app.add_observer(pause_game.run_if(is_playing));
    app.add_observer(toggle_pause.run_if(is_playing));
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

fn resume_game(
    _: On<ResumeGame>,
    mut navigation: ResMut<Navigation>,
    mut pause: ResMut<Pause>,
    mut commands: Commands,
) {
    navigation.close_pages();
    if navigation.current() == Screen::Game {
        pause.0 = false;
        publish(&mut commands);
    }
}

fn toggle_pause(_: On<TogglePause>, pause: Res<Pause>, clock: Res<Clock>, mut commands: Commands) {
    if pause.is_on() {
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
) {
    let is_in_sight = !pause.is_on() && navigation.in_view() == Screen::Game;
    let runs = is_in_sight && session.is_under_way();
    session.stopwatch.set_running(runs, clock.now());
}
