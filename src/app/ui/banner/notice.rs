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
    is_alert: bool,
}

impl Notice {
    pub fn inform(&mut self, text: String) {
        self.offer(text, Vec::new());
    }

    pub fn offer(&mut self, text: String, buttons: Vec<(Action, &'static str)>) {
        *self = Self { message: Some((text, Tone::Plain)), buttons, is_alert: false };
    }

    pub fn warn(&mut self, text: String) {
        *self = Self { message: Some((text, Tone::Bad)), ..default() };
    }

    /// A warning that is given only once, so it has to stay until the player has seen it.
    pub fn alert(&mut self, text: String) {
        self.warn(text);
        self.is_alert = true;
    }

    /// For what happens without the player's hand, such as a link that opens at launch.
    pub fn clear_unless_alert(&mut self) {
        if !self.is_alert {
            self.clear();
        }
    }

    pub fn clear(&mut self) {
        *self = default();
    }

    pub fn is_clear(&self) -> bool {
        self.message.is_none()
    }
}
