//! Gives each board its cell entities, all covered, and exposes what an ending shows.
//!
//! A restart works on the world directly: a command for each of a million cells would cost more
//! than the work itself.

use bevy::prelude::*;

use super::{
    CellIndex, CellNotes, Exposed, Flagged, Mine, NeighborCount, Pencilled, Position, Questioned,
    Revealed,
};
use crate::{
    app::{core::GameState, game::Scoreboard},
    rules::{Grid, Size},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CellIndex>();
    app.init_resource::<CellNotes>();
    app.add_systems(OnEnter(GameState::Restarting), reset_cells);
    app.add_systems(OnEnter(GameState::Lost), expose_mines_and_flags);
    app.add_systems(OnEnter(GameState::Won), expose_safe_cells);
    app.add_systems(OnExit(GameState::Lost), remove_from_all::<Exposed>);
    app.add_systems(OnExit(GameState::Won), remove_from_all::<Exposed>);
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
    remove_from_all::<Pencilled>(world);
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

fn expose_mines_and_flags(
    cells: Query<Entity, Or<(With<Mine>, With<Flagged>)>>,
    mut index: ResMut<CellIndex>,
    mut commands: Commands,
) {
    commands.insert_batch(cells.iter().map(|entity| (entity, Exposed)).collect::<Vec<_>>());
    index.set_changed();
}

/// A win by the last flag leaves some covered. They are only shown: the player has not opened them.
fn expose_safe_cells(
    cells: Query<Entity, (With<Position>, Without<Mine>, Without<Revealed>)>,
    mut index: ResMut<CellIndex>,
    mut commands: Commands,
) {
    commands.insert_batch(cells.iter().map(|entity| (entity, Exposed)).collect::<Vec<_>>());
    index.set_changed();
}
