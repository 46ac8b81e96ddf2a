//! What the pointer or a finger is on, for the tiles and the controls to show.

use bevy::prelude::*;

use super::{
    Fingers,
    picking::{MousePointer, Picker},
};
use crate::{
    app::{
        board::{Aim, Cells, Look},
        core::{AppSystems, GameState, Preferences, Screen},
        widgets::Hover,
    },
    rules::Gesture,
};

pub(super) fn plugin(app: &mut App) {
    // A replay shows the pointer that it recorded.
    let update_aim = update_aim.run_if(not(in_state(Screen::Replay)));
    app.add_systems(Update, (update_hover, update_aim).in_set(AppSystems::RunSolver));
}

fn update_hover(
    pointer: Res<MousePointer>,
    fingers: Res<Fingers>,
    picker: Picker,
    mut hover: ResMut<Hover>,
) {
    hover.set_if_neq(match fingers.hold() {
        Some(hold) => Hover { control: hold.control, is_pressed: true, mouse: None },
        None => {
            let control = pointer.position.and_then(|position| picker.control_at(position));
            let is_pressed = control == pointer.holding.map(|(held, _)| held);
            Hover { control, is_pressed, mouse: control.and(pointer.position) }
        }
    });
}

fn update_aim(
    pointer: Res<MousePointer>,
    fingers: Res<Fingers>,
    picker: Picker,
    cells: Cells,
    preferences: Res<Preferences>,
    state: Res<State<GameState>>,
    mut aim: ResMut<Aim>,
) {
    let (cell, pending, chord_if_open) = match fingers.hold() {
        Some(hold) => (hold.cell, Some(Gesture::Open), true),
        None => (
            pointer.position.and_then(|position| picker.cell_at(position)),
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
