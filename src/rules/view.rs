//! A position as the player sees it. This type cannot hold a mine.

use super::{Board, Cell, Grid, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    Covered,
    Flag,
    Number(u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub board: Board,
    pub cells: Grid<Seen>,
}

impl View {
    /// With the count of mines that is usual on a board of its size, if that is a level's.
    pub fn on_level(cells: &Grid<Seen>) -> Option<Self> {
        let board = Level::all().map(Level::board).find(|board| board.size() == cells.size())?;
        Some(Self { board, cells: cells.clone() })
    }

    pub fn number(&self, cell: Cell) -> Option<u8> {
        if let Seen::Number(number) = self.cells[cell] { Some(number) } else { None }
    }

    pub fn is_flagged(&self, cell: Cell) -> bool {
        self.cells[cell] == Seen::Flag
    }
}
