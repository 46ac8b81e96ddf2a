//! Draws the cells as one tilemap of the part in view, so that cost follows the window, not the board.

use bevy::{
    prelude::*,
    sprite_render::{AlphaMode2d, TileData, TilemapChunk, TilemapChunkTileData},
};

use super::{
    Viewport,
    resample::{TILE_EDGES, resample},
};
use crate::{
    app::{
        Flow,
        assets::Sheets,
        board::{Cells, Look},
        input::Aim,
        preferences::Preferences,
        state::GameState,
        ui::WindowLayout,
    },
    rules::Cell,
    settings::Theme,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tileset>();
    app.add_systems(Startup, spawn_tilemap);
    app.add_systems(
        Update,
        (resample_tileset, place_tilemap, paint_tiles).chain().in_set(Flow::Draw),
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

#[derive(Resource, Default)]
struct Tileset {
    made_for: Option<(Theme, u32)>,
    image: Handle<Image>,
}

#[derive(Component)]
#[require(Transform, Visibility, TilemapChunkTileData)]
struct Tilemap;

fn spawn_tilemap(mut commands: Commands) {
    commands.spawn(Tilemap);
}

fn resample_tileset(
    viewport: Res<Viewport>,
    preferences: Res<Preferences>,
    sheets: Res<Sheets>,
    mut tileset: ResMut<Tileset>,
    mut images: ResMut<Assets<Image>>,
) {
    let (theme, side) = (preferences.theme(), viewport.cell_pixels() as u32);
    if tileset.made_for != Some((theme, side))
        && let Some(sheet) = images.get(sheets.tiles(theme))
    {
        let image = resample(sheet, 0..Tile::COUNT, side, &TILE_EDGES);
        *tileset = Tileset { made_for: Some((theme, side)), image: images.add(image) };
    }
}

fn place_tilemap(
    viewport: Res<Viewport>,
    layout: Res<WindowLayout>,
    tileset: Res<Tileset>,
    state: Res<State<GameState>>,
    tilemap: Single<
        (Entity, Option<&TilemapChunk>, &mut Transform, &mut Visibility),
        With<Tilemap>,
    >,
    mut commands: Commands,
) {
    let (entity, chunk, mut transform, mut visibility) = tilemap.into_inner();
    let visible = viewport.visible();
    let rect = viewport.rect_of(visible.min.as_vec2(), visible.max.as_vec2());
    let from_middle = rect.center() - layout.size / 2.0;
    transform.set_if_neq(
        Transform::from_xyz(from_middle.x, -from_middle.y, 0.0)
            .with_scale((rect.size() / visible.size().as_vec2()).extend(1.0)),
    );
    let paused = *state == GameState::Paused;
    visibility.set_if_neq(if paused { Visibility::Hidden } else { Visibility::Visible });

    if tileset.is_changed() || chunk.is_none_or(|chunk| chunk.chunk_size != visible.size()) {
        commands.entity(entity).insert((
            TilemapChunkTileData(vec![None; visible.size().element_product() as usize]),
            TilemapChunk {
                chunk_size: visible.size(),
                tile_display_size: UVec2::ONE,
                tileset: tileset.image.clone(),
                alpha_mode: AlphaMode2d::Opaque,
            },
        ));
    }
}

fn paint_tiles(
    cells: Cells,
    viewport: Res<Viewport>,
    aim: Res<Aim>,
    mut tiles: Single<&mut TilemapChunkTileData, With<Tilemap>>,
) {
    if !(cells.is_changed() || viewport.is_changed() || aim.is_changed() || tiles.is_changed()) {
        return;
    }
    let URect { min, max } = viewport.visible();
    // A tilemap's first row is its lowest.
    let places = (min.y..max.y).rev().flat_map(|y| (min.x..max.x).map(move |x| (x, y)));
    for (tile, (x, y)) in tiles.iter_mut().zip(places) {
        let cell = viewport.drawn(Cell::new(x as u16, y as u16));
        *tile = cells.look(cell).map(|look| {
            let Tile(index) = match look {
                Look::Covered | Look::Question if aim.presses(cell) => Tile::PRESSED,
                Look::Covered if aim.cell == Some(cell) => Tile::HOVERED,
                _ => Tile::of(look),
            };
            TileData::from_tileset_index(index)
        });
    }
}
