//! Sprite updates: the cells' components become the tiles of one tilemap. It holds only the part of
//! the board in view, so cost follows the window and not the board.

use bevy::{
    ecs::system::SystemParam,
    platform::collections::HashMap,
    prelude::*,
    sprite_render::{AlphaMode2d, TileData, TilemapChunk, TilemapChunkTileData},
};

use super::{
    Cells, Look, Viewport,
    resample::{TILE_EDGES, resample},
};
use crate::{
    app::core::{AppSystems, GameState, ON_LOADED, Preferences, WindowLayout, assets::Sheets},
    rules::{Cell, Gesture},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aim>();
    // Before that there is nothing to draw, and empty frames would only slow the loading.
    app.add_systems(ON_LOADED, spawn_camera_and_cells);
    app.add_systems(
        Update,
        (place_layers.in_set(AppSystems::UpdateUi), paint_cells.in_set(AppSystems::Draw)),
    );
}

/// A picture in a theme's sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile(pub u16);

impl Tile {
    /// WebGL takes a square texture with a multiple of 6 layers for a cube map, so mind this count.
    pub const COUNT: u32 = 23;
    pub const HOVERED: Self = Self(10);
    pub const PRESSED: Self = Self::of(Look::Number(0));
    /// Frames of a flag that is planted, and of a cover that shrinks away.
    pub const PLANTING: [Self; 3] = [Self(16), Self(17), Self(18)];
    pub const LIFTING: [Self; 4] = [Self::of(Look::Covered), Self(19), Self(20), Self(21)];
    pub const SHINE: Self = Self(22);

    pub const fn of(look: Look) -> Self {
        Self(match look {
            Look::Number(number) => number as u16,
            Look::Covered => 9,
            Look::Flag => 11,
            Look::Question => 12,
            Look::Mine => 13,
            Look::HitMine => 14,
            Look::WrongFlag => 15,
        })
    }
}

/// The cell under the pointer, and what letting go would do there.
#[derive(Resource, Default, PartialEq)]
pub struct Aim {
    pub cell: Option<Cell>,
    pub pending: Option<Gesture>,
}

impl Aim {
    fn presses(&self, cell: Cell) -> bool {
        match (self.cell, self.pending) {
            (Some(aimed), Some(Gesture::Chord)) => aimed.touches(cell),
            (Some(aimed), Some(_)) => aimed == cell,
            _ => false,
        }
    }
}

/// A tilemap that is kept over the cells in view. Its owner paints it in [`AppSystems::Draw`].
#[derive(Component)]
#[require(Transform, Visibility, TilemapChunkTileData)]
pub struct TileLayer {
    pub sheet: LayerSheet,
    /// The cells are at 0, and higher layers lie over them.
    pub depth: f32,
    pub is_shown: bool,
}

pub enum LayerSheet {
    /// The [`Tile`]s of the current theme.
    Theme,
    /// A sheet with this many pictures.
    Own(Handle<Image>, u32),
}

impl TileLayer {
    /// Sets each tile from the cell that it lies on.
    pub fn paint(
        tiles: &mut TilemapChunkTileData,
        viewport: &Viewport,
        tile_of: impl Fn(Cell) -> Option<TileData>,
    ) {
        for (tile, cell) in tiles.iter_mut().zip(viewport.visible_cells()) {
            *tile = tile_of(cell);
        }
    }
}

/// The [`TileLayer`] of the cells themselves.
#[derive(Component)]
pub struct CellLayer;

/// The sheets that layers use, each at the size that cells have now.
#[derive(SystemParam)]
struct Tilesets<'w, 's> {
    sheets: Res<'w, Sheets>,
    preferences: Res<'w, Preferences>,
    images: ResMut<'w, Assets<Image>>,
    made: Local<'s, HashMap<AssetId<Image>, (u32, AssetId<Image>)>>,
}

