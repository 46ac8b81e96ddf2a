//! The tutorial's board, and what each step asks for.
//!
//! ```text
//! . . . * * .     The first click opens all that has a digit.
//! . * 2 2 2 1
//! . 1 1 0 0 0
//! . 1 0 0 0 0
//! * 1 0 0 0 0
//! . 1 0 0 0 0
//! ```

use crate::{
    record::{Origin, Record},
    rules::{Cell, Ending, Game, Layout, Mark, Move, Size, Status},
    solver::explanation::{Area, Page, PageWriter, Shade, Voice},
};

const SIZE: Size = Size::new(6, 6);
const MINES: [Cell; 4] = [FIRST_MINE, Cell::new(3, 0), Cell::new(4, 0), Cell::new(0, 4)];
/// The keyboard's cursor starts here too.
pub(super) const START: Cell = Cell::new(3, 3);
const CORNER: Cell = Cell::new(2, 2);
const FIRST_MINE: Cell = Cell::new(1, 1);
const CHORDED: Cell = Cell::new(1, 2);
const BESIDE_CHORDED: [Cell; 3] = [Cell::new(0, 1), Cell::new(0, 2), Cell::new(0, 3)];
const DEDUCED_FROM: [Cell; 2] = [Cell::new(1, 3), Cell::new(1, 4)];
const DEDUCED: Cell = Cell::new(0, 5);

pub(super) fn record(ending: Ending) -> Record {
    let mut record = Record::of_layout(Layout::new(SIZE, MINES)).expect("the board is valid");
    (record.options.ending, record.origin) = (ending, Origin::Repeated);
    record
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    Open,
    Read,
    Flag,
    Chord,
    Deduce,
    Finish,
    Won,
}

impl Step {
    pub const COUNT: usize = Self::Won as usize + 1;

    /// The first that is not done. It follows from the board, so no order of moves can lose the thread.
    pub fn of(game: &Game, has_read: bool) -> Self {
        match game.status() {
            Status::Ready => Self::Open,
            Status::Won | Status::Lost(_) => Self::Won,
            _ if !has_read => Self::Read,
            _ if game.is_open(DEDUCED) => Self::Finish,
            _ if game.mark(FIRST_MINE) != Some(Mark::Flag) => Self::Flag,
            _ if BESIDE_CHORDED.iter().all(|&cell| game.is_open(cell)) => Self::Deduce,
            _ => Self::Chord,
        }
    }

    /// Whether this move would open the cell to be deduced before its step has come.
    pub fn skips_deduction(self, game: &Game, action: Move) -> bool {
        let mut after = game.clone();
        matches!(self, Self::Flag | Self::Chord) && after.play(action) && after.is_open(DEDUCED)
    }

    /// The cell that it asks about.
    pub fn answer(self, game: &Game) -> Option<Cell> {
        match self {
            Self::Read | Self::Flag => Some(FIRST_MINE),
            Self::Chord => BESIDE_CHORDED.into_iter().find(|&cell| !game.is_open(cell)),
            Self::Deduce => Some(DEDUCED),
            Self::Open | Self::Finish | Self::Won => None,
        }
    }

    pub fn page(self, game: &Game, voice: Voice) -> Page {
        let view = game.view();
        let mut page = PageWriter::new(&view, voice);
        let pointer = page.pointer();
        match self {
            Self::Open => {
                let cell = page.cells(Shade::Blue, &[START], None);
                page.say("tutorial-open", [("cell", cell), pointer]);
            }
            Self::Read => {
                page.frame(Area { from: FIRST_MINE, to: START });
                let number = page.ringed(CORNER, false);
                page.say("tutorial-read", [("number", number), pointer]);
            }
            Self::Flag => {
                let (number, cell) =
                    (page.ringed(CORNER, false), page.cells(Shade::Yellow, &[FIRST_MINE], None));
                page.say("tutorial-flag", [("number", number), ("cell", cell), pointer]);
            }
            Self::Chord => {
                let covered: Vec<_> =
                    BESIDE_CHORDED.into_iter().filter(|&it| !game.is_open(it)).collect();
                let (number, cells) =
                    (page.ringed(CHORDED, false), page.cells(Shade::Blue, &covered, None));
                page.say("tutorial-chord", [("number", number), ("cells", cells), pointer]);
            }
            Self::Deduce => {
                let (first, second) =
                    (page.ringed(DEDUCED_FROM[0], false), page.ringed(DEDUCED_FROM[1], true));
                page.say("tutorial-deduce", [("first", first), ("second", second)]);
            }
            Self::Finish => page.say("tutorial-finish", [pointer]),
            Self::Won if game.options().ending == Ending::LastFlag => {
                page.say("tutorial-won-last-flag", [])
            }
            Self::Won => page.say("tutorial-won", []),
        }
        let mut page = page.turn();
        page.drawing.extent = Area::around(SIZE.cells());
        page
    }
}
