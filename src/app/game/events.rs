//! What the game tells the layers above it.

use std::sync::Arc;

use bevy::prelude::*;

use crate::rules::{Cell, Change, Game, Layout, Mark, Move, Status};

/// What a move did to the board, in order. `board/reveal.rs` carries it to the cells.
#[derive(Event)]
pub struct BoardChanged {
    pub action: Move,
    pub changes: Vec<Change>,
    /// How the game stands after it.
    pub status: Status,
    /// A seek in a replay passes over it.
    pub is_skipped: bool,
}

impl BoardChanged {
    /// Whether it calls for motion and sound: it changed something, and no seek passed over it.
    pub fn is_noticeable(&self) -> bool {
        !self.is_skipped && !self.changes.is_empty()
    }

    /// The cells that opened, wave by wave.
    pub fn waves(&self) -> impl Iterator<Item = &[Cell]> {
        self.changes.iter().filter_map(|change| match change {
            Change::Wave(cells) => Some(&cells[..]),
            _ => None,
        })
    }

    pub fn opened(&self) -> usize {
        self.waves().map(<[Cell]>::len).sum()
    }
}

/// The player's move has run its course, even if it changed nothing.
#[derive(Event)]
pub struct MoveMade {
    pub action: Move,
    pub opened: usize,
    /// It was a forced guess that would have lost, so the mines were laid again.
    pub is_spared: bool,
}

/// The board has jumped to another position, by undo, a load or a seek. Nothing floods.
#[derive(Event, Default)]
pub struct Jumped {
    /// The mines, if the position before had none or others.
    pub laid: Option<Arc<Layout>>,
    pub opened: Vec<Cell>,
    pub covered: Vec<Cell>,
    pub marked: Vec<(Cell, Mark)>,
}

impl Jumped {
    pub(super) fn between(from: &Game, to: &Game, layout: Option<Arc<Layout>>) -> Self {
        let has_started = from.status() == Status::Ready && to.status() != Status::Ready;
        let has_moved = from.status() != Status::Ready && from.layout() != to.layout();
        let mut jump = Self { laid: layout.filter(|_| has_started || has_moved), ..default() };
        let pairs = (0..).zip(from.marks().values().iter().zip(to.marks().values()));
        for (index, (&old, &new)) in pairs.filter(|(_, (old, new))| old != new) {
            let cell = from.size().cell(index);
            // An open cell has no mark.
            if new.is_none() {
                jump.opened.push(cell);
            } else if old.is_none() {
                jump.covered.push(cell);
            }
            let mark = new.unwrap_or(Mark::Blank);
            if mark != old.unwrap_or(Mark::Blank) {
                jump.marked.push((cell, mark));
            }
        }
        jump
    }
}

/// Asks whichever feature explains moves for a review of this event of the record on the board.
#[derive(Event)]
pub struct ExplainMove(pub usize);

/// Asks whichever feature plays replays to stop just before this event.
#[derive(Event)]
pub struct RewindReplay(pub usize);

/// Asks whichever feature shows the odds to do so.
#[derive(Event)]
pub struct ShowOdds;
