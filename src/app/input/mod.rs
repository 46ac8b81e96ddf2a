//! Turns the window's events into moves, and into the events of controls and keys.

mod absence;
mod aim;
mod bindings;
mod cursor;
mod doubles;
mod fingers;
mod focus;
mod keyboard;
mod pencil;
mod picking;
mod reader;
mod screen_reader;
mod touch;
mod typing;
mod view;

use bevy::prelude::*;

pub use self::{
    absence::HiddenAt,
    bindings::{AddBinding, Binding, KeyBindings, Scope, Shortcut},
    cursor::Cursor,
    fingers::Fingers,
    focus::{ActsWhenUnseen, Focus},
    pencil::Pencil,
    picking::Minefield,
    reader::InputQueue,
    touch::{LongPressed, TouchMode, TouchTimes},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((reader::plugin, absence::plugin, doubles::plugin, screen_reader::plugin));
    app.add_plugins((picking::plugin, touch::plugin, aim::plugin, pencil::plugin));
    app.add_plugins((
        keyboard::plugin,
        typing::plugin,
        cursor::plugin,
        view::plugin,
        focus::plugin,
    ));
}
