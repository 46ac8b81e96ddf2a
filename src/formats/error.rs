//! Why a file or a code cannot be read or written, in words for the player.

use std::{fmt, io};

use crate::{
    record::MOST_EVENTS,
    rules::{BoardError, Cell, Grid, MAX_SIDE, Seen, View},
    support::i18n::{Language, Translator, can_draw},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    System(String),
    /// A replay that the history lists is not stored.
    Gone,
    Empty,
    TooLarge(usize),
    TooManyEvents,
    Foreign,
    /// It is not in the format that its extension names.
    NotA(&'static str),
    Cut,
    Damaged,
    Newer,
    Version {
        format: &'static str,
        found: u16,
        known: &'static str,
    },
    UnknownClone,
    Board(BoardError),
    MineOffBoard,
    MineTwice(Cell),
    MineCount {
        stated: u32,
        found: u32,
    },
    NoHeader {
        line: usize,
    },
    RowLength {
        line: usize,
        width: u16,
        found: usize,
    },
    Symbol {
        line: usize,
        symbol: char,
    },
    NoCell {
        line: usize,
        symbol: String,
    },
    NoArray {
        line: usize,
    },
    /// The line with this key is missing, or has no usable number.
    BadField(&'static str),
    LinkLength {
        needed: usize,
        found: usize,
    },
    ExtraRow {
        line: usize,
    },
    MissingRows {
        height: u16,
        found: usize,
    },
    WrongNumber(Cell),
    /// It is a position, which only the window can play, on mines that it draws.
    MinesUnknown(Box<View>),
    /// It is such a position, and does not even say how many mines it has.
    CountUnknown(Box<Grid<Seen>>),
    SeveralGames,
    MistypedCode,
    /// The game has no mines to write yet.
    NotDealt,
    /// This format needs a game in which a cell was opened.
    NotPlayed(&'static str),
    TooBigFor {
        format: &'static str,
        most: u16,
    },
    Unwritable,
    /// An export would have no games.
    NoGames,
    /// An export would replace a backup that has this many games, replays or drills which it lacks.
    WouldLose(usize),
    /// A table would replace one that has this many rows more, and stored files are damaged.
    FewerRows(usize),
}

impl FileError {
    pub fn message(&self, words: &Translator) -> String {
        let place = |Cell { x, y }| ("place", format!("({x}, {y})").into());
        match *self {
            Self::System(ref cause) => cause.clone(),
            Self::Gone => words.get("file-gone"),
            Self::Empty => words.get("file-empty"),
            Self::TooLarge(most) => words.with("file-too-large", [("most", (most >> 20).into())]),
            Self::TooManyEvents => {
                words.with("file-too-many-events", [("most", MOST_EVENTS.into())])
            }
            Self::Foreign => words.get("file-foreign"),
            Self::NotA(format) => words.with("file-not-a", [("format", format.into())]),
            Self::Cut => words.get("file-cut"),
            Self::Damaged => words.get("file-damaged"),
            Self::Newer => words.get("file-newer"),
            Self::Version { format, found, known } => words.with(
                "file-version",
                [("format", format.into()), ("found", found.into()), ("known", known.into())],
            ),
            Self::UnknownClone => words.get("file-unknown-clone"),
            Self::Board(BoardError::Mines { most }) => {
                words.with("file-mines", [("most", most.into())])
            }
            Self::Board(_) => words.with("file-size", [("most", MAX_SIDE.into())]),
            Self::MineOffBoard => words.get("file-mine-off-board"),
            Self::MineTwice(cell) => words.with("file-mine-twice", [place(cell)]),
            Self::MineCount { stated, found } => {
                words.with("file-mine-count", [("stated", stated.into()), ("found", found.into())])
            }
            Self::NoHeader { line } => words.with("file-no-header", [("line", line.into())]),
            Self::RowLength { line, width, found } => words.with(
                "file-row-length",
                [("line", line.into()), ("width", width.into()), ("found", found.into())],
            ),
            Self::Symbol { line, symbol } => words.with(
                "file-symbol",
                [("line", line.into()), ("symbol", quoted(&symbol.to_string()).into())],
            ),
            Self::NoCell { line, ref symbol } => words
                .with("file-no-cell", [("line", line.into()), ("symbol", quoted(symbol).into())]),
            Self::NoArray { line } => words.with("file-no-array", [("line", line.into())]),
            Self::BadField(key) => words.with("file-bad-field", [("key", key.into())]),
            Self::LinkLength { needed, found } => {
                words.with("file-link-length", [("needed", needed.into()), ("found", found.into())])
            }
            Self::ExtraRow { line } => words.with("file-extra-row", [("line", line.into())]),
            Self::MissingRows { height, found } => words
                .with("file-missing-rows", [("height", height.into()), ("found", found.into())]),
            Self::WrongNumber(cell) => words.with("file-wrong-number", [place(cell)]),
            Self::MinesUnknown(_) => words.get("file-mines-unknown"),
            Self::CountUnknown(_) => words.get("file-count-unknown"),
            Self::SeveralGames => words.get("file-several-games"),
            Self::MistypedCode => words.get("file-mistyped-code"),
            Self::NotDealt => words.get("file-not-dealt"),
            Self::NotPlayed(format) => words.with("file-not-played", [("format", format.into())]),
            Self::TooBigFor { format, most } => {
                words.with("file-too-big-for", [("format", format.into()), ("most", most.into())])
            }
            Self::Unwritable => words.get("file-unwritable"),
            Self::NoGames => words.get("file-no-games"),
            Self::WouldLose(count) => words.with("file-would-lose", [("count", count.into())]),
            Self::FewerRows(count) => words.with("file-fewer-rows", [("count", count.into())]),
        }
    }
}

/// A symbol that the game's font lacks is given by its number.
fn quoted(symbol: &str) -> String {
    match symbol.chars().find(|&c| !can_draw(c)) {
        Some(other) => format!("U+{:04X}", u32::from(other)),
        None => format!("'{symbol}'"),
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message(&Translator::new(Language::default())))
    }
}

impl std::error::Error for FileError {}

impl From<BoardError> for FileError {
    fn from(error: BoardError) -> Self {
        Self::Board(error)
    }
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        Self::System(error.to_string())
    }
}
