//! A file that grows by lines of JSON, each with its version. Several windows can add to one.

use std::io;

use serde::{Serialize, de::DeserializeOwned};

use super::{Store, Versioned};
use crate::formats::{FileError, text_of};

/// Room for over a million games.
const MOST_BYTES: usize = 512 << 20;
/// How much of its end is read for the latest lines: some thirty of them.
const END_BYTES: usize = 16 << 10;

pub(super) struct LogFile {
    pub name: &'static str,
    pub version: u32,
}

impl LogFile {
    /// The lines that can be read, and what is wrong with the others.
    pub async fn read<T: DeserializeOwned>(
        &self,
        store: &Store,
    ) -> io::Result<(Vec<Versioned<T>>, Option<FileError>)> {
        let bytes = store.read(self.name, MOST_BYTES).await?.unwrap_or_default();
        let (mut lines, mut fault) = (Vec::new(), None);
        for line in text_of(&bytes).lines().filter(|line| !line.trim().is_empty()) {
            match self.parse(line) {
                Ok(line) => lines.push(line),
                Err(_) if fault == Some(FileError::Newer) => {}
                Err(error) => fault = Some(error),
            }
        }
        Ok((lines, fault))
    }

    /// The first of them may be cut.
    pub async fn last_lines<T: DeserializeOwned>(
        &self,
        store: &Store,
    ) -> io::Result<Vec<Result<Versioned<T>, FileError>>> {
        let bytes = store.read_end(self.name, END_BYTES).await?.unwrap_or_default();
        Ok(text_of(&bytes).lines().map(|line| self.parse(line)).collect())
    }

    /// Adds lines, unless a newer release has written to the file. Says whether they are stored.
    pub async fn append<T: Serialize>(&self, store: &Store, items: &[T]) -> io::Result<bool> {
        if items.is_empty() {
            return Ok(true);
        }
        let last_lines = self.last_lines::<()>(store).await?;
        if last_lines.iter().any(|line| matches!(line, Err(FileError::Newer))) {
            return Ok(false);
        }
        let text = self.lines(items);
        match store.append(self.name, text.as_bytes()).await {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                store.write(self.name, text.as_bytes()).await?
            }
            other => other?,
        }
        Ok(true)
    }

    pub fn parse<T: DeserializeOwned>(&self, line: &str) -> Result<Versioned<T>, FileError> {
        Versioned::read(line, self.version)
    }

    pub fn line<T: Serialize>(&self, content: &T) -> String {
        serde_json::to_string(&Versioned { version: self.version, content })
            .expect("it is plain data")
    }

    /// Each item begins a line, so that one cut short by a kill cannot take the next with it.
    pub fn lines<T: Serialize>(&self, items: &[T]) -> String {
        items.iter().flat_map(|item| ["\n".into(), self.line(item)]).collect()
    }
}
