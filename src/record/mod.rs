//! The record of a game: its options, its mines and its timed events. A save, a replay and undo are
//! all this one type, and every position of the game follows from it.

mod daily;
pub mod drill;
mod hesitation;
pub mod history;
pub mod learning;
mod patterns;
mod redeal;
pub mod review;
mod setup;
mod source;
mod stats;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

pub use daily::Daily;
pub use hesitation::Hesitation;
pub use patterns::patterns_needed;
use rand::{TryRng, rngs::SysRng};
use serde::{Deserialize, Serialize};
pub use source::Source;
pub use stats::{Breakdown, GameStats, Tally, human_zini, zini};

use crate::{
    rules::{Button, Cell, Game, Layout, Move, Options},
    solver::Fact,
};

/// Above what the largest board takes to clear by hand.
pub const MOST_EVENTS: usize = 8_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// Tells this record from every other, even from another copy of the same deal.
    pub id: u64,
    /// Identifies the laying of its mines. Undo, a repeat and another window's copy all keep it.
    pub deal: u64,
    /// When the mines were laid, in seconds since 1970.
    pub started: i64,
    /// When the player ended it, in milliseconds since 1970. Version 1 did not store that.
    pub ended: Option<i64>,
    pub options: Options,
    pub origin: Origin,
    /// `None` unless another program recorded it.
    pub source: Option<Source>,
    /// The latest mines, if a guess has moved them. Every move plays out on them as it did.
    pub layout: Option<Arc<Layout>>,
    /// The mines of a no-guess board, while a strict loss has others in their place.
    pub dealt: Option<Arc<Layout>>,
    /// Under fair or strict guesses, the cells whose numbers undo has covered.
    pub covered_again: BTreeSet<Cell>,
    pub events: Vec<Timed>,
    /// The player's notes. They are no moves, so neither the rules nor undo know of them.
    pub pencil: BTreeMap<Cell, Fact>,
    /// How many of the first events only set up the position that the player was given.
    pub given: usize,
    /// The player had help: a hint, the odds, undo, a second start, or a copy before the end.
    pub assisted: bool,
    /// The clock's latest reading, which may be later than the last event.
    pub clock_ms: u32,
}

/// Where a board came from. Only a fresh one counts in the statistics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    #[default]
    Fresh,
    /// It was played to an end before, or may have been: its seed was chosen.
    Repeated,
    /// From a file or a code.
    Imported,
    /// A daily board of this day, counted from 1970.
    Daily(i32),
    /// The same, begun after its day. A win does not mend the streak.
    PastDaily(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timed {
    /// The game's clock.
    pub ms: u32,
    pub event: GameEvent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEvent {
    /// A click, even one that changed nothing.
    Move(Move),
    /// A left click off the board.
    Miss,
    /// `None` off the board.
    Pointer(Option<Point>),
    /// A press comes before the move that it makes, and a release after it.
    Press(Button),
    Release(Button),
}

/// A place on the board, in fractions of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: u16,
    pub y: u16,
}

impl Point {
    pub const PER_CELL: u16 = 32;

    pub fn middle_of(cell: Cell) -> Self {
        let middle = |at: u16| at * Self::PER_CELL + Self::PER_CELL / 2;
        Self { x: middle(cell.x), y: middle(cell.y) }
    }

    pub fn cell(self) -> Cell {
        Cell::new(self.x / Self::PER_CELL, self.y / Self::PER_CELL)
    }
}

/// A random number from the system, for seeds and ids.
pub fn random() -> u64 {
    SysRng.try_next_u64().expect("the system has entropy")
}

impl Record {
    pub fn new(options: Options) -> Self {
        Self { options, ..Self::default() }
    }

    /// Marks a record as coming from a file or a code, whatever origin and deal it claims.
    #[must_use]
    pub fn imported(self) -> Self {
        Self { origin: Origin::Imported, deal: 0, ..self }
    }

    /// The game before any event.
    pub fn start(&self) -> Game {
        Game::on(self.options, self.layout.clone())
    }

    /// Each move, with its place among the events.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = (usize, Move)> {
        self.events.iter().enumerate().filter_map(|(index, timed)| match timed.event {
            GameEvent::Move(action) => Some((index, action)),
            _ => None,
        })
    }

    /// The player's own moves.
    pub fn own_moves(&self) -> impl DoubleEndedIterator<Item = (usize, Move)> {
        self.moves().filter(|&(index, _)| index >= self.given)
    }

    pub fn has_own_moves(&self) -> bool {
        self.moves().next_back().is_some_and(|(index, _)| index >= self.given)
    }

    /// Whether the player has moved or pencilled.
    pub fn has_own_work(&self) -> bool {
        self.has_own_moves() || !self.pencil.is_empty()
    }

    /// Whether its moves begin with all those of `earlier`.
    pub fn goes_on_from(&self, earlier: &Self) -> bool {
        let mut moves = self.moves().map(|(_, action)| action);
        earlier.moves().all(|(_, action)| moves.next() == Some(action))
    }

    /// The game after this many events.
    pub fn game_after(&self, events: usize) -> Game {
        let mut game = self.start();
        for (_, action) in self.moves().take_while(|&(index, _)| index < events) {
            game.play(action);
        }
        game
    }

    pub fn game(&self) -> Game {
        self.game_after(self.events.len())
    }

    /// The time of the last move.
    pub fn duration_ms(&self) -> u32 {
        self.moves().next_back().map_or(0, |(index, _)| self.events[index].ms)
    }

    /// The cell that started the game, unless it was a mine.
    pub fn safe_start(&self) -> Option<Cell> {
        let (layout, (_, cell)) = self.layout.as_ref().zip(self.first_open())?;
        (!layout.is_mine(cell)).then_some(cell)
    }

    /// The move that started the game.
    pub fn first_open(&self) -> Option<(usize, Cell)> {
        let mut game = Game::new(self.options);
        self.moves().find_map(|(index, action)| match action {
            Move::Mark(..) => {
                game.play(action);
                None
            }
            _ => game.would_open(action).pop().map(|cell| (index, cell)),
        })
    }
}
