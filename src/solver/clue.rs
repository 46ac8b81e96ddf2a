//! What a number says of the cells around it, and the two rules that need no search.

use crate::rules::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Fact {
    Safe,
    Mine,
}

impl Fact {
    pub fn opposite(self) -> Self {
        if self == Self::Safe { Self::Mine } else { Self::Safe }
    }
}

/// Why no layout of mines fits a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Contradiction {
    #[error("the number at ({}, {}) cannot be met", .0.x, .0.y)]
    Number(Cell),
    #[error("the numbers cannot be met with the total of mines")]
    Total,
}

/// The eight neighbours in reading order, so that way `7 - n` is the opposite of way `n`.
pub const WAYS: [(i32, i32); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// For a cell up to two steps off, the ways that lead to its neighbours.
const SHARED: [[u8; 5]; 5] = {
    let mut table = [[0; 5]; 5];
    let mut entry = 0;
    while entry < 5 * 5 * 8 {
        let (row, column, way) = (entry / 40, entry / 8 % 5, entry % 8);
        let (x, y) = (WAYS[way].0 + 2 - column as i32, WAYS[way].1 + 2 - row as i32);
        if x.abs() <= 1 && y.abs() <= 1 {
            table[row][column] |= 1 << way;
        }
        entry += 1;
    }
    table
};

/// Off the top or the left this wraps, to a cell that no board contains.
pub fn step(cell: Cell, (x, y): (i32, i32)) -> Cell {
    Cell::new(cell.x.wrapping_add(x as u16), cell.y.wrapping_add(y as u16))
}

/// Some of the neighbours of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    pub center: Cell,
    /// One bit for each of [`WAYS`].
    pub ways: u8,
}

impl Patch {
    pub fn around(center: Cell, mut has: impl FnMut(Cell) -> bool) -> Self {
        let bit = |way: usize| u8::from(has(step(center, WAYS[way]))) << way;
        Self { center, ways: (0..8).map(bit).sum() }
    }

    pub fn len(self) -> i32 {
        self.ways.count_ones() as i32
    }

    pub fn is_empty(self) -> bool {
        self.ways == 0
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let mut ways = self.ways;
        std::iter::from_fn(move || {
            let way = *WAYS.get(ways.trailing_zeros() as usize)?;
            ways &= ways - 1;
            Some(step(self.center, way))
        })
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.center.touches(cell) && self.cells().any(|member| member == cell)
    }

    /// Those of its cells that lie outside the 3x3 around `other`.
    pub fn away_from(self, other: Cell) -> Self {
        let offset = |from: u16, to: u16| usize::from(to.wrapping_sub(from).wrapping_add(2));
        let row = SHARED.get(offset(self.center.y, other.y));
        let shared = row.and_then(|row| row.get(offset(self.center.x, other.x))).unwrap_or(&0);
        Self { ways: self.ways & !shared, ..self }
    }

    /// Those that lie inside it.
    pub fn beside(self, other: Cell) -> Self {
        Self { ways: self.ways & !self.away_from(other).ways, ..self }
    }
}

/// A number, less the cells around it that are already known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub unknown: Patch,
    /// How many of those are mines.
    pub need: i32,
}

impl Clue {
    pub fn at(self) -> Cell {
        self.unknown.center
    }

    pub fn can_be_met(self) -> bool {
        (0..=self.unknown.len()).contains(&self.need)
    }

    /// What all its cells are, if it needs none of them or every one.
    pub fn forced_fact(self) -> Option<Fact> {
        match self.need {
            _ if self.unknown.is_empty() => None,
            0 => Some(Fact::Safe),
            need => (need == self.unknown.len()).then_some(Fact::Mine),
        }
    }

    /// If it can be met only by taking all of `other`'s mines and all its own unshared cells, those
    /// cells are mines, and the unshared cells of `other` are safe.
    pub fn exhausts(self, other: Self) -> Option<[(Patch, Fact); 2]> {
        let (mines, safe) =
            (self.unknown.away_from(other.at()), other.unknown.away_from(self.at()));
        (self.need - other.need == mines.len() && mines.ways | safe.ways != 0)
            .then_some([(safe, Fact::Safe), (mines, Fact::Mine)])
    }

    /// The clue once a cell is known.
    pub fn given(self, cell: Cell, fact: Fact) -> Self {
        if !self.unknown.contains(cell) {
            return self;
        }
        let ways = self.unknown.ways & Patch::around(self.at(), |other| other != cell).ways;
        let need = self.need - i32::from(fact == Fact::Mine);
        Self { unknown: Patch { ways, ..self.unknown }, need }
    }
}
