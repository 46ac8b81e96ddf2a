//! The plain game's own interface: the bars around the board, the menu, speech and sound. Features
//! add to it through slots, the status bar and the key bindings, so it names none of them.

mod board_marks;
mod gauges;
mod header;
mod hud;
mod keys;
mod menu;
mod narration;
mod result;
mod sound;
mod speech;
mod status;
mod status_bar;
mod status_buttons;
mod status_text;
mod tap_switch;
mod tooltip;

use bevy::prelude::*;
pub use sound::{PlaySound, VOICES};
pub use speech::Speech;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((hud::plugin, header::plugin, board_marks::plugin, menu::plugin, keys::plugin));
    app.add_plugins((gauges::plugin, status::plugin, status_bar::plugin, status_buttons::plugin));
    app.add_plugins((status_text::plugin, result::plugin, tooltip::plugin));
    app.add_plugins((tap_switch::plugin, speech::plugin, narration::plugin, sound::plugin));
}
