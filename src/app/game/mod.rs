//! The only caller of the rules. Trigger one of its events to act on the game, and read the
//! [`Scoreboard`] or observe [`MoveMade`] to follow it.
//!
//! Each event has run its course when its commands have been applied, so any number of them can
//! follow each other in one frame.

mod dealing;
mod events;
mod exercise;
mod launch;
mod lifecycle;
mod moves;
mod pause;
mod pencil;
mod replay;
mod scoreboard;
mod session;
mod shown;
mod stopwatch;

use bevy::prelude::*;

pub(super) use self::launch::set_up_first_game;
pub use self::{
    dealing::{AcceptDeal, CancelDealing, Dealing},
    events::{BoardChanged, ExplainMove, Jumped, MoveMade, RewindReplay, ShowOdds},
    exercise::{
        AllowMove, CloseExercise, Exercise, ExerciseClosed, MoveTried, OpenExercise, StopClock,
    },
    lifecycle::{
        BringBack, NewGame, OpenRecord, OwnGames, PlayDaily, RepeatBoard, Restart, StartGame,
    },
    moves::{GestureRefused, HelpGiven, LockedCells, MakeGesture, RecordMouse, Redo, Undo},
    pause::{PauseGame, ResumeGame, TogglePause},
    pencil::{PencilCell, PencilChanged, ReplacePencil, Stroke},
    replay::{Replay, ReplayOpened, SeekReplay, WatchRecord},
    scoreboard::Scoreboard,
    session::Session,
    shown::ShownGame,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        session::plugin,
        scoreboard::plugin,
        lifecycle::plugin,
        moves::plugin,
        pause::plugin,
        pencil::plugin,
        dealing::plugin,
        replay::plugin,
        exercise::plugin,
    ));
}
