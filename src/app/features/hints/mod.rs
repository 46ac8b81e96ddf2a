//! Hints, and the review of a move. The coach shows them.

mod advice;
mod controls;
mod review;

use bevy::prelude::*;

use crate::app::{
    coach::TurnPage,
    input::{AddBinding, Binding, Scope, Shortcut},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((advice::plugin, review::plugin, controls::plugin));
    let on_board = |description| Binding::command(description, Scope::Board);
    app.add_binding(on_board("key-hint").on('t', AskForHint::NextStep).like_button("hint"));
    app.add_binding(
        on_board("key-hint-back").on(Shortcut::shift('t'), TurnPage::Back).like_button("hint-back"),
    );
    app.add_binding(
        on_board("key-hint-answer").on('g', AskForHint::Answer).like_button("hint-answer"),
    );
}

/// Asks for a hint, or after a loss for its review. If there is one already, it turns the page.
#[derive(Event, Clone, Copy, PartialEq, Eq)]
enum AskForHint {
    NextStep,
    Answer,
}
