//! Where the mines are, and the numbers that follow from that.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Board, BoardError, Cell, FirstClick, Grid, Options, Size};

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
            layout.set_mine(mine, true);
        }
        layout
    }

    /// A uniform draw that is the same on every platform. No-guess boards are the generator's job.
    pub fn deal(options: Options, first: Cell) -> Self {
        let mut layout = Self::new(options.board.size(), []);
        layout.deal_in_steps(options, first).for_each(drop);
        layout
    }

    /// [`Self::deal`] onto this layout, which must be empty. Each item taken lays one mine.
    pub fn deal_in_steps(&mut self, options: Options, first: Cell) -> impl Iterator<Item = ()> {
        // rand's `SmallRng` differs on wasm, and its `StdRng` between releases.
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(options.seed);
        let size = options.board.size();
        let clear = options.first_click.clear_cells(options.board, first);
        let allowed = size.area() - clear.len() as u32;
        let nth_allowed = move |nth: u32| {
            let skip = |index, &clear: &Cell| index + u32::from(index >= size.index(clear));
            size.cell(clear.iter().fold(nth, skip))
        };

        // Floyd's sampling: uniform, with one draw for each mine however dense the board is.
        (allowed - options.board.mines()..allowed).map(move |last| {
            let drawn = nth_allowed(rng.random_range(0..=last));
            self.set_mine(if self.is_mine(drawn) { nth_allowed(last) } else { drawn }, true);
        })
    }

    pub fn size(&self) -> Size {
        self.mines.size()
    }

    pub fn board(&self) -> Result<Board, BoardError> {
        let Size { width, height } = self.size();
        Board::new(width.into(), height.into(), self.mines().count() as u32)
    }

    /// What each cell shows when it is opened, in reading order; `None` for a mine.
    pub fn shown_numbers(&self) -> impl Iterator<Item = Option<u8>> {
        let cells = self.mines.values().iter().zip(self.numbers.values());
        cells.map(|(&mine, &number)| (!mine).then_some(number))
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
        let indices = (0..).zip(self.mines.values()).filter(|&(_, &mine)| mine);
        indices.map(|(index, _)| self.size().cell(index))
    }

    /// Lays or removes a mine, and says whether that changed the cell.
    pub fn set_mine(&mut self, cell: Cell, mine: bool) -> bool {
        if self.mines[cell] == mine {
            return false;
        }
        self.mines[cell] = mine;
        let change = if mine { 1 } else { -1 };
        self.size().neighbors(cell).for_each(|neighbor| {
            self.numbers[neighbor] = self.numbers[neighbor].wrapping_add_signed(change);
        });
        true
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
