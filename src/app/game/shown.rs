//! Which session is on the board.

use std::ops::Deref;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Exercise, Replay, Session};

/// A replay's session or an exercise's if there is one, and otherwise the player's.
#[derive(SystemParam)]
pub struct ShownGame<'w> {
    own: Res<'w, Session>,
    replay: Option<Res<'w, Replay>>,
    pub(super) exercise: Option<Res<'w, Exercise>>,
}

impl ShownGame<'_> {
    pub fn is_replay(&self) -> bool {
        self.replay.is_some()
    }

    pub fn is_exercise(&self) -> bool {
        self.exercise.is_some()
    }

    pub fn is_own(&self) -> bool {
        !self.is_replay() && !self.is_exercise()
    }

    /// The index of the last event that has happened on the board.
    pub fn last_event(&self) -> Option<usize> {
        match &self.replay {
            Some(replay) => replay.next().checked_sub(1),
            None => self.record().moves().next_back().map(|(index, _)| index),
        }
    }
}

impl Deref for ShownGame<'_> {
    type Target = Session;

    fn deref(&self) -> &Session {
        match (&self.replay, &self.exercise) {
            (Some(replay), _) => replay.session(),
            (_, Some(exercise)) => exercise.session(),
            _ => &self.own,
        }
    }
}

/// A run condition: the board has the player's own game.
pub(super) fn is_playing(shown: ShownGame) -> bool {
    shown.is_own()
}
