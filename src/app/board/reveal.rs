//! Reveal propagation: how a move reaches the cells' components. It reads from top to bottom.
//!
//! Opening a 0 opens its neighbours, and each 0 among those opens its own. The rules work that flood
//! out in waves, in `Game::play_in_steps`, and each wave arrives here as an event:
//!
//! ```text
//! c c c c c     A click opens a, the first wave.
//! c b b b c     It is a 0, so its neighbours b are the second.
//! c b a b c     The neighbours c of the zeros among those are the third,
//! c b b b c     and so on, until a wave has no 0.
//! c c c c c
//! ```
//!
//! All waves pass in the frame of the click, so the next click meets the finished board.

use std::sync::Arc;

use bevy::prelude::*;

use super::{CellIndex, Flagged, Mine, NeighborCount, Pencilled, Position, Questioned, Revealed};
use crate::{
    app::game::{BoardChanged, Jumped, PencilChanged},
    rules::{Cell, Change, Layout, Mark},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(propagate);
    app.add_observer(lay_mines);
    app.add_observer(reveal_wave);
    app.add_observer(mark_cells);
    app.add_observer(pencil_cells);
    app.add_observer(jump);
}

/// The first open has decided where the mines are, or a fair or strict guess has moved them.
#[derive(Event)]
struct MinesLaid(Arc<Layout>);

/// Cells that open together, one step further from the click than the wave before.
#[derive(Event)]
pub struct RevealWave(pub Vec<Cell>);

#[derive(Event)]
struct CellsMarked(Vec<(Cell, Mark)>);

fn propagate(changed: On<BoardChanged>, mut commands: Commands) {
    for change in &changed.changes {
        match change {
            Change::MinesLaid(layout) => commands.trigger(MinesLaid(layout.clone())),
            Change::Wave(cells) => commands.trigger(RevealWave(cells.clone())),
            Change::Marked(cells, mark) => {
                commands.trigger(CellsMarked(cells.iter().map(|&cell| (cell, *mark)).collect()));
            }
        }
    }
}

fn lay_mines(
    laid: On<MinesLaid>,
    index: Res<CellIndex>,
    mut counts: Query<(&Position, &mut NeighborCount)>,
    old_mines: Query<(Entity, &Position), With<Mine>>,
    mut commands: Commands,
) {
    let MinesLaid(layout) = laid.event();
    for (position, mut count) in &mut counts {
        count.0 = layout.number(position.0);
    }
    for (entity, _) in old_mines.iter().filter(|(_, position)| !layout.is_mine(position.0)) {
        commands.entity(entity).remove::<Mine>();
    }
    commands.insert_batch(layout.mines().map(|cell| (index[cell], Mine)).collect::<Vec<_>>());
}

fn reveal_wave(
    wave: On<RevealWave>,
    mut index: ResMut<CellIndex>,
    questioned: Query<(), With<Questioned>>,
    mut commands: Commands,
) {
    let revealed: Vec<_> = wave.0.iter().map(|&cell| (index[cell], Revealed)).collect();
    // A flag stops a flood, but a question mark is swept away by it.
    if !questioned.is_empty() {
        for &(entity, _) in revealed.iter().filter(|(entity, _)| questioned.contains(*entity)) {
            commands.entity(entity).remove::<Questioned>();
        }
    }
    commands.insert_batch(revealed);
    index.set_changed();
}

fn mark_cells(marked: On<CellsMarked>, mut index: ResMut<CellIndex>, mut commands: Commands) {
    for &(cell, mark) in &marked.0 {
        let mut cell = commands.entity(index[cell]);
        match mark {
            Mark::Blank => cell.remove::<(Flagged, Questioned)>(),
            Mark::Flag => cell.remove::<Questioned>().insert(Flagged),
            Mark::Question => cell.remove::<Flagged>().insert(Questioned),
        };
    }
    index.set_changed();
}

fn pencil_cells(changed: On<PencilChanged>, mut index: ResMut<CellIndex>, mut commands: Commands) {
    for &(cell, mark) in &changed.0 {
        let mut cell = commands.entity(index[cell]);
        match mark {
            Some(fact) => cell.insert(Pencilled(fact)),
            None => cell.remove::<Pencilled>(),
        };
    }
    index.set_changed();
}

/// Undo, a load and a seek go straight to their position, with no waves.
fn jump(jumped: On<Jumped>, mut index: ResMut<CellIndex>, mut commands: Commands) {
    if let Some(layout) = &jumped.laid {
        commands.trigger(MinesLaid(layout.clone()));
    }
    commands.trigger(CellsMarked(jumped.marked.clone()));
    let opened: Vec<_> = jumped.opened.iter().map(|&cell| (index[cell], Revealed)).collect();
    commands.insert_batch(opened);
    for &cell in &jumped.covered {
        commands.entity(index[cell]).remove::<Revealed>();
    }
    index.set_changed();
}
