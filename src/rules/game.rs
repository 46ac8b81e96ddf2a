//! One game: the moves that change it, and how it ends.

use std::sync::Arc;

use super::{Cell, Ending, Grid, Layout, Options, Seen, Size, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Open(Cell),
    /// Opens the unflagged neighbours of a number that has all its flags.
    Chord(Cell),
    Mark(Cell, Mark),
}

impl Move {
    pub fn cell(self) -> Cell {
        let (Self::Open(cell) | Self::Chord(cell) | Self::Mark(cell, _)) = self;
        cell
    }
}

/// What the player has put on a covered cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Blank,
    Flag,
    Question,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    /// No cell is open yet.
    #[default]
    Ready,
    Playing,
    Won,
    Lost(Loss),
}

impl Status {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    OpenedMine(Cell),
    /// A chord beside a wrong flag opened this mine.
    ChordedMine(Cell),
    /// The last flag was placed with this many flags on safe cells.
    WrongFlags(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    options: Options,
    layout: Option<Arc<Layout>>,
    /// `None` for an open cell.
    marks: Grid<Option<Mark>>,
    status: Status,
    flags: u32,
    safe_opened: u32,
}

impl Game {
    /// A game whose mines are laid at the first open.
    pub fn new(options: Options) -> Self {
        Self {
            options,
            layout: None,
            marks: Grid::filled(options.board.size(), Some(Mark::Blank)),
            status: Status::Ready,
            flags: 0,
            safe_opened: 0,
        }
    }

    /// A game on known mines, if there are any. Its first open is then not protected.
    pub fn on(options: Options, layout: Option<Arc<Layout>>) -> Self {
        Self { layout, ..Self::new(options) }
    }

    /// Gives the game the generator's mines, unless it has mines already.
    pub fn lay(&mut self, layout: Arc<Layout>) {
        self.layout.get_or_insert(layout);
    }

    /// Swaps the mines for others, which must fit every open number.
    pub fn lay_again(&mut self, layout: Arc<Layout>) {
        self.layout = Some(layout);
    }

    /// The cells that a move opens at once, before any flood.
    pub fn would_open(&self, action: Move) -> Vec<Cell> {
        let cells: Vec<_> = match action {
            _ if self.status.is_over() || !self.size().contains(action.cell()) => Vec::new(),
            Move::Open(cell) => vec![cell],
            Move::Chord(cell) if self.number(cell) == Some(self.flags_around(cell)) => {
                self.size().neighbors(cell).collect()
            }
            Move::Chord(_) | Move::Mark(..) => Vec::new(),
        };
        cells.into_iter().filter(|&cell| self.can_open(cell)).collect()
    }

    /// The flags that a number calls for, if it has just as many covered neighbours as mines.
    ///
    /// They stop short of the flag that decides the game, which a double click would place unwarned.
    pub fn forced_flags(&self, cell: Cell) -> Vec<Move> {
        let Some(number) = self.number(cell) else { return Vec::new() };
        let covered: Vec<_> = self.size().neighbors(cell).filter(|&it| !self.is_open(it)).collect();
        let most = match (self.options.ending, self.mines_left()) {
            _ if covered.len() != usize::from(number) => 0,
            (Ending::LastFlag, left @ 1..) => left as usize - 1,
            _ => covered.len(),
        };
        let unflagged = covered.into_iter().filter(|&it| !self.is_flagged(it));
        unflagged.take(most).map(|it| Move::Mark(it, Mark::Flag)).collect()
    }

    /// Whether the generator has to deal the mines before this move can be made.
    pub fn awaits_dealing(&self, action: Move) -> bool {
        self.options.no_guess.is_some()
            && self.layout.is_none()
            && !self.would_open(action).is_empty()
    }

    pub fn options(&self) -> Options {
        self.options
    }

    pub fn size(&self) -> Size {
        self.marks.size()
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_deref()
    }

    /// The mark on each covered cell; `None` for an open one.
    pub fn marks(&self) -> &Grid<Option<Mark>> {
        &self.marks
    }

    /// What the solver may know. A mine that was hit counts as covered.
    pub fn view(&self) -> View {
        let seen = |mark: &Option<Mark>, number| match (mark, number) {
            (None, Some(number)) => Seen::Number(number),
            (Some(Mark::Flag), _) => Seen::Flag,
            _ => Seen::Covered,
        };
        let marks = self.marks.values().iter();
        let cells = match self.layout() {
            Some(layout) => {
                marks.zip(layout.shown_numbers()).map(|(mark, number)| seen(mark, number)).collect()
            }
            None => marks.map(|mark| seen(mark, None)).collect(),
        };
        View { board: self.options.board, cells: Grid::from_rows(self.size(), cells) }
    }

