//! Draws the odds as a layer of tiles over the cells.

use bevy::{
    prelude::*,
    sprite_render::{TileData, TilemapChunkTileData},
};

use super::{OddsOverlay, percent};
use crate::app::{
    board::{Cells, LayerSheet, TileLayer, Viewport},
    core::{AppSystems, assets::Sheets},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (keep_layer.in_set(AppSystems::RunSolver), paint_odds.in_set(AppSystems::Draw)),
    );
}

#[derive(Component)]
pub struct OddsLayer;

/// It exists only while the odds are on, since each zoom has to resample all its pictures.
fn keep_layer(
    overlay: Res<OddsOverlay>,
    sheets: Res<Sheets>,
    layer: Option<Single<Entity, With<OddsLayer>>>,
    mut commands: Commands,
) {
    if overlay.is_on && layer.is_none() {
        // Its pictures are the percentages from 0 to 100.
        let sheet = LayerSheet::Own(sheets.odds.clone(), 101);
        commands.spawn((OddsLayer, TileLayer { sheet, depth: 2.0, is_shown: true }));
    } else if let Some(layer) = layer.filter(|_| !overlay.is_on) {
        commands.entity(*layer).despawn();
    }
}

fn paint_odds(
    overlay: Res<OddsOverlay>,
    cells: Cells,
    viewport: Res<Viewport>,
    mut tiles: Single<&mut TilemapChunkTileData, With<OddsLayer>>,
) {
    if overlay.is_changed() || viewport.is_changed() || tiles.is_changed() {
        TileLayer::paint(&mut tiles, &viewport, |cell| {
            let analysis = overlay.analysis.as_ref()?;
            let percent = percent(analysis, cell, cells.look(cell)?)?;
            // Hundreds of equal figures would bury the rest, so the interior's is given only once,
            // in the status bar.
            (!analysis.is_interior(cell)).then(|| tile(percent))
        });
    }
}

/// Black digits on a plate that every tint leaves light, so they read the same in each theme.
fn tile(percent: u8) -> TileData {
    let color = match percent {
        0 => Color::srgb_u8(0x6f, 0xe3, 0x96),
        _ => Color::hsl(
            52.0 - 0.52 * f32::from(percent),
            1.0,
            0.96 - 0.22 * (f32::from(percent) / 100.0).sqrt(),
        ),
    };
    TileData { color, ..TileData::from_tileset_index(percent.into()) }
}
