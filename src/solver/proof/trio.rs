//! One number between two others, as in a 1-3-1 or a 2-2-2 corner. It needs no supposition.
//!
//! ```text
//! x a a s      The 1s allow one mine each in a and b, so the 3 has its third in x.
//! b 3 1        That is all that the 1s need, so their other cells s are safe.
//! b 1
//! s
//! ```

use crate::{
    rules::Cell,
    solver::{
        Fact,
        clue::{Clue, Patch},
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trio {
    pub middle: Clue,
    /// They share no cell with each other.
    pub sides: [Clue; 2],
    /// What the middle's own cells are. Those of the sides are the opposite.
    pub own_are: Fact,
}

impl Trio {
    /// `None` if the three prove nothing in this way.
    pub(super) fn of(middle: Clue, sides: [Clue; 2]) -> Option<Self> {
        if sides[0].unknown.away_from(sides[1].at()) != sides[0].unknown {
            return None;
        }
        [Fact::Mine, Fact::Safe].map(|own_are| Self { middle, sides, own_are }).into_iter().find(
            |trio| {
                let own_mines = if trio.own_are == Fact::Mine { trio.own().len() } else { 0 };
                let shared = sides.map(|side| trio.shared_mines(side));
                // A side that adds nothing makes no sense to a reader.
                !shared.iter().any(|&mines| mines <= 0)
                    && own_mines + shared[0] + shared[1] == middle.need
            },
        )
    }

    /// The cells of the middle that neither side touches.
    pub fn own(self) -> Patch {
        self.middle.unknown.away_from(self.sides[0].at()).away_from(self.sides[1].at())
    }

    /// The cells of the sides that the middle does not touch.
    pub fn outer(self) -> Vec<Cell> {
        let outside = |side: &Clue| side.unknown.away_from(self.middle.at()).cells();
        self.sides.iter().flat_map(outside).collect()
    }

    /// The most that a side allows in the cells that it shares, or the least that it needs there.
    pub fn shared_mines(self, side: Clue) -> i32 {
        match self.own_are {
            Fact::Mine => side.need,
            Fact::Safe => side.need - side.unknown.away_from(self.middle.at()).len(),
        }
    }

    pub(super) fn facts(self) -> Vec<(Cell, Fact)> {
        let outer = self.outer().into_iter().map(|cell| (cell, self.own_are.opposite()));
        self.own().cells().map(|cell| (cell, self.own_are)).chain(outer).collect()
    }
}
