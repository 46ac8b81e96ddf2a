//! Links to PTTACG's ZiNi calculator, which Llama Sweeper takes too: `b` is the size, and `m` the mines.

use super::FileError;
use crate::{
    record::Record,
    rules::{Board, Layout, Size},
};

const ADDRESS: &str = "https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/";
/// `b` is 1, 2 or 3 for these.
const NAMED_SIZES: [Size; 3] = [Size::new(9, 9), Size::new(16, 16), Size::new(30, 16)];
/// Those sites take no more.
const LARGEST_SIDE: u16 = 100;
const CELLS_IN_A_DIGIT: usize = 5;

pub fn is_in(text: &str) -> bool {
    parameter(text, "b=").is_some_and(|size| size.bytes().all(|byte| byte.is_ascii_digit()))
        && parameter(text, "m=").is_some()
}

/// The value in any address, or in a query on its own. A page's source has `&amp;` for `&`.
fn parameter<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let is_start = |&(at, _): &(usize, &str)| {
        text[..at].trim_end().is_empty() || text[..at].ends_with(['?', '&', '#', ';'])
    };
    let (at, _) = text.match_indices(name).take(100).find(is_start)?;
    let value = text[at + name.len()..].split(|c: char| !c.is_ascii_alphanumeric()).next();
    value.filter(|value| !value.is_empty())
}

pub fn read(text: &str) -> Result<Record, FileError> {
    let (size, digits) =
        parameter(text, "b=").zip(parameter(text, "m=")).ok_or(FileError::Foreign)?;
    let size = match size.as_bytes() {
        [named @ b'1'..=b'3'] => NAMED_SIZES[usize::from(named - b'1')],
        _ => {
            let (width, height) = size.split_at(size.len() / 2);
            Board::check_size(width.parse().unwrap_or(0), height.parse().unwrap_or(0))?
        }
    };
    let needed = (size.area() as usize).div_ceil(CELLS_IN_A_DIGIT);
    if digits.len() != needed {
        return Err(FileError::LinkLength { needed, found: digits.len() });
    }
    let mut mines = Vec::new();
    for (first, digit) in (0..).step_by(CELLS_IN_A_DIGIT).zip(digits.chars()) {
        let bits = digit.to_digit(32).ok_or(FileError::MistypedCode)?;
        mines.extend((0..5).filter(|place| bits & 16 >> place != 0).map(|place| first + place));
    }
    if mines.last().is_some_and(|&last| last >= size.area()) {
        return Err(FileError::MineOffBoard);
    }
    Ok(Record::of_layout(Layout::new(size, mines.into_iter().map(|index| size.cell(index))))?)
}

pub fn write(record: &Record) -> Result<String, FileError> {
    let layout = record.board_layout().ok_or(FileError::NotDealt)?;
    let size @ Size { width, height } = layout.size();
    if width.max(height) > LARGEST_SIDE {
        return Err(FileError::TooBigFor { format: "PTTACG", most: LARGEST_SIDE });
    }
    let figures = width.max(height).to_string().len();
    let b = match NAMED_SIZES.iter().position(|&named| named == size) {
        Some(index) => (index + 1).to_string(),
        None => format!("{width:0figures$}{height:0figures$}"),
    };
    let mut digits = vec![0; (size.area() as usize).div_ceil(CELLS_IN_A_DIGIT)];
    for index in layout.mines().map(|mine| size.index(mine) as usize) {
        digits[index / CELLS_IN_A_DIGIT] |= 16 >> (index % CELLS_IN_A_DIGIT);
    }
    let m: String = digits.into_iter().filter_map(|bits| char::from_digit(bits, 32)).collect();
    Ok(format!("{ADDRESS}?b={b}&m={m}"))
}
