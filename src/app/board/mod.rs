//! The cells: their components, the one writer of those, where they lie, and their picture.

mod cells;
mod components;
pub mod resample;
mod reveal;
mod sprites;
mod viewport;

use bevy::prelude::*;

pub use self::{
    components::{
        CellIndex, CellNotes, Cells, Exposed, Flagged, Look, Mine, NeighborCount, Pencilled,
        Position, Questioned, Revealed,
    },
    reveal::RevealWave,
    sprites::{Aim, CellLayer, LayerSheet, Tile, TileLayer},
    viewport::Viewport,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((cells::plugin, reveal::plugin, viewport::plugin, sprites::plugin));
}
