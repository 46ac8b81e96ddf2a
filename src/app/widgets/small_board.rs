//! A few cells as a picture.

use bevy::prelude::*;

use super::{Picture, column};
use crate::{
    app::board::{Look, Tile},
    settings::Theme,
};

/// Each row is drawn in its own theme, or in the current one. `side` is that of a cell.
pub fn small_board<const ROWS: usize>(
    rows: [([Look; 3], Option<Theme>); ROWS],
    side: u16,
) -> impl Bundle {
    let rows = rows.into_iter().map(move |(looks, theme)| {
        let tiles = looks.map(|look| Picture::Tile(Tile::of(look), side, theme));
        (Node::default(), Children::spawn(SpawnIter(tiles.into_iter())))
    });
    (Node { flex_shrink: 0.0, ..column(Val::ZERO) }, Children::spawn(SpawnIter(rows)))
}
