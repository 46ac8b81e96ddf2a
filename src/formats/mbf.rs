//! MBF and ABF boards: the size, the count, and each mine's place.

use super::{
    FileError,
    bytes::{Bytes, layout, small_sides},
};
use crate::{
    record::Record,
    rules::{Board, Cell},
};

pub fn read(bytes: &[u8]) -> Result<Record, FileError> {
    let mut bytes = Bytes(bytes);
    let (width, height, mines) = (bytes.u8()?, bytes.u8()?, bytes.u16()?);
    let board = Board::new(width.into(), height.into(), mines.into())?;
    let places = bytes.take(2 * usize::from(mines))?.as_chunks().0;
    if !bytes.0.is_empty() {
        return Err(FileError::NotA("MBF"));
    }
    let mines = places.iter().map(|&[x, y]| Cell::new(x.into(), y.into()));
    Ok(Record::of_layout(layout(board, mines)?)?)
}

pub fn write(record: &Record) -> Result<Vec<u8>, FileError> {
    let board = record.options.board;
    let sides = small_sides(board.size(), "MBF")?;
    let mines = record.board_layout().ok_or(FileError::NotDealt)?.mines();
    let head = sides.into_iter().chain((board.mines() as u16).to_be_bytes());
    Ok(head.chain(mines.flat_map(|Cell { x, y }| [x as u8, y as u8])).collect())
}
