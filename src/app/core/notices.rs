//! Answers and warnings. The status bar shows them before all else, until the player goes on.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::Handler;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>();
}

/// More would be a chore to close. The log has them all.
const MOST_ALERTS: usize = 5;

#[derive(Clone, Default)]
pub struct Notice {
    pub text: String,
    /// What a screen reader says instead, if that differs.
    pub spoken: Option<String>,
    pub is_warning: bool,
    /// Each with the key of its label.
    pub buttons: Vec<(&'static str, Handler)>,
}

impl Notice {
    pub fn warning(text: String) -> Self {
        Self { text, is_warning: true, ..default() }
    }
}

#[derive(Resource, Default)]
pub struct Notices {
    /// To the last thing that the player did. The next one replaces it.
    answer: Option<Notice>,
    /// Warnings that are given only once, so each waits for its turn.
    alerts: VecDeque<Notice>,
    was_shown: bool,
}

impl Notices {
    pub fn answer(&mut self, notice: Notice) {
        (self.answer, self.was_shown) = (Some(notice), false);
    }

    pub fn inform(&mut self, text: String) {
        self.answer(Notice { text, ..default() });
    }

    pub fn warn(&mut self, text: String) {
        self.answer(Notice::warning(text));
    }

    pub fn alert(&mut self, text: String) {
        if self.alerts.len() < MOST_ALERTS {
            self.alerts.push_back(Notice::warning(text));
        }
    }

    /// The notice to put on the screen now.
    pub fn show(&mut self) -> Option<&Notice> {
        self.was_shown = !self.is_empty();
        self.answer.as_ref().or(self.alerts.front())
    }

    /// Drops the notice that the player has had the chance to see, and no other.
    pub fn dismiss(&mut self) {
        if self.was_shown && self.answer.take().is_none() {
            self.alerts.pop_front();
        }
        self.was_shown = false;
    }

    /// For what happens without the player's hand, such as a link that opens at launch.
    pub fn clear_answer(&mut self) {
        if self.answer.take().is_some() {
            self.was_shown = false;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.answer.is_none() && self.alerts.is_empty()
    }
}
