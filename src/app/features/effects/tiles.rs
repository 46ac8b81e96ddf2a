//! Plays the cells' animations in a layer of tiles over them. Only cells in view get one.

use std::time::Duration;

use bevy::{
    platform::collections::HashMap,
    prelude::*,
    sprite_render::{TileData, TilemapChunkTileData},
};

use super::animation::Animation;
use crate::{
    app::{
        board::{Cells, LayerSheet, Tile, TileLayer, Viewport},
        core::{AppSystems, Clock, GameState, ON_LOADED, Pacing, Preferences},
        game::{BoardChanged, Jumped},
    },
    rules::{Cell, Loss, Mark, Move, Status},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playing>();
    app.add_observer(animate_move);
    app.add_observer(|_: On<Jumped>, playing: ResMut<Playing>| stop(playing));
    app.add_systems(ON_LOADED, spawn_layer);
    app.add_systems(OnEnter(GameState::Restarting), stop);
    app.add_systems(
        Update,
        (drop_finished.in_set(AppSystems::RunSolver), paint_effects.in_set(AppSystems::Draw)),
    );
}

/// From one wave of a flood to the next, and at most from its first to its last. With the time that
/// a cell takes to uncover, that ends a move within 250 ms.
const WAVE_GAP: Duration = Duration::from_millis(28);
const RIPPLE_TIME: Duration = Duration::from_millis(135);
/// How long a win or a loss takes to cross the view.
const SWEEP_TIME: Duration = Duration::from_millis(450);

#[derive(Component)]
pub struct EffectLayer;

/// Each cell's animation, and when its turn comes.
#[derive(Resource, Default, Deref, DerefMut)]
struct Playing(HashMap<Cell, (Animation, Duration)>);

fn spawn_layer(mut commands: Commands) {
    commands
        .spawn((EffectLayer, TileLayer { sheet: LayerSheet::Theme, depth: 1.0, is_shown: false }));
}

fn stop(mut playing: ResMut<Playing>) {
    playing.clear();
}

fn animate_move(
    changed: On<BoardChanged>,
    viewport: Res<Viewport>,
    preferences: Res<Preferences>,
    clock: Res<Clock>,
    mut playing: ResMut<Playing>,
) {
    if !preferences.motion() || !changed.is_noticeable() {
        return;
    }
    let mut start =
        |cell, animation, delay| _ = playing.insert(cell, (animation, clock.now() + delay));
    let ending = match changed.status {
        Status::Won => Some((Animation::Shine, changed.action.cell())),
        Status::Lost(Loss::OpenedMine(hit) | Loss::ChordedMine(hit)) => {
            Some((Animation::Explode, hit))
        }
        Status::Lost(Loss::WrongFlags(_)) => Some((Animation::Explode, changed.action.cell())),
        Status::Ready | Status::Playing => None,
    };
    match (ending, changed.action) {
        (Some((animation, origin)), _) => {
            sweep(origin, &viewport).for_each(|(cell, delay)| start(cell, animation, delay));
        }
        (_, Move::Mark(cell, Mark::Flag)) => start(cell, Animation::Plant, Duration::ZERO),
        (_, Move::Mark(cell, _)) => start(cell, Animation::Unflag, Duration::ZERO),
        _ => ripple(&changed, &viewport)
            .for_each(|(cell, delay)| start(cell, Animation::Uncover, delay)),
    }
}

/// The opened cells that are in view, each delayed by its wave.
fn ripple(changed: &BoardChanged, viewport: &Viewport) -> impl Iterator<Item = (Cell, Duration)> {
    let view = viewport.visible();
    let is_in_view = |&cell: &Cell| {
        let Cell { x, y } = viewport.drawn(cell);
        (view.min.x..view.max.x).contains(&x.into()) && (view.min.y..view.max.y).contains(&y.into())
    };
    // This many cross the view, and the cost of a flood that goes on beyond it stays bounded.
    let waves = (0..view.size().element_sum()).zip(changed.waves());
    let cells: Vec<_> = waves
        .flat_map(|(wave, cells)| {
            cells.iter().copied().filter(is_in_view).map(move |cell| (cell, wave))
        })
        .collect();
    let last_wave = cells.last().map_or(0, |&(_, wave)| wave);
    let gap = WAVE_GAP.min(RIPPLE_TIME / last_wave.max(1));
    cells.into_iter().map(move |(cell, wave)| (cell, gap * wave))
}

/// All cells in view, each delayed by its distance from `origin`.
fn sweep(origin: Cell, viewport: &Viewport) -> impl Iterator<Item = (Cell, Duration)> {
    let place = |cell: Cell| vec2(cell.x.into(), cell.y.into());
    let distance = move |cell| place(cell).distance(place(origin));
    let farthest = viewport.visible_cells().map(distance).fold(1.0, f32::max);
    viewport.visible_cells().map(move |cell| (cell, SWEEP_TIME.mul_f32(distance(cell) / farthest)))
}

fn drop_finished(
    clock: Res<Clock>,
    mut playing: ResMut<Playing>,
    mut layer: Single<&mut TileLayer, With<EffectLayer>>,
) {
    playing.retain(|_, &mut (animation, start)| clock.now() < start + animation.length());
    layer.is_shown = !playing.is_empty();
}

fn paint_effects(
    playing: Res<Playing>,
    cells: Cells,
    viewport: Res<Viewport>,
    preferences: Res<Preferences>,
    clock: Res<Clock>,
    mut tiles: Single<&mut TilemapChunkTileData, With<EffectLayer>>,
    mut pacing: ResMut<Pacing>,
) {
    if playing.is_empty() {
        return;
    }
    pacing.draw_again();
    let is_dark = preferences.theme().is_dark();
    TileLayer::paint(&mut tiles, &viewport, |cell| {
        let &(animation, start) = playing.get(&cell)?;
        let age = (clock.now().as_secs_f64() - start.as_secs_f64()) as f32;
        let progress = age / animation.length().as_secs_f32();
        let (Tile(index), opacity) = animation.frame(progress, cells.look(cell)?, is_dark)?;
        let color = Color::WHITE.with_alpha(opacity);
        Some(TileData { color, ..TileData::from_tileset_index(index) })
    });
}
