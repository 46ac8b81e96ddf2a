//! What hints, reviews, drills and the tutorial share: an explanation in pages, and what
//! points at its cells.

mod controls;
mod explanation;
mod highlights;
mod labels;
mod tiles;
mod voices;

use bevy::prelude::*;

pub use self::{
    explanation::{ActiveExplanation, CloseExplanation, Finale, HintGoal, Lesson, TurnPage},
    highlights::Highlights,
    labels::Light,
    tiles::{ShadeLayer, SignLayer},
    voices::Voices,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((explanation::plugin, controls::plugin));
    app.add_plugins((highlights::plugin, tiles::plugin, labels::plugin));
}
