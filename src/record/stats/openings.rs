//! The parts of a board that its 3BV counts: openings, and lone numbers.

use crate::rules::{Cell, Grid, Layout};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Mine,
    /// Of the opening with this index.
    Zero(u32),
    /// A number that touches a zero, so that a flood opens it.
    Border,
    /// A number that touches no zero.
    Lone,
}

pub(super) struct Openings {
    pub parts: Grid<Part>,
    /// Each connected group of zeros, with the numbers around it.
    pub cells: Vec<Vec<Cell>>,
    pub bv: u32,
}

impl Openings {
    pub fn of(layout: &Layout) -> Self {
        let size = layout.size();
        let part = |number: Option<u8>| if number.is_none() { Part::Mine } else { Part::Lone };
        let mut parts = Grid::from_rows(size, layout.shown_numbers().map(part).collect());
        let mut openings: Vec<Vec<Cell>> = Vec::new();
        // A number can lie on the border of several openings.
        let mut last_opening = Grid::filled(size, u32::MAX);
        for start in size.cells() {
            if parts[start] != Part::Lone || layout.number(start) != 0 {
                continue;
            }
            let (index, mut cells, mut next) = (openings.len() as u32, vec![start], 0);
            last_opening[start] = index;
            while let Some(&cell) = cells.get(next) {
                next += 1;
                if layout.number(cell) != 0 {
                    parts[cell] = Part::Border;
                    continue;
                }
                parts[cell] = Part::Zero(index);
                size.block(cell).for_each(|neighbor| {
                    if last_opening[neighbor] != index {
                        last_opening[neighbor] = index;
                        cells.push(neighbor);
                    }
                });
            }
            openings.push(cells);
        }
        let lone = parts.values().iter().filter(|&&part| part == Part::Lone).count();
        Self { parts, bv: (openings.len() + lone) as u32, cells: openings }
    }
}
