//! Puts a position on the board in place of the player's game, for as long as [`Screen::Exercise`]
//! is open. It is never stored, and the feature that opened it judges each move before it is made.

use bevy::prelude::*;

use super::{
    MakeGesture, Replay, Session,
    moves::play_and_announce,
    pause::Pause,
    scoreboard::{publish, publish_new_board},
};
use crate::{
    app::core::{AppSystems, Clock, Handler, Navigation, Screen},
    record::Record,
    rules::Move,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_exercise);
    app.add_observer(allow_move);
    app.add_observer(stop_clock);
    app.add_observer(close_exercise);
    app.add_systems(PreUpdate, close_when_left.in_set(AppSystems::RunGame));
}

/// It exists while an exercise is on the board.
#[derive(Resource)]
pub struct Exercise {
    pub(super) session: Session,
    pub(super) is_paused: bool,
    pub(super) is_timed: bool,
    pub(super) on_restart: Handler,
    /// The key of what the header calls it.
    pub title: &'static str,
}

impl Exercise {
    pub fn session(&self) -> &Session {
        &self.session
    }
}

/// It first closes any other, so the feature adds its own resources after this.
#[derive(Event)]
pub struct OpenExercise {
    pub record: Record,
    pub title: &'static str,
    /// The clock runs until [`StopClock`].
    pub is_timed: bool,
    /// What the face and F2 do.
    pub on_restart: Handler,
}

/// The player wants to make this move in the exercise, by this gesture.
#[derive(Event)]
pub struct MoveTried(pub Move, pub MakeGesture);

#[derive(Event)]
pub struct AllowMove(pub Move);

#[derive(Event)]
pub struct StopClock;

/// Goes back to the screen that the exercise was opened from, at once.
#[derive(Event, Clone)]
pub struct CloseExercise;

/// The exercise has left the board, for whatever reason.
#[derive(Event)]
pub struct ExerciseClosed;

fn open_exercise(
    open: On<OpenExercise>,
    own: Res<Session>,
    mut navigation: ResMut<Navigation>,
    mut commands: Commands,
) {
    navigation.close(Screen::Replay);
    navigation.open(Screen::Exercise);
    commands.remove_resource::<Replay>();
    commands.trigger(ExerciseClosed);
    commands.insert_resource(Pause::on_return_to(&own));
    commands.insert_resource(Exercise {
        session: Session::new(open.record.clone()),
        is_paused: false,
        is_timed: open.is_timed,
        on_restart: open.on_restart.clone(),
        title: open.title,
    });
    publish_new_board(&mut commands);
}

fn allow_move(
    allow: On<AllowMove>,
    mut exercise: If<ResMut<Exercise>>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    if exercise.session.takes_moves() {
        play_and_announce(&mut exercise.session, allow.0, &clock, &mut commands);
    }
}

fn stop_clock(_: On<StopClock>, mut exercise: If<ResMut<Exercise>>, mut commands: Commands) {
    exercise.is_timed = false;
    publish(&mut commands);
}

fn close_exercise(
    _: On<CloseExercise>,
    mut navigation: ResMut<Navigation>,
    mut commands: Commands,
) {
    navigation.close(Screen::Exercise);
    commands.run_system_cached(close_when_left);
}

pub(super) fn close_when_left(
    exercise: Option<Res<Exercise>>,
    navigation: Res<Navigation>,
    mut commands: Commands,
) {
    if exercise.is_some() && !navigation.is_open(Screen::Exercise) {
        remove_exercise(&mut commands);
        publish_new_board(&mut commands);
    }
}

pub(super) fn remove_exercise(commands: &mut Commands) {
    commands.remove_resource::<Exercise>();
    commands.trigger(ExerciseClosed);
}
