//! Draws the cells as a tilemap of the part in view, so that cost follows the window, not the board.
//! A second one over it shows the odds.

use bevy::{
    prelude::*,
    sprite_render::{AlphaMode2d, TileData, TilemapChunk, TilemapChunkTileData},
};

use super::{
    Viewport,
    resample::{TILE_EDGES, resample},
};
use crate::{
    app::old::{
        Flow,
        board::{Cells, Look},
        coach::OddsOverlay,
        core::{assets::Sheets, preferences::Preferences, state::GameState},
        input::Aim,
        ui::WindowLayout,
    },
    rules::Cell,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_tilemaps);
    app.add_systems(Update, (place_tilemaps, paint_tiles).chain().in_set(Flow::Draw));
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

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Transform, Visibility, TilemapChunkTileData, Tileset)]
pub enum Tilemap {
    Cells,
    /// Its pictures are the percentages from 0 to 100.
    Odds,
}

/// A sheet at the size that cells have now.
#[derive(Component, Default)]
struct Tileset {
    made_from: Option<(AssetId<Image>, u32)>,
    image: Handle<Image>,
}

fn spawn_tilemaps(mut commands: Commands) {
    commands.spawn_batch([Tilemap::Cells, Tilemap::Odds]);
}

fn place_tilemaps(
    (viewport, layout): (Res<Viewport>, Res<WindowLayout>),
    (preferences, overlay, state): (Res<Preferences>, Res<OddsOverlay>, Res<State<GameState>>),
    (sheets, mut images): (Res<Sheets>, ResMut<Assets<Image>>),
    mut tilemaps: Query<(
        Entity,
        &Tilemap,
        &mut Tileset,
        Option<&TilemapChunk>,
        &mut Transform,
        &mut Visibility,
    )>,
    mut commands: Commands,
) {
    let (visible, side) = (viewport.visible(), viewport.cell_pixels() as u32);
    let rect = viewport.rect_of(visible.min.as_vec2(), visible.max.as_vec2());
    let from_middle = rect.center() - layout.size / 2.0;
    for (entity, &tilemap, mut tileset, chunk, mut transform, mut visibility) in &mut tilemaps {
        let (sheet, pictures, edges, alpha_mode, depth) = match tilemap {
            Tilemap::Cells => (
                sheets.tiles(preferences.theme()),
                Tile::COUNT,
                &TILE_EDGES[..],
                AlphaMode2d::Opaque,
                0.0,
            ),
            Tilemap::Odds => (&sheets.odds, 101, &[][..], AlphaMode2d::Blend, 1.0),
        };
        let is_shown = *state != GameState::Paused && (tilemap == Tilemap::Cells || overlay.is_on);
        visibility.set_if_neq(if is_shown { Visibility::Visible } else { Visibility::Hidden });
        if !is_shown {
            continue;
        }
        let scale = (rect.size() / visible.size().as_vec2()).extend(1.0);
        transform.set_if_neq(
            Transform::from_xyz(from_middle.x, -from_middle.y, depth).with_scale(scale),
        );

        let made_from = Some((sheet.id(), side));
        if tileset.made_from != made_from
            && let Some(sheet) = images.get(sheet)
        {
            let image = resample(sheet, 0..pictures, side, edges);
            *tileset = Tileset { made_from, image: images.add(image) };
        }
        if chunk.is_none_or(|chunk| {
            (chunk.chunk_size, &chunk.tileset) != (visible.size(), &tileset.image)
        }) {
            let (chunk_size, tileset) = (visible.size(), tileset.image.clone());
            commands.entity(entity).insert((
                TilemapChunkTileData(vec![None; chunk_size.element_product() as usize]),
                TilemapChunk { chunk_size, tile_display_size: UVec2::ONE, tileset, alpha_mode },
            ));
        }
    }
}

fn paint_tiles(
    cells: Cells,
    (viewport, aim, overlay): (Res<Viewport>, Res<Aim>, Res<OddsOverlay>),
    mut tilemaps: Query<(&Tilemap, Ref<Visibility>, &mut TilemapChunkTileData)>,
) {
    let URect { min, max } = viewport.visible();
    for (tilemap, visibility, mut tiles) in &mut tilemaps {
        let is_stale = cells.is_changed()
            || viewport.is_changed()
            || tiles.is_changed()
            || visibility.is_changed()
            || if *tilemap == Tilemap::Cells { aim.is_changed() } else { overlay.is_changed() };
        if !is_stale || *visibility == Visibility::Hidden {
            continue;
        }
        // A tilemap's first row is its lowest.
        let places = (min.y..max.y).rev().flat_map(|y| (min.x..max.x).map(move |x| (x, y)));
        for (tile, (x, y)) in tiles.iter_mut().zip(places) {
            let cell = viewport.drawn(Cell::new(x as u16, y as u16));
            *tile = cells.look(cell).and_then(|look| match tilemap {
                Tilemap::Cells => Some(cell_tile(cell, look, &aim)),
                Tilemap::Odds => overlay.drawn_percent(cell, look).map(odds_tile),
            });
        }
    }
}

fn cell_tile(cell: Cell, look: Look, aim: &Aim) -> TileData {
    let Tile(index) = match look {
        Look::Covered | Look::Question if aim.presses(cell) => Tile::PRESSED,
        Look::Covered if aim.cell == Some(cell) => Tile::HOVERED,
        _ => Tile::of(look),
    };
    TileData::from_tileset_index(index)
}

/// Black digits on a plate that every tint leaves light, so they read the same in each theme.
fn odds_tile(percent: u8) -> TileData {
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
