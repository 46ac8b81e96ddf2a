//! Where the mines are, and the numbers that follow from that.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Board, Cell, FirstClick, Grid, Options, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    mines: Grid<bool>,
    numbers: Grid<u8>,
}

impl Layout {
    /// # Panics
    /// If a mine is off the board.
    pub fn new(size: Size, mines: impl IntoIterator<Item = Cell>) -> Self {
        let mut layout = Self { mines: Grid::filled(size, false), numbers: Grid::filled(size, 0) };
        for mine in mines {
            assert!(size.contains(mine), "{mine:?} is off the board");
            layout.lay(mine);
        }
        layout
    }

    /// The layout that these options and this first cell give, on every platform.
    pub fn deal(options: Options, first: Cell) -> Self {
        // rand's `SmallRng` differs on wasm, and its `StdRng` between releases.
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(options.seed);
        let size = options.board.size();
        let clear = options.first_click.clear_cells(options.board, first);
        let allowed = size.area() - clear.len() as u32;
        let nth_allowed = |nth: u32| {
            let skip = |index, &clear: &Cell| index + u32::from(index >= size.index(clear));
            size.cell(clear.iter().fold(nth, skip))
        };

        // Floyd's sampling: uniform, with one draw for each mine however dense the board is.
        let mut layout = Self::new(size, []);
        for last in allowed - options.board.mines()..allowed {
            let drawn = nth_allowed(rng.random_range(0..=last));
            layout.lay(if layout.is_mine(drawn) { nth_allowed(last) } else { drawn });
        }
        layout
    }

    pub fn size(&self) -> Size {
        self.mines.size()
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mines[cell]
    }

    /// How many of the cell's neighbours are mines.
    pub fn number(&self, cell: Cell) -> u8 {
        self.numbers[cell]
    }

    /// Every mine, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        self.mines.iter().filter_map(|(cell, &mine)| mine.then_some(cell))
    }

    fn lay(&mut self, mine: Cell) {
        if !std::mem::replace(&mut self.mines[mine], true) {
            self.size().neighbors(mine).for_each(|neighbor| self.numbers[neighbor] += 1);
        }
    }
}

impl FirstClick {
    /// The cells that may hold no mine, in reading order.
    pub fn clear_cells(self, board: Board, first: Cell) -> Vec<Cell> {
        let block: Vec<_> = board.size().block(first).collect();
        match self {
            Self::Opening if block.len() as u32 <= board.safe_cells() => block,
            _ => vec![first],
        }
    }
}
