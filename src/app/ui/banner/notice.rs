//! Answers and warnings, which come before all else that the bar has to say.

use bevy::prelude::*;

use super::Tone;
use crate::app::ui::Action;

/// A message that stays until the next move.
#[derive(Resource, Default)]
pub struct Notice {
    pub(super) message: Option<(String, Tone)>,
    /// Each with the key of its label.
    pub(super) buttons: Vec<(Action, &'static str)>,
}

impl Notice {
    pub fn inform(&mut self, text: String) {
        self.offer(text, Vec::new());
    }

    pub fn offer(&mut self, text: String, buttons: Vec<(Action, &'static str)>) {
        *self = Self { message: Some((text, Tone::Plain)), buttons };
    }

    pub fn warn(&mut self, text: String) {
        *self = Self { message: Some((text, Tone::Bad)), ..default() };
    }

    pub fn clear(&mut self) {
        *self = default();
    }

    pub fn is_clear(&self) -> bool {
        self.message.is_none()
    }
}
