//! Motion. It is only decoration: the cells already show the outcome, and no input waits for it.

mod animation;
mod particles;
mod tiles;

use bevy::prelude::*;
pub use particles::Particle;
pub use tiles::EffectLayer;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((tiles::plugin, particles::plugin));
}
