//! Collects a board from lines of text, a symbol for each cell.

use super::FileError;
use crate::rules::{Board, Grid, Size};

pub struct Rows<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Rows<T> {
    pub fn new(width: u32, height: u32) -> Result<Self, FileError> {
        Ok(Self { size: Board::check_size(width, height)?, cells: Vec::new() })
    }

    pub fn is_full(&self) -> bool {
        self.cells.len() == self.size.area() as usize
    }

    /// `line` is the row's number in its file, for an error to name.
    pub fn push<S: ToString>(
        &mut self,
        line: usize,
        symbols: impl Iterator<Item = S>,
        read: impl Fn(&S) -> Option<T>,
    ) -> Result<(), FileError> {
        if self.is_full() {
            return Err(FileError::ExtraRow { line });
        }
        let (width, mut found) = (self.size.width, 0);
        for symbol in symbols {
            let cell = read(&symbol)
                .ok_or_else(|| FileError::NoCell { line, symbol: symbol.to_string() })?;
            found += 1;
            if found <= usize::from(width) {
                self.cells.push(cell);
            }
        }
        if found == usize::from(width) {
            Ok(())
        } else {
            Err(FileError::RowLength { line, width, found })
        }
    }

    pub fn finish(self) -> Result<Grid<T>, FileError> {
        let (Size { width, height }, is_full) = (self.size, self.is_full());
        if !is_full {
            return Err(FileError::MissingRows {
                height,
                found: self.cells.len() / usize::from(width),
            });
        }
        Ok(Grid::from_rows(self.size, self.cells))
    }
}

/// The key and the value of a line such as `Width: 30`, with the key in lower case.
pub fn field(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.split_once(':')?;
    Some((key.trim().to_ascii_lowercase(), value.trim()))
}
