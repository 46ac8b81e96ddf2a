//! Pauses the game when the player cannot be looking at it.

use std::time::Duration;

use bevy::{prelude::*, window::WindowEvent};

use super::reader::{OrderedInput, dispatch_events};
use crate::app::{
    core::{AppSystems, Clock},
    game::{PauseGame, Scoreboard},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HiddenAt>();
    app.add_observer(pause_when_hidden);
    app.add_systems(
        PreUpdate,
        pause_after_sleep.before(dispatch_events).in_set(AppSystems::ReadInput),
    );
}

/// A running clock draws a frame this often.
const TICK: Duration = Duration::from_secs(1);
/// No frame is this slow, so the machine was asleep or the program was stopped.
const SLEEP: Duration = Duration::from_secs(10);

/// When the window was hidden, if that was before the frame that hears of it.
#[derive(Resource, Default)]
pub struct HiddenAt(pub Option<Duration>);

fn pause_when_hidden(
    input: On<OrderedInput>,
    clock: Res<Clock>,
    mut hidden_at: ResMut<HiddenAt>,
    mut commands: Commands,
) {
    if matches!(&input.event, WindowEvent::WindowOccluded(cover) if cover.occluded) {
        commands.trigger(PauseGame { since: hidden_at.0.take().unwrap_or(clock.now()) });
    }
}

/// No event tells of sleep, and on Windows the system's clock runs on through it.
fn pause_after_sleep(
    clock: Res<Clock>,
    hidden_at: Res<HiddenAt>,
    scoreboard: Res<Scoreboard>,
    mut commands: Commands,
) {
    if scoreboard.stopwatch.is_running() && clock.now() - clock.previous() > SLEEP {
        commands.trigger(PauseGame { since: hidden_at.0.unwrap_or(clock.previous() + TICK) });
    }
}
