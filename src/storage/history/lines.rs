//! Splits a file of any size into lines.

use std::io::BufRead;

use crate::{
    formats::{FileError, MOST_BYTES, text_of},
    storage::Source,
};

/// The lines of a file. It holds little more than one line at a time.
pub struct Lines {
    source: Source,
    piece: Vec<u8>,
    /// How much of the piece has been given out.
    used: usize,
}

impl Lines {
    pub fn new(source: Source) -> Self {
        Self { source, piece: Vec::new(), used: 0 }
    }

    /// The next line that is not blank, trimmed.
    pub async fn next(&mut self) -> Result<Option<String>, FileError> {
        while let Some(line) = self.next_raw().await? {
            let text = text_of(&line);
            if !text.trim().is_empty() {
                return Ok(Some(text.trim().into()));
            }
        }
        Ok(None)
    }

    async fn next_raw(&mut self) -> Result<Option<Vec<u8>>, FileError> {
        let mut line = Vec::new();
        while line.last() != Some(&b'\n') {
            if self.used == self.piece.len() {
                (self.piece, self.used) = (self.source.read().await?, 0);
            }
            match (&self.piece[self.used..]).read_until(b'\n', &mut line)? {
                0 => break,
                _ if line.len() > MOST_BYTES => return Err(FileError::TooLarge(MOST_BYTES)),
                length => self.used += length,
            }
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    }
}
