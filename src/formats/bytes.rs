//! What the binary formats share: big-endian fields, lists of mines and bitmaps.

use std::borrow::Cow;

use super::FileError;
use crate::rules::{Board, Cell, Layout, Size};

/// What is still to be read.
pub struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8], FileError> {
        self.0.split_off(..count).ok_or(FileError::Cut)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], FileError> {
        self.take(N)?.try_into().map_err(|_| FileError::Cut)
    }

    pub fn u8(&mut self) -> Result<u8, FileError> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, FileError> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> Result<i16, FileError> {
        self.array().map(i16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32, FileError> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> Result<u32, FileError> {
        self.array().map(u32::from_be_bytes)
    }

    /// So many places, each of two bytes.
    pub fn pairs(&mut self, count: u16) -> Result<&'a [[u8; 2]], FileError> {
        Ok(self.take(2 * usize::from(count))?.as_chunks().0)
    }

    /// Text that ends in a zero byte.
    pub fn string(&mut self) -> Result<Cow<'a, str>, FileError> {
        let length = self.0.iter().position(|&byte| byte == 0).ok_or(FileError::Cut)?;
        Ok(String::from_utf8_lossy(&self.take(length + 1)?[..length]))
    }

    pub fn skip_strings(&mut self, count: usize) -> Result<(), FileError> {
        (0..count).try_for_each(|_| self.string().map(drop))
    }

    /// The cells whose bits are set.
    pub fn bitmap(
        &mut self,
        size: Size,
    ) -> Result<impl Iterator<Item = Cell> + use<'a>, FileError> {
        let bits = self.take(size.area().div_ceil(8) as usize)?;
        let is_set = move |&index: &u32| bits[index as usize / 8] & 0x80 >> (index % 8) != 0;
        Ok((0..size.area()).filter(is_set).map(move |index| size.cell(index)))
    }
}

pub fn bitmap(size: Size, is_set: impl Fn(Cell) -> bool) -> Vec<u8> {
    let mut bits = vec![0; size.area().div_ceil(8) as usize];
    for (index, cell) in size.cells().enumerate() {
        bits[index / 8] |= u8::from(is_set(cell)) << (7 - index % 8);
    }
    bits
}

/// Checks that these are the board's mines, each on it and each once.
pub fn layout(board: Board, mines: impl IntoIterator<Item = Cell>) -> Result<Layout, FileError> {
    let (mut layout, mut found) = (Layout::new(board.size(), []), 0);
    for mine in mines {
        if !board.size().contains(mine) {
            return Err(FileError::MineOffBoard);
        } else if !layout.set_mine(mine, true) {
            return Err(FileError::MineTwice(mine));
        }
        found += 1;
    }
    let stated = board.mines();
    if found == stated { Ok(layout) } else { Err(FileError::MineCount { stated, found }) }
}

/// The width and the height, for a format that has a byte for each.
pub fn small_sides(size: Size, format: &'static str) -> Result<[u8; 2], FileError> {
    match (u8::try_from(size.width), u8::try_from(size.height)) {
        (Ok(width), Ok(height)) => Ok([width, height]),
        _ => Err(FileError::TooBigFor { format, most: u8::MAX.into() }),
    }
}
