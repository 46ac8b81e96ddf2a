//! Draws the pencil marks, and rings each number that they contradict.

use bevy::{
    prelude::*,
    sprite_render::{TileData, TilemapChunkTileData},
};

use crate::app::{
    board::{Cells, LayerSheet, TileLayer, Viewport},
    core::{AppSystems, GameState, assets::Sheets},
    widgets::MarkPicture,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (keep_layer.in_set(AppSystems::Highlight), paint_marks.in_set(AppSystems::Draw)),
    );
}

#[derive(Component)]
pub struct PencilLayer;

/// It exists only while there are marks, since each zoom has to resample its pictures.
fn keep_layer(
    cells: Cells,
    state: Res<State<GameState>>,
    sheets: Res<Sheets>,
    layer: Option<Single<Entity, With<PencilLayer>>>,
    mut commands: Commands,
) {
    let is_wanted = *state == GameState::Playing && cells.has_pencil_marks();
    if is_wanted && layer.is_none() {
        let sheet = LayerSheet::Own(sheets.marks.clone(), MarkPicture::COUNT);
        commands.spawn((PencilLayer, TileLayer { sheet, depth: 2.5, is_shown: true }));
    } else if let Some(layer) = layer.filter(|_| !is_wanted) {
        commands.entity(*layer).despawn();
    }
}

fn paint_marks(
    cells: Cells,
    viewport: Res<Viewport>,
    mut tiles: Single<&mut TilemapChunkTileData, With<PencilLayer>>,
) {
    if cells.is_changed() || viewport.is_changed() || tiles.is_changed() {
        TileLayer::paint(&mut tiles, &viewport, |cell| {
            let ring = || cells.is_contradicted(cell).then_some(MarkPicture::AT_FAULT);
            let MarkPicture(index) =
                cells.pencil(cell).map(MarkPicture::of_pencil).or_else(ring)?;
            Some(TileData::from_tileset_index(index))
        });
    }
}
