//! The cell entities. This module is the only writer of their components.

mod components;

use bevy::prelude::*;
pub use components::{
    CellIndex, Cells, Exposed, Flagged, Look, Mine, NeighborCount, Position, Questioned, Revealed,
};

use super::{
    core::state::GameState,
    game::{Jumped, MarksChanged, MinesLaid, RevealWave, Scoreboard},
};
use crate::rules::{Grid, Mark, Size};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CellIndex>();
    app.add_systems(OnEnter(GameState::Restarting), reset_cells);
    app.add_systems(OnEnter(GameState::Lost), expose_mines_and_flags);
    app.add_systems(OnExit(GameState::Lost), remove_from_all::<Exposed>);
    app.add_observer(jump);
    app.add_observer(lay_mines);
    app.add_observer(reveal_cells);
    app.add_observer(mark_cells);
}

/// Cells are used again where the size allows, which is three times as fast as spawning them.
fn reset_cells(world: &mut World) {
    let size = world.resource::<Scoreboard>().mode.board.size();
    if world.resource::<CellIndex>().size() != size {
        return respawn_cells(world, size);
    }
    remove_from_all::<Revealed>(world);
    remove_from_all::<Mine>(world);
    remove_from_all::<Flagged>(world);
    remove_from_all::<Questioned>(world);
    world.query::<&mut NeighborCount>().iter_mut(world).for_each(|mut count| count.0 = 0);
    world.resource_mut::<CellIndex>().set_changed();
}

// A cell has no `Transform`, `Name` or `DespawnOnExit`: there may be a million of them.
fn respawn_cells(world: &mut World, size: Size) {
    for entity in last_to_first::<Position>(world) {
        world.despawn(entity);
    }
    let cells = size.cells().map(|cell| (Position(cell), NeighborCount(0)));
    let entities = world.spawn_batch(cells).collect();
    world.resource_mut::<CellIndex>().0 = Grid::from_rows(size, entities);
}

fn remove_from_all<C: Component>(world: &mut World) {
    for entity in last_to_first::<C>(world) {
        world.entity_mut(entity).remove::<C>();
    }
}

/// In this order, taking an entity out leaves no gap for another to be moved into.
fn last_to_first<C: Component>(world: &mut World) -> impl Iterator<Item = Entity> + use<C> {
    let entities: Vec<_> = world.query_filtered::<Entity, With<C>>().iter(world).collect();
    entities.into_iter().rev()
}

fn lay_mines(
    laid: On<MinesLaid>,
    index: Res<CellIndex>,
    mut counts: Query<(&Position, &mut NeighborCount)>,
    mut commands: Commands,
) {
    let MinesLaid(layout) = laid.event();
    for (position, mut count) in &mut counts {
        count.0 = layout.number(position.0);
    }
    commands.insert_batch(layout.mines().map(|cell| (index[cell], Mine)).collect::<Vec<_>>());
}

fn reveal_cells(
    wave: On<RevealWave>,
    mut index: ResMut<CellIndex>,
    questioned: Query<(), With<Questioned>>,
    mut commands: Commands,
) {
    let revealed: Vec<_> = wave.event().0.iter().map(|&cell| (index[cell], Revealed)).collect();
    if !questioned.is_empty() {
        for &(entity, _) in revealed.iter().filter(|(entity, _)| questioned.contains(*entity)) {
            commands.entity(entity).remove::<Questioned>();
        }
    }
    commands.insert_batch(revealed);
    index.set_changed();
}

fn jump(jumped: On<Jumped>, mut index: ResMut<CellIndex>, mut commands: Commands) {
    commands.insert_batch(
        jumped.opened.iter().map(|&cell| (index[cell], Revealed)).collect::<Vec<_>>(),
    );
    for &cell in &jumped.covered {
        commands.entity(index[cell]).remove::<Revealed>();
    }
    index.set_changed();
}

fn mark_cells(changed: On<MarksChanged>, mut index: ResMut<CellIndex>, mut commands: Commands) {
    for &cell in &changed.cells {
        commands
            .entity(index[cell])
            .remove::<(Flagged, Questioned)>()
            .insert_if(Flagged, || changed.mark == Mark::Flag)
            .insert_if(Questioned, || changed.mark == Mark::Question);
    }
    index.set_changed();
}

fn expose_mines_and_flags(
    cells: Query<Entity, Or<(With<Mine>, With<Flagged>)>>,
    mut index: ResMut<CellIndex>,
    mut commands: Commands,
) {
    commands.insert_batch(cells.iter().map(|entity| (entity, Exposed)).collect::<Vec<_>>());
    index.set_changed();
}
