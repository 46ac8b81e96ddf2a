//! `learning.jsonl`: a line for each drill that was answered, and for each other step of learning.

use std::io;

use super::{StorageError, Store, log_file::LogFile};
use crate::{
    formats::FileError,
    record::learning::{Entry, Learning},
};

pub const NAME: &str = "learning.jsonl";
const FILE: LogFile = LogFile { name: NAME, version: 1 };

/// What can be read, and what is wrong with the rest. This changes nothing.
pub async fn read(store: &Store) -> io::Result<(Learning, Option<FileError>)> {
    let (lines, fault) = FILE.read(store).await?;
    Ok((lines.into_iter().map(|line| line.content).collect(), fault))
}

/// The same, but a damaged file is set aside and replaced by what could be read of it.
pub async fn load(store: &Store, errors: &mut Vec<StorageError>) -> Learning {
    let (learning, fault) = read(store).await.unwrap_or_else(|error| {
        errors.push(error.into());
        (Learning::default(), None)
    });
    match fault {
        None => {}
        Some(FileError::Newer) => errors.push(StorageError::Newer(NAME.into())),
        Some(fault) => {
            let good_part = FILE.lines(&learning.entries().collect::<Vec<_>>());
            errors.push(store.mend(NAME, fault, good_part.as_bytes()).await);
        }
    }
    learning
}

/// Says whether they are stored. They are not if a newer release has written to the file.
pub(super) async fn append(store: &Store, entries: &[Entry]) -> io::Result<bool> {
    FILE.append(store, entries).await
}

pub(super) fn line(entry: Entry) -> String {
    FILE.line(&entry)
}

pub(super) fn parse(line: &str) -> Result<Entry, FileError> {
    FILE.parse(line).map(|line| line.content)
}
