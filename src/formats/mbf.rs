//! MBF and ABF boards: the size, the count, and each mine's place. Forums pass them on as hex.

use data_encoding::HEXLOWER_PERMISSIVE;

use super::{
    FileError,
    bytes::{Bytes, layout, small_sides},
};
use crate::{
    record::Record,
    rules::{Board, Cell, Layout},
};

pub fn read(bytes: &[u8]) -> Result<Record, FileError> {
    let mut bytes = Bytes(bytes);
    let layout = read_layout(&mut bytes)?;
    if bytes.0.is_empty() { Ok(Record::of_layout(layout)?) } else { Err(FileError::NotA("MBF")) }
}

/// The size, the count and one mine.
const FEWEST_BYTES: usize = 6;

pub fn belongs_in_hex(character: char) -> bool {
    character.is_ascii_hexdigit() || character.is_whitespace()
}

pub fn is_hex(text: &str) -> bool {
    text.chars().all(belongs_in_hex)
        && text.bytes().filter(u8::is_ascii_hexdigit).count() >= 2 * FEWEST_BYTES
}

pub fn read_hex(text: &str) -> Result<Record, FileError> {
    let digits: String = text.split_whitespace().collect();
    read(&HEXLOWER_PERMISSIVE.decode(digits.as_bytes()).map_err(|_| FileError::Cut)?)
}

pub fn read_layout(bytes: &mut Bytes) -> Result<Layout, FileError> {
    let (width, height, mines) = (bytes.u8()?, bytes.u8()?, bytes.u16()?);
    let board = Board::new(width.into(), height.into(), mines.into())?;
    layout(board, bytes.pairs(mines)?.iter().map(|&[x, y]| Cell::new(x.into(), y.into())))
}

pub fn write(record: &Record) -> Result<Vec<u8>, FileError> {
    let board = record.options.board;
    let sides = small_sides(board.size(), "MBF")?;
    let mines = record.board_layout().ok_or(FileError::NotDealt)?.mines();
    let head = sides.into_iter().chain((board.mines() as u16).to_be_bytes());
    Ok(head.chain(mines.flat_map(|Cell { x, y }| [x as u8, y as u8])).collect())
}
