//! What a player chooses before a game, and the limits on it.

use std::ops::RangeInclusive;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::Size;

pub const MAX_SIDE: u32 = 1000;

/// Everything that a game keeps from its start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Options {
    pub board: Board,
    pub first_click: FirstClick,
    pub ending: Ending,
    pub no_guess: Option<Logic>,
    #[serde(default)]
    pub guesses: Guesses,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum FirstClick {
    /// The cell and its neighbours are clear, where the mines leave room
    #[default]
    Opening,
    /// Only the cell itself is clear
    Safe,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// The flag that brings the counter to 0 wins or loses the game.
    #[default]
    LastFlag,
    /// Flags never end a game.
    Classic,
}

/// What becomes of a guess. It is forced while no covered cell is proved safe, and otherwise needless.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Guesses {
    /// Every guess goes as the mines lie
    #[default]
    Luck,
    /// A forced guess is always safe
    Fair,
    /// A forced guess is always safe, and a needless one is always a mine
    Strict,
}

impl Guesses {
    /// A guess is judged within its click, which on a larger board would take too long.
    pub const MOST_CELLS: u32 = 100 * 100;

    pub fn suits(self, board: Board) -> bool {
        self == Self::Luck || board.size().area() <= Self::MOST_CELLS
    }
}

/// The hardest step that a no-guess board needs.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    ValueEnum,
)]
#[serde(rename_all = "kebab-case")]
pub enum Logic {
    /// Whatever the board happens to need
    #[default]
    Any,
    /// One number at a time
    Single,
    /// Two numbers together
    Pairs,
    /// Three or more numbers, or the count of mines
    Deep,
    /// Three or more numbers, again and again
    Hard,
}

impl Logic {
    /// Whether a board with this hardest step is what was asked for.
    pub fn is_met_by(self, hardest: Self) -> bool {
        self == Self::Any || self == hardest
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Level {
    /// 10x10, 10 mines
    Beginner,
    /// 9x9, 10 mines
    #[value(name = "beginner-9x9")]
    Beginner9x9,
    /// 8x8, 10 mines
    #[value(name = "beginner-8x8")]
    Beginner8x8,
    /// 16x16, 40 mines
    Intermediate,
    /// 30x16, 99 mines
    Expert,
}

impl Level {
    pub const MAIN: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];
    /// The Beginners of other programs, on which speed players compare their times.
    pub const SMALL: [Self; 2] = [Self::Beginner9x9, Self::Beginner8x8];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::MAIN.into_iter().chain(Self::SMALL)
    }

    pub const fn board(self) -> Board {
        let (size, mines) = match self {
            Self::Beginner => (Size::new(10, 10), 10),
            Self::Beginner9x9 => (Size::new(9, 9), 10),
            Self::Beginner8x8 => (Size::new(8, 8), 10),
            Self::Intermediate => (Size::new(16, 16), 40),
            Self::Expert => (Size::new(30, 16), 99),
        };
        Board { size, mines }
    }
}

/// A size and a mine count that can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked", into = "Unchecked")]
pub struct Board {
    size: Size,
    mines: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("the width must be a whole number from 1 to {MAX_SIDE}")]
    Width,
    #[error("the height must be a whole number from 1 to {MAX_SIDE}")]
    Height,
    #[error("a board needs at least 2 cells")]
    OneCell,
    #[error("the mine count must be a whole number from 1 to {most} on a board of this size")]
    Mines { most: u32 },
}

impl Board {
    pub const SIDES: RangeInclusive<u32> = 1..=MAX_SIDE;

    pub fn new(width: u32, height: u32, mines: u32) -> Result<Self, BoardError> {
        let size = Self::check_size(width, height)?;
        let most = size.area() - 1;
        if !(1..=most).contains(&mines) {
            return Err(BoardError::Mines { most });
        }
        Ok(Self { size, mines })
    }

    pub fn check_size(width: u32, height: u32) -> Result<Size, BoardError> {
        if !Self::SIDES.contains(&width) {
            Err(BoardError::Width)
        } else if !Self::SIDES.contains(&height) {
            Err(BoardError::Height)
        } else if width * height < 2 {
            Err(BoardError::OneCell)
        } else {
            Ok(Size::new(width as u16, height as u16))
        }
    }

    /// Reads a board as a person typed it.
    pub fn parse(width: &str, height: &str, mines: &str) -> Result<Self, BoardError> {
        // 0 is outside every range, so text that is no number gets the message with the range.
        let [width, height, mines] = [width, height, mines].map(|n| parse_number(n).unwrap_or(0));
        Self::new(width, height, mines)
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn mines(self) -> u32 {
        self.mines
    }

    pub fn safe_cells(self) -> u32 {
        self.size.area() - self.mines
    }

    /// The share of cells that hold a mine.
    pub fn density(self) -> f64 {
        f64::from(self.mines) / f64::from(self.size.area())
    }

    pub fn level(self) -> Option<Level> {
        Level::all().find(|level| level.board() == self)
    }
}

impl Default for Board {
    fn default() -> Self {
        Level::Beginner.board()
    }
}

/// Reads a whole number, with any spaces around it and in the full-width digits of Chinese input.
pub fn parse_number(text: &str) -> Option<u32> {
    let narrow = |c: char| match c {
        '０'..='９' => char::from(b'0' + (c as u32 - '０' as u32) as u8),
        _ => c,
    };
    text.trim().chars().map(narrow).collect::<String>().parse().ok()
}

#[derive(Serialize, Deserialize)]
struct Unchecked {
    width: u32,
    height: u32,
    mines: u32,
}

impl TryFrom<Unchecked> for Board {
    type Error = BoardError;

    fn try_from(board: Unchecked) -> Result<Self, BoardError> {
        Self::new(board.width, board.height, board.mines)
    }
}

impl From<Board> for Unchecked {
    fn from(Board { size, mines }: Board) -> Self {
        Self { width: size.width.into(), height: size.height.into(), mines }
    }
}