impl Tilesets<'_, '_> {
    fn get(&mut self, sheet: &LayerSheet, side: u32) -> Option<Handle<Image>> {
        let (sheet, pictures, edges) = match sheet {
            LayerSheet::Theme => {
                (self.sheets.tiles(self.preferences.theme()), Tile::COUNT, &TILE_EDGES[..])
            }
            LayerSheet::Own(sheet, pictures) => (sheet, *pictures, &[][..]),
        };
        // Only the layers hold a tileset, so it is freed when the last of them has done with it.
        let made = self.made.get(&sheet.id()).filter(|(made_side, _)| *made_side == side);
        if let Some(tileset) = made.and_then(|&(_, id)| self.images.get_strong_handle(id)) {
            return Some(tileset);
        }
        let resampled = resample(self.images.get(sheet)?, 0..pictures, side, edges);
        let tileset = self.images.add(resampled);
        self.made.insert(sheet.id(), (side, tileset.id()));
        Some(tileset)
    }
}

fn spawn_camera_and_cells(mut commands: Commands) {
    // Every edge lies on a whole pixel, so multisampling would only cost time.
    commands.spawn((Camera2d, Msaa::Off));
    commands.spawn((CellLayer, TileLayer { sheet: LayerSheet::Theme, depth: 0.0, is_shown: true }));
}

fn place_layers(
    viewport: Res<Viewport>,
    layout: Res<WindowLayout>,
    state: Res<State<GameState>>,
    mut tilesets: Tilesets,
    mut layers: Query<(Entity, &TileLayer, Option<&TilemapChunk>, &mut Transform, &mut Visibility)>,
    mut commands: Commands,
) {
    let (visible, side) = (viewport.visible(), viewport.cell_pixels() as u32);
    let rect = viewport.rect_of(visible.min.as_vec2(), visible.max.as_vec2());
    let from_middle = (rect.center() - layout.size / 2.0) * layout.zoom;
    let scale = (rect.size() * layout.zoom / visible.size().as_vec2()).extend(1.0);
    let is_paused = *state == GameState::Paused;

    for (entity, layer, chunk, mut transform, mut visibility) in &mut layers {
        let is_shown = layer.is_shown && !is_paused;
        visibility.set_if_neq(if is_shown { Visibility::Visible } else { Visibility::Hidden });
        let place = Transform::from_xyz(from_middle.x, -from_middle.y, layer.depth);
        transform.set_if_neq(place.with_scale(scale));

        let Some(tileset) = tilesets.get(&layer.sheet, side) else { continue };
        let chunk_size = visible.size();
        if chunk.is_none_or(|old| old.chunk_size != chunk_size || old.tileset != tileset) {
            // All layers blend, so that they share a pipeline and no click waits for another.
            let alpha_mode = AlphaMode2d::Blend;
            commands.entity(entity).insert((
                TilemapChunkTileData(vec![None; chunk_size.element_product() as usize]),
                TilemapChunk { chunk_size, tile_display_size: UVec2::ONE, tileset, alpha_mode },
            ));
        }
    }
}

fn paint_cells(
    cells: Cells,
    viewport: Res<Viewport>,
    aim: Res<Aim>,
    preferences: Res<Preferences>,
    state: Res<State<GameState>>,
    mut tiles: Single<&mut TilemapChunkTileData, With<CellLayer>>,
) {
    let is_stale = cells.is_changed() || viewport.is_changed() || aim.is_changed();
    if !(is_stale || preferences.is_changed() || state.is_changed() || tiles.is_changed()) {
        return;
    }
    let dims = preferences.dim_numbers && *state == GameState::Playing;
    // Light blends linearly, so a bright digit has to fade further than a dark one.
    let dimmed = Color::WHITE.with_alpha(if preferences.theme().is_dark() { 0.18 } else { 0.5 });
    TileLayer::paint(&mut tiles, &viewport, |cell| {
        let Tile(index) = match cells.look(cell)? {
            Look::Covered | Look::Question if aim.presses(cell) => Tile::PRESSED,
            Look::Covered if aim.cell == Some(cell) => Tile::HOVERED,
            look => Tile::of(look),
        };
        let color = if dims && cells.has_all_flags(cell) { dimmed } else { Color::WHITE };
        Some(TileData { color, ..TileData::from_tileset_index(index) })
    });
}
