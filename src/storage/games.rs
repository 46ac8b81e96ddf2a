//! Games in progress: one journal for each, in `playing/`.

use std::io;

use super::{StorageError, Store};
use crate::{
    formats::{FileError, MOST_BYTES, journal, text_of},
    record::Record,
};

const FOLDER: &str = "playing";

/// A game as far as its journal can be read, and what is wrong with the rest.
pub type Salvaged = Result<(Record, Option<FileError>), FileError>;

/// The stored games, newest first.
pub async fn load(store: &Store, errors: &mut Vec<StorageError>) -> Vec<Record> {
    let mut games = Vec::new();
    let entries = list(store).await.unwrap_or_else(|error| {
        errors.push(error.into());
        Vec::new()
    });
    for Entry { name, .. } in entries.iter().rev() {
        match read(store, name).await {
            Ok(Some(Ok((game, None)))) => games.push(game),
            Ok(Some(Ok((game, Some(fault))))) => {
                // The lost lines may have shown cells, which makes this an undo.
                let game = Record { assisted: true, ..game };
                errors.push(store.mend(name, fault, journal::whole(&game).as_bytes()).await);
                games.push(game);
            }
            Ok(Some(Err(error))) => errors.push(store.reject(name, error).await),
            Ok(None) => {}
            Err(error) => errors.push(error.into()),
        }
    }
    games
}

/// The newest game. This changes nothing, so it can run beside a window.
pub async fn peek(store: &Store) -> io::Result<Option<Salvaged>> {
    // The window may replace the file between the listing and the reading.
    for _ in 0..3 {
        if let Some(entry) = list(store).await?.pop()
            && let Some(found) = read(store, &entry.name).await?
        {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

pub(super) async fn read(store: &Store, name: &str) -> io::Result<Option<Salvaged>> {
    Ok(store.read(name, 4 * MOST_BYTES).await?.map(|bytes| {
        // A kill can cut the last line short. The first is written whole or not at all.
        let end = bytes.iter().rposition(|&byte| byte == b'\n').unwrap_or(bytes.len());
        journal::salvage(&text_of(&bytes[..end]))
    }))
}

/// A journal's name is a serial number and the game's id.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry {
    pub serial: u32,
    pub id: u64,
    pub name: String,
}

pub(super) fn name(serial: u32, id: u64) -> String {
    format!("{FOLDER}/{serial}-{id:016x}.msgame")
}

/// Oldest first.
pub(super) async fn list(store: &Store) -> io::Result<Vec<Entry>> {
    let entry = |name: String| {
        let stem = name.strip_prefix(FOLDER)?.strip_prefix('/')?.strip_suffix(".msgame")?;
        let (serial, id) = stem.split_once('-')?;
        Some(Entry { serial: serial.parse().ok()?, id: u64::from_str_radix(id, 16).ok()?, name })
    };
    let mut entries: Vec<_> = store.list(FOLDER).await?.into_iter().filter_map(entry).collect();
    entries.sort();
    Ok(entries)
}
