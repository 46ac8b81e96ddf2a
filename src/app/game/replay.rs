//! Puts a record on the board in place of the player's game, for as long as [`Screen::Replay`] is
//! open. The replay feature decides when it moves.

use bevy::prelude::*;

use super::{
    BoardChanged, Session,
    exercise::remove_exercise,
    pause::Pause,
    scoreboard::{publish, publish_new_board},
    stopwatch::Stopwatch,
};
use crate::{
    app::core::{AppSystems, Navigation, Screen},
    record::{GameEvent, Record},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(watch_record);
    app.add_observer(seek);
    app.add_systems(PreUpdate, close_when_left.in_set(AppSystems::RunGame));
}

/// It exists while a replay is on the board.
#[derive(Resource)]
pub struct Replay {
    session: Session,
    next: usize,
}

impl Replay {
    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn record(&self) -> &Record {
        self.session.record()
    }

    /// The index of the first event that has not happened yet.
    pub fn next(&self) -> usize {
        self.next
    }
}

#[derive(Event)]
pub struct WatchRecord(pub Record);

/// The [`Replay`] is on the board, at its start.
#[derive(Event)]
pub struct ReplayOpened;

/// Shows the replay just before event `next`, with this time on its clock.
#[derive(Event)]
pub struct SeekReplay {
    pub next: usize,
    pub ms: u32,
    /// The moves on the way are passed over, and not played.
    pub skips: bool,
}

fn watch_record(
    watch: On<WatchRecord>,
    own: Res<Session>,
    mut navigation: ResMut<Navigation>,
    mut commands: Commands,
) {
    navigation.close(Screen::Exercise);
    navigation.open(Screen::Replay);
    remove_exercise(&mut commands);
    commands.insert_resource(Pause::on_return_to(&own));
    commands.insert_resource(Replay { session: Session::at_start(watch.0.clone()), next: 0 });
    publish_new_board(&mut commands);
    commands.trigger(SeekReplay { next: watch.0.given, ms: 0, skips: true });
    commands.trigger(ReplayOpened);
}

fn seek(seek: On<SeekReplay>, replay: If<ResMut<Replay>>, mut commands: Commands) {
    let Replay { session, next } = replay.0.into_inner();
    if seek.next < *next {
        commands.trigger(session.jump_to(seek.next));
    }
    for index in *next..seek.next {
        if let GameEvent::Move(action) = session.record().events[index].event {
            let changes = session.game.play_in_steps(action).collect();
            let status = session.game.status();
            commands.trigger(BoardChanged { action, changes, status, is_skipped: seek.skips });
        }
    }
    *next = seek.next;
    session.stopwatch = Stopwatch::stopped_at(seek.ms);
    publish(&mut commands);
}

pub(super) fn close_when_left(
    replay: Option<Res<Replay>>,
    navigation: Res<Navigation>,
    mut commands: Commands,
) {
    if replay.is_some() && !navigation.is_open(Screen::Replay) {
        commands.remove_resource::<Replay>();
        publish_new_board(&mut commands);
    }
}
