//! Positions as `.mine` text: a line `WxHxMINES`, and then a line for each row.

use super::{FileError, bytes::layout};
use crate::{
    record::Record,
    rules::{Board, Cell, Game, Grid, Layout, Mark, Seen, View},
};

pub struct Position {
    pub view: View,
    /// Empty if the file does not know them.
    pub mines: Vec<Cell>,
}

impl Position {
    pub(super) fn into_record(self) -> Result<Record, FileError> {
        if self.mines.is_empty() {
            return Err(FileError::MinesUnknown(self.view.into()));
        }
        Ok(Record::of_layout(self.checked_layout()?)?.showing(&self.view.cells))
    }

    /// Its mines, if they are as many as it says and fit every number.
    pub(super) fn checked_layout(&self) -> Result<Layout, FileError> {
        let layout = layout(self.view.board, self.mines.iter().copied())?;
        let is_wrong = |&cell: &Cell| {
            let shown = self.view.number(cell);
            shown.is_some_and(|shown| layout.is_mine(cell) || shown != layout.number(cell))
        };
        let wrong = layout.size().cells().find(is_wrong);
        wrong.map_or(Ok(layout), |cell| Err(FileError::WrongNumber(cell)))
    }

    /// After a loss, JSMinesweeper writes `?` for each mine without a flag. Elsewhere it is only a
    /// covered cell, so those and the flags are taken for the mines only if they fit.
    fn with_questioned_mines(mut self, questioned: Vec<Cell>) -> Self {
        if self.mines.is_empty() && !questioned.is_empty() {
            let flags = self.view.board.size().cells().filter(|&cell| self.view.is_flagged(cell));
            self.mines = flags.chain(questioned).collect();
            if self.checked_layout().is_err() {
                self.mines.clear();
            }
        }
        self
    }
}

/// A text that has no header within this many lines is not a position.
const MOST_TITLE_LINES: usize = 200;

/// Takes text a line at a time, so that a position can be answered as soon as it is whole.
#[derive(Default)]
pub struct Reader {
    line: usize,
    /// The board whose rows are being read.
    board: Option<Board>,
    cells: Vec<Seen>,
    mines: Vec<Cell>,
    questioned: Vec<Cell>,
    /// The width of the last whole position.
    last_width: Option<usize>,
    /// The first line of the text that was not a header.
    title_line: Option<usize>,
    /// The last line's number and width, if it was outside a position and could be a row.
    stray_row: Option<(usize, usize)>,
}

impl Reader {
    pub fn feed(&mut self, line: &str) -> Result<Option<Position>, FileError> {
        self.line += 1;
        // Files that were joined have a byte-order mark at each start.
        let text = line.replace(|c: char| c.is_whitespace() || c == '\u{feff}', "");
        // Mail and chat put these around what they quote.
        let text = text.trim_matches(['>', '"', '“', '”', '`']);
        match self.board {
            _ if text.is_empty() => Ok(None),
            Some(board) => self.read_row(text, board),
            None => self.read_header(text).map(|()| None),
        }
    }

    /// Checks that the text ended between positions, and had one.
    pub fn finish(&self) -> Result<(), FileError> {
        match (self.board.map(Board::size), self.title_line) {
            (Some(size), _) => {
                let found = self.cells.len() / usize::from(size.width);
                Err(FileError::MissingRows { height: size.height, found })
            }
            _ if self.has_begun() => Ok(()),
            (None, Some(line)) => Err(FileError::NoHeader { line }),
            (None, None) => Err(FileError::Empty),
        }
    }

    /// Whether the text has had a header.
    pub fn has_begun(&self) -> bool {
        self.board.is_some() || self.last_width.is_some()
    }

    fn read_header(&mut self, text: &str) -> Result<(), FileError> {
        let fields: Vec<_> = text.splitn(4, ['x', 'X', '×']).collect();
        let is_number = |field: &&str| !field.is_empty() && field.chars().all(char::is_numeric);
        match fields[..] {
            [width, height, mines] if fields.iter().all(is_number) => {
                self.board = Some(Board::parse(width, height, mines)?);
                Ok(())
            }
            _ => self.skip_remark(text),
        }
    }

    /// Titles and remarks are passed over, but never rows: they would be missing from a position.
    fn skip_remark(&mut self, text: &str) -> Result<(), FileError> {
        let line = self.line;
        let title_line = *self.title_line.get_or_insert(line);
        if !self.has_begun() && line > title_line + MOST_TITLE_LINES {
            return Err(FileError::NoHeader { line: title_line });
        }
        let previous = self.stray_row.take();
        if !text.chars().all(|c| symbol(c).is_some()) {
            return Ok(());
        }
        let width = text.chars().count();
        match previous {
            _ if self.last_width.is_some_and(|last| last.abs_diff(width) <= 1) => {
                Err(FileError::ExtraRow { line })
            }
            Some((line, other)) if other == width => Err(FileError::NoHeader { line }),
            _ => {
                self.stray_row = Some((line, width));
                Ok(())
            }
        }
    }

    fn read_row(&mut self, text: &str, board: Board) -> Result<Option<Position>, FileError> {
        let (line, size, found) = (self.line, board.size(), text.chars().count());
        if let Some(symbol) = text.chars().find(|&c| symbol(c).is_none()) {
            return Err(FileError::Symbol { line, symbol });
        } else if found != usize::from(size.width) {
            return Err(FileError::RowLength { line, width: size.width, found });
        }
        for character in text.chars() {
            let cell = size.cell(self.cells.len() as u32);
            match character {
                'm' | 'M' => self.mines.push(cell),
                '?' | '？' => self.questioned.push(cell),
                _ => {}
            }
            self.cells.extend(symbol(character));
        }
        if self.cells.len() < size.area() as usize {
            return Ok(None);
        }
        let next = Self { line, last_width: Some(found), ..Self::default() };
        let Self { cells, mines, questioned, .. } = std::mem::replace(self, next);
        let view = View { board, cells: Grid::from_rows(size, cells) };
        Ok(Some(Position { view, mines }.with_questioned_mines(questioned)))
    }
}

/// What the player sees.
fn symbol(symbol: char) -> Option<Seen> {
    Some(match symbol {
        '0'..='8' => Seen::Number(symbol as u8 - b'0'),
        'H' | 'h' | 'm' | '?' | '？' => Seen::Covered,
        'F' | 'f' | 'M' => Seen::Flag,
        _ => return None,
    })
}

/// The lines of a text, whether they end in LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// Reads a position that knows its mines, to be played.
pub fn read(text: &str) -> Result<Record, FileError> {
    let (mut reader, mut found) = (Reader::default(), None);
    for line in lines(text) {
        if let Some(position) = reader.feed(line)?
            && found.replace(position).is_some()
        {
            return Err(FileError::SeveralGames);
        }
    }
    reader.finish()?;
    found.ok_or(FileError::Empty)?.into_record()
}

/// A mine that was hit is written as covered.
pub fn write(game: &Game) -> Result<String, FileError> {
    let (layout, size) = (game.layout().ok_or(FileError::NotDealt)?, game.size());
    let mut text = format!("{}x{}x{}\n", size.width, size.height, game.options().board.mines());
    for cell in size.cells() {
        text.push(
            match (game.number(cell), game.mark(cell) == Some(Mark::Flag), layout.is_mine(cell)) {
                (Some(number), ..) => char::from(b'0' + number),
                (None, true, true) => 'M',
                (None, true, false) => 'F',
                (None, false, true) => 'm',
                (None, false, false) => 'H',
            },
        );
        if cell.x + 1 == size.width {
            text.push('\n');
        }
    }
    Ok(text)
}
