//! The cell entities. This module is the only writer of their components.

mod components;

use bevy::prelude::*;
pub use components::{
    CellIndex, Cells, Exposed, Flagged, Look, Mine, NeighborCount, Position, Questioned, Revealed,
};

use super::{
    play::{Jumped, MarksChanged, MinesLaid, RevealWave, Scoreboard},
    state::GameState,
};
use crate::rules::{Grid, Mark};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CellIndex>();
    app.add_systems(OnEnter(GameState::Restarting), respawn_cells);
    app.add_systems(OnEnter(GameState::Lost), expose_mines_and_flags);
    app.add_systems(OnExit(GameState::Lost), hide_mines_and_flags);
    app.add_observer(jump);
    app.add_observer(lay_mines);
    app.add_observer(reveal_cells);
    app.add_observer(mark_cells);
}

// A cell has no `Transform`, `Name` or `DespawnOnExit`: there may be a million of them.
fn respawn_cells(world: &mut World) {
    let old = std::mem::take(&mut world.resource_mut::<CellIndex>().0);
    for &entity in old.values().iter().rev() {
        world.despawn(entity);
    }
    let size = world.resource::<Scoreboard>().mode.board.size();
    let cells = size.cells().map(|cell| (Position(cell), NeighborCount(0)));
    let entities = world.spawn_batch(cells).collect();
    world.resource_mut::<CellIndex>().0 = Grid::from_rows(size, entities);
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

fn hide_mines_and_flags(exposed: Query<Entity, With<Exposed>>, mut commands: Commands) {
    for entity in &exposed {
        commands.entity(entity).remove::<Exposed>();
    }
}
