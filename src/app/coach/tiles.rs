//! Draws the shaded groups and the signs, as two layers of tiles over the cells.

use bevy::{
    platform::collections::HashMap,
    prelude::*,
    sprite_render::{TileData, TilemapChunkTileData},
};

use super::Highlights;
use crate::{
    app::{
        board::{Cells, LayerSheet, Look, TileLayer, Viewport},
        core::{AppSystems, assets::Sheets},
        widgets::{MarkPicture, shade_color},
    },
    rules::Cell,
    solver::explanation::Drawing,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (keep_layers.in_set(AppSystems::Highlight), paint_layers.in_set(AppSystems::Draw)),
    );
}

#[derive(Component)]
pub struct ShadeLayer;

#[derive(Component)]
pub struct SignLayer;

type IsOurs = Or<(With<ShadeLayer>, With<SignLayer>)>;

/// They exist only while something is pointed out, since each zoom has to resample their pictures.
fn keep_layers(
    highlights: Res<Highlights>,
    sheets: Res<Sheets>,
    layers: Query<Entity, IsOurs>,
    mut commands: Commands,
) {
    if highlights.shown().is_none() {
        layers.iter().for_each(|layer| commands.entity(layer).despawn());
    } else if layers.is_empty() {
        let layer = |depth| {
            let sheet = LayerSheet::Own(sheets.marks.clone(), MarkPicture::COUNT);
            TileLayer { sheet, depth, is_shown: true }
        };
        commands.spawn((ShadeLayer, layer(3.0)));
        commands.spawn((SignLayer, layer(4.0)));
    }
}

fn paint_layers(
    highlights: Res<Highlights>,
    cells: Cells,
    viewport: Res<Viewport>,
    mut layers: Query<(&mut TilemapChunkTileData, Has<ShadeLayer>), IsOurs>,
) {
    let Some(drawing) = highlights.shown() else { return };
    for (mut tiles, is_shades) in &mut layers {
        if highlights.is_changed()
            || cells.is_changed()
            || viewport.is_changed()
            || tiles.is_changed()
        {
            let wanted = if is_shades { shades(drawing, &cells) } else { signs(drawing) };
            TileLayer::paint(&mut tiles, &viewport, |cell| wanted.get(&cell).copied());
        }
    }
}

fn shades(drawing: &Drawing, cells: &Cells) -> HashMap<Cell, TileData> {
    let mut tiles = HashMap::new();
    for group in &drawing.groups {
        let picture = TileData::from_tileset_index(MarkPicture::of_shade(group.shade).0);
        for &cell in &group.cells {
            // A flag or a number has to show through.
            let opacity = if cells.look(cell) == Some(Look::Covered) { 1.0 } else { 0.45 };
            // A tilemap takes the sRGB figures of a tint for linear ones.
            let LinearRgba { red, green, blue, .. } = shade_color(group.shade).into();
            let color = Color::srgba(red, green, blue, opacity);
            tiles.insert(cell, TileData { color, ..picture });
        }
    }
    tiles
}

fn signs(drawing: &Drawing) -> HashMap<Cell, TileData> {
    let tile = |sign| TileData::from_tileset_index(MarkPicture::of_sign(sign).0);
    drawing.signs.iter().map(|&(cell, sign)| (cell, tile(sign))).collect()
}
