//! Sprite updates: the cells' components become the tiles of one tilemap. It holds only the part of
//! the board in view, so cost follows the window and not the board.

use bevy::{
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
        (
            (follow_theme, place_layers).chain().in_set(AppSystems::UpdateUi),
            paint_cells.in_set(AppSystems::Draw),
        ),
    );
}

/// A picture in a theme's sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile(pub u16);

impl Tile {
    /// WebGL takes a square texture with a multiple of 6 layers for a cube map, so mind this count.
    pub const COUNT: u32 = 16;
    pub const HOVERED: Self = Self(10);
    pub const PRESSED: Self = Self::of(Look::Number(0));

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
#[require(Transform, Visibility, TilemapChunkTileData, Tileset)]
pub struct TileLayer {
    pub sheet: Handle<Image>,
    /// How many pictures the sheet has.
    pub pictures: u32,
}

impl TileLayer {
    /// Sets each tile from the cell that it lies on.
    pub fn paint(
        tiles: &mut TilemapChunkTileData,
        viewport: &Viewport,
        tile_of: impl Fn(Cell) -> Option<TileData>,
    ) {
        let URect { min, max } = viewport.visible();
        // A tilemap's first row is its lowest.
        let places = (min.y..max.y).rev().flat_map(|y| (min.x..max.x).map(move |x| (x, y)));
        for (tile, (x, y)) in tiles.iter_mut().zip(places) {
            *tile = tile_of(viewport.drawn(Cell::new(x as u16, y as u16)));
        }
    }
}

/// The [`TileLayer`] of the cells themselves. Any other is see-through, and lies over it.
#[derive(Component)]
pub struct CellLayer;

/// A layer's sheet at the size that cells have now.
#[derive(Component, Default)]
struct Tileset {
    made_from: Option<(AssetId<Image>, u32)>,
    image: Handle<Image>,
}

fn spawn_camera_and_cells(mut commands: Commands) {
    // Every edge lies on a whole pixel, so multisampling would only cost time.
    commands.spawn((Camera2d, Msaa::Off));
    commands.spawn((CellLayer, TileLayer { sheet: default(), pictures: Tile::COUNT }));
}

fn follow_theme(
    sheets: Res<Sheets>,
    preferences: Res<Preferences>,
    mut layer: Single<&mut TileLayer, With<CellLayer>>,
) {
    layer.sheet = sheets.tiles(preferences.theme()).clone();
}

fn place_layers(
    viewport: Res<Viewport>,
    layout: Res<WindowLayout>,
    state: Res<State<GameState>>,
    mut images: ResMut<Assets<Image>>,
    mut layers: Query<(
        (Entity, &TileLayer, Has<CellLayer>, Option<&TilemapChunk>),
        (&mut Tileset, &mut Transform, &mut Visibility),
    )>,
    mut commands: Commands,
) {
    let (visible, side) = (viewport.visible(), viewport.cell_pixels() as u32);
    let rect = viewport.rect_of(visible.min.as_vec2(), visible.max.as_vec2());
    let from_middle = (rect.center() - layout.size / 2.0) * layout.zoom;
    let scale = (rect.size() * layout.zoom / visible.size().as_vec2()).extend(1.0);
    let is_paused = *state == GameState::Paused;

    for ((entity, layer, is_cells, chunk), (mut tileset, mut transform, mut visibility)) in
        &mut layers
    {
        let (edges, alpha_mode, depth) = match is_cells {
            true => (&TILE_EDGES[..], AlphaMode2d::Opaque, 0.0),
            false => (&[][..], AlphaMode2d::Blend, 1.0),
        };
        visibility.set_if_neq(if is_paused { Visibility::Hidden } else { Visibility::Visible });
        let place = Transform::from_xyz(from_middle.x, -from_middle.y, depth);
        transform.set_if_neq(place.with_scale(scale));

        let made_from = Some((layer.sheet.id(), side));
        if tileset.made_from != made_from
            && let Some(sheet) = images.get(&layer.sheet)
        {
            let image = resample(sheet, 0..layer.pictures, side, edges);
            *tileset = Tileset { made_from, image: images.add(image) };
        }
        let chunk_size = visible.size();
        if chunk.is_none_or(|old| old.chunk_size != chunk_size || old.tileset != tileset.image) {
            let tileset = tileset.image.clone();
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
    mut tiles: Single<&mut TilemapChunkTileData, With<CellLayer>>,
) {
    if cells.is_changed() || viewport.is_changed() || aim.is_changed() || tiles.is_changed() {
        TileLayer::paint(&mut tiles, &viewport, |cell| {
            let Tile(index) = match cells.look(cell)? {
                Look::Covered | Look::Question if aim.presses(cell) => Tile::PRESSED,
                Look::Covered if aim.cell == Some(cell) => Tile::HOVERED,
                look => Tile::of(look),
            };
            Some(TileData::from_tileset_index(index))
        });
    }
}
