//! Positions as `.mine` text: a line `WxHxMINES`, and then a line for each row.

use super::{FileError, bytes::layout};
use crate::{
    record::Record,
    rules::{Board, Cell, Game, Grid, Mark, Seen, View},
};

pub struct Position {
    pub view: View,
    /// Empty if the file does not know them.
    pub mines: Vec<Cell>,
}

/// Takes text a line at a time, so that a position can be answered as soon as it is whole.
#[derive(Default)]
pub struct Reader {
    line: usize,
    positions: usize,
    board: Option<Board>,
    cells: Vec<Seen>,
    mines: Vec<Cell>,
}

impl Reader {
    pub fn feed(&mut self, line: &str) -> Result<Option<Position>, FileError> {
        self.line += 1;
        // Files that were joined have a byte-order mark at each start.
        let text = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        match self.board {
            _ if text.is_empty() => Ok(None),
            Some(board) => self.read_row(text, board),
            None => self.read_header(text).map(|()| None),
        }
    }

    /// Checks that the text ended between positions, and had one.
    pub fn finish(&self) -> Result<(), FileError> {
        match self.board.map(Board::size) {
            Some(size) => {
                let found = self.cells.len() / usize::from(size.width);
                Err(FileError::MissingRows { height: size.height, found })
            }
            None if self.positions == 0 => Err(FileError::Empty),
            None => Ok(()),
        }
    }

    fn read_header(&mut self, text: &str) -> Result<(), FileError> {
        let (line, fields) = (self.line, text.splitn(4, ['x', 'X', '×']).collect::<Vec<_>>());
        let starts_with_digit = text.starts_with(char::is_numeric);
        match fields[..] {
            [width, height, mines] if starts_with_digit => {
                self.board = Some(Board::parse(width, height, mines)?);
                Ok(())
            }
            _ if self.positions == 0 => Err(FileError::NoHeader { line }),
            _ if text.chars().all(|c| symbol(c).is_some()) => Err(FileError::ExtraRow { line }),
            _ if starts_with_digit => Err(FileError::NoHeader { line }),
            // Some programs sign their name below the board.
            _ => Ok(()),
        }
    }

    fn read_row(&mut self, text: &str, board: Board) -> Result<Option<Position>, FileError> {
        let (line, size, found) = (self.line, board.size(), text.chars().count());
        if let Some(symbol) = text.chars().find(|&c| symbol(c).is_none()) {
            return Err(FileError::Symbol { line, symbol });
        } else if found != usize::from(size.width) {
            return Err(FileError::RowLength { line, width: size.width, found });
        }
        for (seen, is_mine) in text.chars().filter_map(symbol) {
            self.mines.extend(is_mine.then(|| size.cell(self.cells.len() as u32)));
            self.cells.push(seen);
        }
        if self.cells.len() < size.area() as usize {
            return Ok(None);
        }
        let next = Self { line, positions: self.positions + 1, ..Self::default() };
        let Self { cells, mines, .. } = std::mem::replace(self, next);
        Ok(Some(Position { view: View { board, cells: Grid::from_rows(size, cells) }, mines }))
    }
}

/// What the player sees, and whether the symbol tells of a mine.
fn symbol(symbol: char) -> Option<(Seen, bool)> {
    Some(match symbol {
        '0'..='8' => (Seen::Number(symbol as u8 - b'0'), false),
        'H' | 'h' => (Seen::Covered, false),
        'F' | 'f' => (Seen::Flag, false),
        'm' => (Seen::Covered, true),
        'M' => (Seen::Flag, true),
        _ => return None,
    })
}

/// The lines of a text, whether they end in LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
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
    let Position { view, mines } =
        found.filter(|found| !found.mines.is_empty()).ok_or(FileError::MinesUnknown)?;
    let layout = layout(view.board, mines)?;
    let is_wrong =
        |&cell: &Cell| view.number(cell).is_some_and(|shown| shown != layout.number(cell));
    match layout.size().cells().find(is_wrong) {
        Some(cell) => Err(FileError::WrongNumber(cell)),
        None => Ok(Record::of_layout(layout)?.showing(&view.cells)),
    }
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
        text.extend((cell.x + 1 == size.width).then_some('\n'));
    }
    Ok(text)
}
