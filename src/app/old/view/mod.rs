//! The board on screen: where it lies, and its picture.

mod effects;
mod frame;
mod lesson;
pub mod resample;
mod tiles;
mod viewport;

use bevy::prelude::*;
pub use effects::Particle;
pub use lesson::Light;
pub use tiles::{Tile, Tilemap};
pub use viewport::Viewport;

use super::core::state::GameState;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        viewport::plugin,
        tiles::plugin,
        frame::plugin,
        lesson::plugin,
        effects::plugin,
    ));
    // Until then there is nothing to draw, and empty frames would only slow the loading.
    app.add_systems(OnExit(GameState::Loading), spawn_camera);
}

fn spawn_camera(mut commands: Commands) {
    // Every edge lies on a whole pixel, so multisampling would only cost time.
    commands.spawn((Camera2d, Msaa::Off));
}
