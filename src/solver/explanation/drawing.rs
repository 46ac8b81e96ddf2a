//! What a page draws on the board.

use crate::{
    rules::{Cell, Size},
    solver::Fact,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    /// The place to look at.
    pub frame: Option<Area>,
    pub numbers: Vec<Ringed>,
    pub groups: Vec<Shaded>,
    pub signs: Vec<(Cell, Sign)>,
    /// Flags that are being taken off their numbers.
    pub subtracted: Vec<Cell>,
    /// What has to be in view. It is the same for all pages of a proof, so the board keeps still.
    pub extent: Option<Area>,
}

impl Drawing {
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        let frame = self.frame.into_iter().flat_map(|area| [area.from, area.to]);
        frame
            .chain(self.numbers.iter().map(|number| number.cell))
            .chain(self.groups.iter().flat_map(|group| group.cells.iter().copied()))
            .chain(self.signs.iter().map(|&(cell, _)| cell))
            .chain(self.subtracted.iter().copied())
    }

    pub fn supposed(&self) -> impl Iterator<Item = Cell> {
        let signs = self.signs.iter();
        signs.filter(|(_, sign)| matches!(sign, Sign::Supposed(_))).map(|&(cell, _)| cell)
    }
}

/// A rectangle of cells, with both its corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub from: Cell,
    pub to: Cell,
}

impl Area {
    pub fn around(cells: impl IntoIterator<Item = Cell>) -> Option<Self> {
        cells.into_iter().map(|cell| Self { from: cell, to: cell }).reduce(|a, b| Self {
            from: Cell::new(a.from.x.min(b.from.x), a.from.y.min(b.from.y)),
            to: Cell::new(a.to.x.max(b.to.x), a.to.y.max(b.to.y)),
        })
    }

    /// One cell larger on each side, as far as the board goes.
    #[must_use]
    pub fn widened(self, size: Size) -> Self {
        Self::around(size.block(self.from).chain(size.block(self.to))).unwrap_or(self)
    }

    pub fn middle(self) -> Cell {
        Cell::new(self.from.x.midpoint(self.to.x), self.from.y.midpoint(self.to.y))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ringed {
    pub cell: Cell,
    /// A box instead of a circle tells two equal numbers apart.
    pub is_boxed: bool,
    /// What it still needs, where that is less than it shows.
    pub need: Option<i32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shaded {
    pub shade: Shade,
    pub cells: Vec<Cell>,
    pub holds: Option<Amount>,
}

/// How many mines a group holds, or its chance of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    Exactly(i32),
    AtMost(i32),
    AtLeast(i32),
    Percent(u8),
}

/// A colour with a pattern of its own, so that it needs no colour vision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    Blue,
    Yellow,
    Purple,
    Orange,
    /// These two are kept for what is proved safe, and a mine.
    Green,
    Red,
}

impl Shade {
    pub const ALL: [Self; 6] =
        [Self::Blue, Self::Yellow, Self::Purple, Self::Orange, Self::Green, Self::Red];

    /// The character with its pattern. In a sentence it is drawn in its colour.
    pub fn swatch(self) -> char {
        ['▨', '▤', '▦', '▥', '▧', '▩'][self as usize]
    }

    pub(super) fn name(self) -> &'static str {
        ["blue", "yellow", "purple", "orange", "green", "red"][self as usize]
    }

    pub(super) fn of_proved(fact: Fact) -> Self {
        if fact == Fact::Safe { Self::Green } else { Self::Red }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Proved(Fact),
    /// It holds only under a supposition, which is about to fail.
    Supposed(Fact),
}
