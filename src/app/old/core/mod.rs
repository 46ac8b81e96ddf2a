//! What the rest of the app stands on: state, assets, time, settings and results from other threads.

pub mod assets;
pub mod clock;
pub mod entropy;
pub mod pacing;
pub mod preferences;
pub mod state;
pub mod tasks;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        state::plugin,
        assets::plugin,
        clock::plugin,
        entropy::plugin,
        pacing::plugin,
        preferences::plugin,
        tasks::plugin,
    ));
}
