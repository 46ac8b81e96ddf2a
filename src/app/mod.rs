//! The game as a Bevy plugin. `old` is the one that runs, until the layers beside it are whole.

pub mod core;
pub mod old;
pub mod persistence;

/// Adds the layers that there are so far.
pub fn plugin(app: &mut bevy::app::App) {
    app.add_plugins(core::plugin);
    app.add_plugins(persistence::plugin);
}
