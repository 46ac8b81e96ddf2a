//! Moves the replay along: by time, by steps and by seeking.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::{
        core::{AppSystems, Clock, GameState, Pacing, Preferences, Screen},
        game::{
            OpenRecord, PauseGame, Replay, ReplayOpened, RewindReplay, SeekReplay, TogglePause,
        },
    },
    record::{GameEvent, Point, Record},
    rules::Mouse,
};

pub(super) fn plugin(app: &mut App) {
    let is_open = resource_exists::<Playback>;
    app.add_observer(start_playback);
    app.add_observer(run_command.run_if(is_open));
    app.add_observer(play_from_here.run_if(is_open));
    app.add_observer(|_: On<PauseGame>, playback: If<ResMut<Playback>>| stop(playback));
    app.add_observer(|_: On<TogglePause>, mut commands: Commands| {
        commands.trigger(PlaybackCommand::PlayOrPause);
    });
    app.add_observer(|rewind: On<RewindReplay>, mut commands: Commands| {
        commands.trigger(PlaybackCommand::ToEvent(rewind.0));
    });
    app.add_systems(PreUpdate, advance.run_if(is_open).in_set(AppSystems::RunGame));
    app.add_systems(OnExit(Screen::Replay), stop);
    app.add_systems(OnEnter(GameState::Restarting), end_playback);
}

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const NORMAL_SPEED: usize = 2;

#[derive(Event, Clone, Copy, PartialEq, Eq)]
pub(super) enum PlaybackCommand {
    PlayOrPause,
    StepBack,
    StepForward,
    Faster,
    Slower,
    ToTime(u32),
    /// To just before this event.
    ToEvent(usize),
}

/// Makes the position that is shown the player's game, as practice.
#[derive(Event, Clone)]
pub(super) struct PlayFromHere;

/// It exists while a [`Replay`] is on the board.
#[derive(Resource, Default)]
pub struct Playback {
    /// Where the recorded pointer is, and which of its buttons are down.
    pub pointer: Option<Point>,
    pub(super) mouse: Mouse,
    pub(super) ms: f64,
    speed: usize,
    /// When the time was last brought up to date, unless the replay is paused.
    ticked: Option<Duration>,
}

impl Playback {
    pub fn is_playing(&self) -> bool {
        self.ticked.is_some()
    }

    pub(super) fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    /// Whether this command would change nothing, since the speed is at that end.
    pub(super) fn is_at_limit(&self, command: PlaybackCommand) -> bool {
        self.speed == if command == PlaybackCommand::Slower { 0 } else { SPEEDS.len() - 1 }
    }

    fn follow(&mut self, event: GameEvent) {
        match event {
            GameEvent::Pointer(point) => self.pointer = point,
            GameEvent::Press(button) => _ = self.mouse.press(button),
            GameEvent::Release(button) => _ = self.mouse.release(button),
            // A key or a finger has no pointer of its own.
            GameEvent::Move(action) if self.pointer.map(Point::cell) != Some(action.cell()) => {
                self.pointer = Some(Point::middle_of(action.cell()));
            }
            _ => {}
        }
    }
}

/// The index just past the last move.
pub(super) fn end_of(record: &Record) -> usize {
    record.moves().next_back().map_or(0, |(last, _)| last + 1)
}

/// How many events have happened by this time.
fn events_until(record: &Record, ms: f64) -> usize {
    record.events[..end_of(record)].partition_point(|timed| f64::from(timed.ms) <= ms)
}

#[derive(SystemParam)]
struct Player<'w, 's> {
    replay: Res<'w, Replay>,
    playback: ResMut<'w, Playback>,
    commands: Commands<'w, 's>,
}

impl Player<'_, '_> {
    fn seek(&mut self, next: usize, ms: f64, skips: bool) {
        let record = self.replay.record();
        let mut from = self.replay.next();
        if next < from {
            (self.playback.pointer, self.playback.mouse, from) = default();
        }
        for timed in &record.events[from..next] {
            self.playback.follow(timed.event);
        }
        self.playback.ms = ms.min(record.duration_ms().into());
        self.commands.trigger(SeekReplay { next, ms: self.playback.ms as u32, skips });
    }

    /// Stops just before event `next`, with its time. A step plays a move, and has the time of that.
    fn stop_at(&mut self, next: usize, is_step: bool) {
        let record = self.replay.record();
        let next = next.clamp(record.given, end_of(record).max(record.given));
        let timing = if is_step { next.saturating_sub(1) } else { next };
        let ms = record.events.get(timing).map_or(record.duration_ms(), |timed| timed.ms);
        self.playback.ticked = None;
        self.seek(next, ms.into(), !is_step);
    }
}

fn start_playback(_: On<ReplayOpened>, clock: Res<Clock>, mut commands: Commands) {
    commands.insert_resource(Playback {
        speed: NORMAL_SPEED,
        ticked: Some(clock.now()),
        ..default()
    });
}

fn end_playback(mut commands: Commands) {
    commands.remove_resource::<Playback>();
}

fn stop(mut playback: If<ResMut<Playback>>) {
    playback.ticked = None;
}

fn advance(mut player: Player, clock: Res<Clock>, mut pacing: ResMut<Pacing>) {
    let (playback, record) = (&mut player.playback, player.replay.record());
    let Some(ticked) = playback.ticked else { return };
    let passed_ms = (clock.now() - ticked).as_secs_f64() * 1000.0;
    let ms = playback.ms + passed_ms * f64::from(playback.speed());
    let next = events_until(record, ms).max(player.replay.next());
    playback.ticked = (next < end_of(record)).then_some(clock.now());
    player.seek(next, ms, false);
    pacing.draw_again();
}

fn run_command(command: On<PlaybackCommand>, mut player: Player, clock: Res<Clock>) {
    let (playback, record, next) =
        (&mut player.playback, player.replay.record(), player.replay.next());
    match *command {
        PlaybackCommand::PlayOrPause if playback.is_playing() => playback.ticked = None,
        PlaybackCommand::PlayOrPause => {
            playback.ticked = Some(clock.now());
            if next == end_of(record) {
                player.seek(record.given, 0.0, true);
            }
        }
        PlaybackCommand::Faster => playback.speed = (playback.speed + 1).min(SPEEDS.len() - 1),
        PlaybackCommand::Slower => playback.speed = playback.speed.saturating_sub(1),
        PlaybackCommand::ToTime(ms) => {
            playback.ticked = None;
            player.seek(events_until(record, ms.into()), ms.into(), true);
        }
        PlaybackCommand::ToEvent(event) => player.stop_at(event, false),
        PlaybackCommand::StepBack => {
            let previous = record.own_moves().rfind(|&(index, _)| index < next);
            player.stop_at(previous.map_or(0, |(index, _)| index), false);
        }
        PlaybackCommand::StepForward => {
            let following = record.moves().find(|&(index, _)| index >= next);
            player.stop_at(following.map_or(next, |(index, _)| index + 1), true);
        }
    }
}

fn play_from_here(
    _: On<PlayFromHere>,
    replay: Res<Replay>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    // At the end there is nothing left to play, so the last move is the player's to make.
    let events = replay.next().min(end_of(replay.record()).saturating_sub(1));
    commands.trigger(OpenRecord(replay.record().practice_from(events, preferences.ending)));
}