    /// The mark on a covered cell; `None` for an open one.
    pub fn mark(&self, cell: Cell) -> Option<Mark> {
        self.marks.get(cell).copied().flatten()
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.marks.get(cell) == Some(&None)
    }

    /// The number that an open, safe cell shows.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        let layout = self.layout()?;
        (self.is_open(cell) && !layout.is_mine(cell)).then(|| layout.number(cell))
    }

    /// How many safe cells are open.
    pub fn opened(&self) -> u32 {
        self.safe_opened
    }

    /// Mines minus flags.
    pub fn mines_left(&self) -> i32 {
        self.options.board.mines() as i32 - self.flags as i32
    }

    pub fn next_flag_decides(&self) -> bool {
        self.options.ending == Ending::LastFlag
            && self.status == Status::Playing
            && self.mines_left() == 1
    }

    pub(super) fn start(&mut self, first: Cell) -> Arc<Layout> {
        self.status = Status::Playing;
        let options = self.options;
        self.layout.get_or_insert_with(|| Arc::new(Layout::deal(options, first))).clone()
    }

    /// Opens the cells that a move opens at once. A mine among them loses the game.
    pub(super) fn open(&mut self, cells: &[Cell], action: Move) {
        for &cell in cells {
            self.marks[cell] = None;
            if self.is_mine(cell) {
                self.status = Status::Lost(match action {
                    Move::Chord(_) => Loss::ChordedMine(cell),
                    _ => Loss::OpenedMine(cell),
                });
            } else {
                self.safe_opened += 1;
            }
        }
    }

    /// Opens the cells around these zeros, and returns them.
    pub(super) fn spread(&mut self, zeros: &[Cell]) -> Vec<Cell> {
        let mut wave = Vec::new();
        for &zero in zeros {
            self.size().block(zero).for_each(|neighbor| {
                if self.can_open(neighbor) {
                    self.marks[neighbor] = None;
                    wave.push(neighbor);
                }
            });
        }
        self.safe_opened += wave.len() as u32;
        wave
    }

    /// Wins the game if every safe cell is open, and returns the mines that this flags.
    pub(super) fn check_win(&mut self) -> Vec<Cell> {
        if self.status != Status::Playing || self.safe_opened < self.options.board.safe_cells() {
            return Vec::new();
        }
        self.status = Status::Won;
        let unflagged: Vec<_> = self.size().cells().filter(|&cell| self.can_open(cell)).collect();
        for &mine in &unflagged {
            self.set_mark(mine, Mark::Flag);
        }
        unflagged
    }

    /// The player's mark, which may be the flag that ends the game. Says whether it changed the cell.
    pub(super) fn put_mark(&mut self, cell: Cell, mark: Mark) -> bool {
        if self.status.is_over() || self.mark(cell).is_none_or(|old| old == mark) {
            return false;
        }
        if mark == Mark::Flag && self.next_flag_decides() {
            self.status = self.judge_flags(cell);
        }
        self.set_mark(cell, mark);
        true
    }

    fn set_mark(&mut self, cell: Cell, mark: Mark) {
        if self.is_flagged(cell) {
            self.flags -= 1;
        }
        if mark == Mark::Flag {
            self.flags += 1;
        }
        self.marks[cell] = Some(mark);
    }

    fn judge_flags(&self, last: Cell) -> Status {
        let flags = self.size().cells().filter(|&cell| cell == last || self.is_flagged(cell));
        match flags.filter(|&cell| !self.is_mine(cell)).count() as u32 {
            0 => Status::Won,
            wrong => Status::Lost(Loss::WrongFlags(wrong)),
        }
    }

    fn flags_around(&self, cell: Cell) -> u8 {
        self.size().neighbors(cell).filter(|&neighbor| self.is_flagged(neighbor)).count() as u8
    }

    fn can_open(&self, cell: Cell) -> bool {
        matches!(self.marks[cell], Some(Mark::Blank | Mark::Question))
    }

    fn is_flagged(&self, cell: Cell) -> bool {
        self.marks[cell] == Some(Mark::Flag)
    }

    fn is_mine(&self, cell: Cell) -> bool {
        self.layout().is_some_and(|layout| layout.is_mine(cell))
    }
}
