//! What the pointer or a finger is on, for the view and the controls to show.

use bevy::prelude::*;

use super::{Fingers, mouse::Pointer};
use crate::{
    app::old::{
        Flow,
        board::{Cells, Look},
        core::{preferences::Preferences, state::GameState},
        game::Playback,
        ui::{Action, Controls},
        view::Viewport,
    },
    record::Point,
    rules::{Cell, Gesture},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hover>();
    app.init_resource::<Aim>();
    app.add_systems(Update, (update_hover, update_aim).in_set(Flow::Build));
}

/// The control under the pointer.
#[derive(Resource, Default, PartialEq)]
pub struct Hover {
    pub action: Option<Action>,
    pub pressed: bool,
}

/// The cell under the pointer, and what letting go would do there.
#[derive(Resource, Default, PartialEq)]
pub struct Aim {
    pub cell: Option<Cell>,
    pub pending: Option<Gesture>,
}

impl Aim {
    pub fn presses(&self, cell: Cell) -> bool {
        match (self.cell, self.pending) {
            (Some(aimed), Some(Gesture::Chord)) => aimed.touches(cell),
            (Some(aimed), Some(_)) => aimed == cell,
            _ => false,
        }
    }
}

fn update_hover(
    pointer: Res<Pointer>,
    fingers: Res<Fingers>,
    controls: Controls,
    mut hover: ResMut<Hover>,
) {
    hover.set_if_neq(match fingers.hold() {
        Some(hold) => Hover { action: hold.control, pressed: true },
        None => {
            let action = pointer.position.and_then(|position| controls.at(position));
            Hover { action, pressed: action == pointer.holding }
        }
    });
}

fn update_aim(
    (pointer, fingers): (Res<Pointer>, Res<Fingers>),
    viewport: Res<Viewport>,
    cells: Cells,
    preferences: Res<Preferences>,
    (state, playback): (Res<State<GameState>>, Option<Res<Playback>>),
    mut aim: ResMut<Aim>,
) {
    let (cell, pending, chord_if_open) = match (playback, fingers.hold()) {
        (Some(playback), _) => (playback.pointer.map(Point::cell), playback.mouse.pending(), false),
        (_, Some(hold)) => (hold.cell, Some(Gesture::Open), true),
        _ => (
            pointer.position.and_then(|position| viewport.cell_at(position)),
            pointer.buttons.pending(),
            preferences.click_chords,
        ),
    };
    let cell = cell.filter(|_| *state == GameState::Playing);
    let pending = match cell.and_then(|cell| cells.look(cell)) {
        Some(Look::Number(_)) if chord_if_open => pending.and(Some(Gesture::Chord)),
        Some(_) => pending,
        None => None,
    };
    aim.set_if_neq(Aim { cell, pending });
}
