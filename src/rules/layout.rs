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
        draw_mines(options, first, |mine| layout.set_mine(mine, true)).for_each(drop);
        layout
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

/// The mines of [`Layout::deal`]: each item taken lays one. `lay` says whether the cell was free.
pub fn draw_mines(
    options: Options,
    first: Cell,
    mut lay: impl FnMut(Cell) -> bool,
) -> impl Iterator<Item = ()> {
    // rand's `SmallRng` differs on wasm, and its `StdRng` between releases.
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(options.seed);
    let size = options.board.size();
    let clear = options.first_click.clear_cells(options.board, first);
    let clear: Vec<_> = clear.into_iter().map(|cell| size.index(cell)).collect();
    let allowed = size.area() - clear.len() as u32;
    let nth_allowed = move |nth: u32| {
        size.cell(clear.iter().fold(nth, |index, &clear| index + u32::from(index >= clear)))
    };

    // Floyd's sampling: uniform, with one draw for each mine however dense the board is.
    (allowed - options.board.mines()..allowed).map(move |last| {
        if !lay(nth_allowed(rng.random_range(0..=last))) {
            lay(nth_allowed(last));
        }
    })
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
