//! With the pencil in hand, or with Shift, what would open or flag a cell only pencils it.

use bevy::prelude::*;

use crate::{
    app::{
        core::GameState,
        game::{PencilCell, Stroke},
    },
    rules::{Cell, Gesture},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pencil>();
    app.add_systems(OnEnter(GameState::Restarting), |mut pencil: ResMut<Pencil>| {
        *pencil = default()
    });
}

#[derive(Resource, Default)]
pub struct Pencil {
    pub is_in_hand: bool,
}

/// A chord has no stroke, and opens nothing either.
pub(super) fn pencil(gesture: Gesture, cell: Cell, commands: &mut Commands) {
    match gesture {
        Gesture::Open => commands.trigger(PencilCell(cell, Stroke::Cycle)),
        Gesture::Flag => commands.trigger(PencilCell(cell, Stroke::ToggleMine)),
        Gesture::Chord => {}
    }
}
