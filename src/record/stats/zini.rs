//! ZiNi: an estimate of the fewest clicks that clear a board, for a player who knows its mines and
//! may flag and chord.
//!
//! Each number has a premium: the 3BV that a chord on it would solve, less the clicks that it takes.
//! The estimate chords on the best number while that loses nothing, and otherwise makes a left click.
//! Ties go to the first cell in a scan of the board, so the order of that scan changes the result.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::openings::{Openings, Part};
use crate::rules::{Cell, Grid, Layout, Size};

/// The least estimate of the eight ways to scan the board.
pub fn zini(layout: &Layout) -> u32 {
    let openings = Openings::of(layout);
    let start = Clearing::new(layout, &openings);
    (0..8).map(|way| start.clone().finish(Scan(way, layout.size()))).min().unwrap_or_default()
}

/// The estimate for a player who opens every opening first, and chords only on what is open.
pub fn human_zini(layout: &Layout) -> u32 {
    let openings = Openings::of(layout);
    let mut clearing = Clearing { chords_blind: false, ..Clearing::new(layout, &openings) };
    for cells in &openings.cells {
        clearing.click(cells[0]);
    }
    clearing.finish(Scan(0, layout.size()))
}

/// An order of the cells. Its three bits say that x falls, that y falls, and that it goes by rows.
#[derive(Clone, Copy)]
struct Scan(u8, Size);

impl Scan {
    fn place_of(self, cell: Cell) -> u32 {
        let (Self(way, size), Cell { x, y }) = (self, self.mirrored(cell));
        match way & 4 {
            0 => u32::from(x) * u32::from(size.height) + u32::from(y),
            _ => size.index(Cell { x, y }),
        }
    }

    fn cell_at(self, place: u32) -> Cell {
        let (Self(way, size), height) = (self, u32::from(self.1.height));
        self.mirrored(match way & 4 {
            0 => Cell::new((place / height) as u16, (place % height) as u16),
            _ => size.cell(place),
        })
    }

    fn mirrored(self, Cell { x, y }: Cell) -> Cell {
        let Self(way, Size { width, height }) = self;
        Cell {
            x: if way & 1 == 0 { x } else { width - 1 - x },
            y: if way & 2 == 0 { y } else { height - 1 - y },
        }
    }
}

#[derive(Clone)]
struct Clearing<'a> {
    openings: &'a Openings,
    /// Open if it is safe, and flagged if it is a mine.
    is_done: Grid<bool>,
    premiums: Grid<i8>,
    /// Cells whose premium may have risen since it was last queued.
    risen: Vec<Cell>,
    /// A covered number may be opened in order to chord on it.
    chords_blind: bool,
    clicks: u32,
}

impl<'a> Clearing<'a> {
    fn new(layout: &Layout, openings: &'a Openings) -> Self {
        let size = layout.size();
        let mut premiums = Grid::filled(size, 0_i8);
        for (cell, &part) in openings.parts.iter() {
            premiums[cell] -= layout.number(cell) as i8 + 1 + i8::from(part == Part::Border);
            if part == Part::Lone {
                size.neighbors(cell).for_each(|neighbor| premiums[neighbor] += 1);
            }
        }
        openings.cells.iter().flatten().for_each(|&cell| premiums[cell] += 1);
        let (is_done, risen) = (Grid::filled(size, false), size.cells().collect());
        Self { openings, is_done, premiums, risen, chords_blind: true, clicks: 0 }
    }

    fn finish(mut self, scan: Scan) -> u32 {
        let mut queue = BinaryHeap::new();
        let mut to_click = (0..scan.1.area()).map(|place| scan.cell_at(place));
        loop {
            while let Some(cell) = self.risen.pop() {
                if self.is_worth_a_chord(cell) {
                    queue.push((self.premiums[cell], Reverse(scan.place_of(cell))));
                }
            }
            if let Some((premium, Reverse(place))) = queue.pop() {
                // A premium that has fallen is only noticed here, and is queued again.
                match scan.cell_at(place) {
                    cell if premium == self.premiums[cell] => self.chord(cell),
                    cell => self.risen.push(cell),
                }
            } else if let Some(cell) = to_click.find(|&cell| self.needs_a_click(cell)) {
                self.click(cell);
            } else {
                return self.clicks;
            }
        }
    }

    fn is_worth_a_chord(&self, cell: Cell) -> bool {
        self.premiums[cell] >= 0
            && matches!(self.openings.parts[cell], Part::Border | Part::Lone)
            && (self.chords_blind || self.is_done[cell])
    }

    fn needs_a_click(&self, cell: Cell) -> bool {
        !self.is_done[cell] && matches!(self.openings.parts[cell], Part::Zero(_) | Part::Lone)
    }

    fn chord(&mut self, cell: Cell) {
        for other in self.is_done.size().block(cell) {
            if other == cell || self.openings.parts[other] == Part::Mine {
                self.click(other);
            }
        }
        self.clicks += 1;
        self.is_done.size().neighbors(cell).for_each(|neighbor| self.uncover(neighbor));
    }

    /// A left click on a safe cell, or a right one on a mine. One that is not needed is not made.
    fn click(&mut self, cell: Cell) {
        self.clicks += u32::from(!self.is_done[cell]);
        self.uncover(cell);
    }

    fn uncover(&mut self, cell: Cell) {
        if self.is_done[cell] {
            return;
        }
        self.is_done[cell] = true;
        let neighbors = self.is_done.size().neighbors(cell);
        match self.openings.parts[cell] {
            Part::Mine => neighbors.for_each(|neighbor| self.raise(neighbor)),
            Part::Border => self.raise(cell),
            Part::Lone => {
                neighbors.for_each(|neighbor| self.premiums[neighbor] -= 1);
                self.risen.push(cell);
            }
            Part::Zero(index) => {
                for &other in &self.openings.cells[index as usize] {
                    self.premiums[other] -= 1;
                    match self.openings.parts[other] {
                        Part::Border => self.uncover(other),
                        _ => self.is_done[other] = true,
                    }
                }
            }
        }
    }

    fn raise(&mut self, cell: Cell) {
        self.premiums[cell] += 1;
        self.risen.push(cell);
    }
}
