//! A few cells as a picture.

use bevy::prelude::*;

use super::{Fill, MarkPicture, Picture, Rounded, centered, column};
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

/// A part of a board on its tray. A cell can have a mark over it.
pub fn marked_board(rows: Vec<Vec<(Look, Option<MarkPicture>)>>, side: u16) -> impl Bundle {
    let rows = rows.into_iter().map(move |cells| {
        let cells = SpawnWith(move |row: &mut ChildSpawner| {
            for (look, mark) in cells {
                let mut cell =
                    row.spawn((Picture::Tile(Tile::of(look), side, None), centered(default())));
                if let Some(mark) = mark {
                    cell.with_child(Picture::Mark(mark, side));
                }
            }
        });
        (Node::default(), Children::spawn(cells))
    });
    let tray = Node { flex_shrink: 0.0, padding: px(side / 12).all(), ..column(Val::ZERO) };
    (
        tray,
        Fill(|palette| palette.tray),
        Rounded(f32::from(side) / 6.0),
        Children::spawn(SpawnIter(rows)),
    )
}
