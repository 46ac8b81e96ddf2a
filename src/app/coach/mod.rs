//! What hints, reviews, drills and the tutorial share: pointing at cells, and speaking of them.

mod highlights;
mod labels;
mod tiles;
mod voices;

use bevy::prelude::*;

pub use self::{
    highlights::Highlights,
    labels::Light,
    tiles::{ShadeLayer, SignLayer},
    voices::Voices,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((highlights::plugin, tiles::plugin, labels::plugin));
}
