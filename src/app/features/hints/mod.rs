//! Hints, and the review of a move: the solver's explanation, shown a page at a time.

mod active;
mod controls;

pub use active::ActiveHint;
use bevy::prelude::*;

use crate::app::input::{AddBinding, Binding, Scope};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((active::plugin, controls::plugin));
    app.add_binding(
        Binding::command("key-hint", Scope::Board).on('t', NextHint).like_button("hint"),
    );
}

/// Asks for a hint, or after a loss for its review. Then it turns the page, and at last makes the
/// move.
#[derive(Event, Clone)]
struct NextHint;

#[derive(Event, Clone)]
struct CloseHint;
