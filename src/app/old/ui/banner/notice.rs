//! Answers and warnings, which come before all else that the bar has to say.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::Tone;
use crate::app::old::ui::Action;

/// More would be a chore to close. The log has them all.
const MOST_ALERTS: usize = 5;

/// A message that stays until the next move.
#[derive(Resource, Default)]
pub struct Notice {
    answer: Option<Note>,
    /// Warnings that are given only once, so each waits for its turn.
    alerts: VecDeque<Note>,
}

pub(super) struct Note {
    pub text: String,
    pub tone: Tone,
    /// Each with the key of its label.
    pub buttons: Vec<(Action, &'static str)>,
}

impl Notice {
    pub fn inform(&mut self, text: String) {
        self.offer(text, Vec::new());
    }

    pub fn offer(&mut self, text: String, buttons: Vec<(Action, &'static str)>) {
        self.answer = Some(Note { text, tone: Tone::Plain, buttons });
    }

    pub fn warn(&mut self, text: String) {
        self.answer = Some(Note::warning(text));
    }

    pub fn alert(&mut self, text: String) {
        if self.alerts.len() < MOST_ALERTS {
            self.alerts.push_back(Note::warning(text));
        }
    }

    /// The player has gone on, past the one that is shown.
    pub fn clear(&mut self) {
        if self.answer.take().is_none() {
            self.alerts.pop_front();
        }
    }

    /// For what happens without the player's hand, such as a link that opens at launch.
    pub fn clear_answer(&mut self) {
        self.answer = None;
    }

    pub fn is_clear(&self) -> bool {
        self.shown().is_none()
    }

    pub(super) fn shown(&self) -> Option<&Note> {
        self.answer.as_ref().or(self.alerts.front())
    }
}

impl Note {
    fn warning(text: String) -> Self {
        Self { text, tone: Tone::Bad, buttons: Vec::new() }
    }
}
