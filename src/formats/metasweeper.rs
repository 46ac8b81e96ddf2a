//! The board that Metasweeper copies as text: in sections of ASCII or emoji, or as a JSON array.

use super::{
    FileError,
    position::{Position, lines},
    rows::{Rows, field},
};
use crate::{
    record::Record,
    rules::{Board, Cell, Grid, MAX_SIDE, Seen, View, parse_number},
};

const MOST_HEADER_LINES: usize = 200;
/// Room for the largest board with a line for each cell.
const LONGEST_ARRAY: usize = 16 * (MAX_SIDE * MAX_SIDE) as usize;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shown {
    Number(u8),
    Covered,
    Flag,
    WrongFlag,
    /// One of the layout, or one that a loss has shown.
    Mine,
}

pub fn has_sections(text: &str) -> bool {
    let mut head = lines(text).take(MOST_HEADER_LINES);
    head.any(|line| line.contains("MINESWEEPER-BOARD") || section(line).is_some())
}

/// 0 for the layout, and 1 for what the player sees.
fn section(line: &str) -> Option<usize> {
    ["[real]", "[view]"].iter().position(|name| line.trim().eq_ignore_ascii_case(name))
}

pub fn read_sections(text: &str) -> Result<Record, FileError> {
    let (mut width, mut height, mut count) = (None, None, None);
    let (mut sections, mut current): ([Option<Rows<Shown>>; 2], _) = ([None, None], None);
    for (number, line) in (1..).zip(lines(text)).filter(|(_, line)| !line.trim().is_empty()) {
        if let Some(index) = section(line) {
            let width = width.ok_or(FileError::BadField("columns"))?;
            let rows = Rows::new(width, height.ok_or(FileError::BadField("rows"))?)?;
            if sections[index].replace(rows).is_some() {
                return Err(FileError::SeveralGames);
            }
            current = Some(index);
        } else if let Some(rows) = current.and_then(|index| sections[index].as_mut()) {
            // An emoji digit is a digit and two invisible characters.
            let is_drawn = |c: &char| !c.is_whitespace() && !matches!(c, '\u{fe0f}' | '\u{20e3}');
            let symbols = line.chars().filter(is_drawn);
            let is_remark = rows.is_full() && symbols.clone().any(|c| symbol(&c).is_none());
            if !is_remark {
                rows.push(number, symbols, symbol)?;
            }
        } else if let Some((key, value)) = field(line) {
            match &*key {
                "columns" => width = parse_number(value),
                "rows" => height = parse_number(value),
                "mines" => count = Some(parse_number(value).ok_or(FileError::BadField("mines"))?),
                _ => {}
            }
        }
    }
    let [real, view] = sections.map(|rows| rows.map(Rows::finish).transpose());
    to_record(real?, view?, count)
}

fn symbol(symbol: &char) -> Option<Shown> {
    Some(match symbol {
        '0'..='8' => Shown::Number(*symbol as u8 - b'0'),
        'U' | '?' | '\u{2b1c}' | '\u{2753}' => Shown::Covered,
        'F' | '\u{1f6a9}' => Shown::Flag,
        '#' | '\u{274c}' => Shown::WrongFlag,
        '*' | 'X' | '@' | '\u{1f4a3}' | '\u{1f4a5}' => Shown::Mine,
        _ => return None,
    })
}

pub fn is_array(text: &str) -> bool {
    text.trim_start().strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('['))
}

pub fn read_array(text: &str) -> Result<Record, FileError> {
    if text.len() > LONGEST_ARRAY {
        return Err(FileError::TooLarge(LONGEST_ARRAY));
    }
    let array: Vec<Vec<i8>> = serde_json::from_str(text).map_err(|error| {
        if error.is_eof() { FileError::Cut } else { FileError::NoArray { line: error.line() } }
    })?;
    let mut rows = Rows::new(array.first().map_or(0, Vec::len) as u32, array.len() as u32)?;
    for (line, row) in (1..).zip(&array) {
        rows.push(line, row.iter().copied(), |&value| match value {
            0..=8 => Some(Shown::Number(value as u8)),
            10 | 12 => Some(Shown::Covered),
            11 => Some(Shown::Flag),
            14 => Some(Shown::WrongFlag),
            -1 | 9 | 15 | 16 => Some(Shown::Mine),
            _ => None,
        })?;
    }
    match array.iter().flatten().any(|value| matches!(value, -1 | 9)) {
        true => to_record(Some(rows.finish()?), None, None),
        false => to_record(None, Some(rows.finish()?), None),
    }
}

fn to_record(
    real: Option<Grid<Shown>>,
    view: Option<Grid<Shown>>,
    count: Option<u32>,
) -> Result<Record, FileError> {
    let any = real.as_ref().or(view.as_ref()).ok_or(FileError::Cut)?;
    let (size, mut mines) = (any.size(), cells_that_are(any, &[Shown::Mine]));
    // A loss shows every mine that has no flag, and every flag that is wrong.
    if real.is_none() && !mines.is_empty() {
        mines = cells_that_are(any, &[Shown::Mine, Shown::Flag]);
    }
    let seen = |shown: &Shown| match *shown {
        Shown::Number(number) => Seen::Number(number),
        Shown::Flag | Shown::WrongFlag => Seen::Flag,
        Shown::Covered | Shown::Mine => Seen::Covered,
    };
    let as_seen =
        |grid: &Grid<Shown>| Grid::from_rows(size, grid.values().iter().map(seen).collect());
    let cells = view.as_ref().map_or(Grid::filled(size, Seen::Covered), as_seen);
    let Some(count) = count.or((!mines.is_empty()).then_some(mines.len() as u32)) else {
        return Err(FileError::CountUnknown(cells.into()));
    };
    let board = Board::new(size.width.into(), size.height.into(), count)?;
    if let Some(real) = &real {
        Position { view: View { board, cells: as_seen(real) }, mines: mines.clone() }
            .checked_layout()?;
    } else if mines.len() as u32 != count {
        mines.clear();
    }
    Position { view: View { board, cells }, mines }.into_record()
}

fn cells_that_are(grid: &Grid<Shown>, wanted: &[Shown]) -> Vec<Cell> {
    grid.iter().filter(|(_, shown)| wanted.contains(shown)).map(|(cell, _)| cell).collect()
}
