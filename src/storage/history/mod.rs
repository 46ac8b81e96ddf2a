//! Finished games: a replay of each in `replays/`, and a table of them all in `history.jsonl`.
//!
//! A game is safe once its replay is written. The table spares reading them all, and keeps the result
//! of a game whose replay is lost. If a kill or another window costs the table a summary, that is
//! made again from the replay.

mod export;
mod follower;
mod import;
mod lines;
mod table;

use std::{collections::HashSet, io};

pub use export::{Unstored, export};
pub use follower::Follower;
pub use import::{Imported, import};

use super::{StorageError, Store};
use crate::{
    formats::{FileError, MOST_BYTES, journal, text_of},
    record::{
        Record,
        history::{GameSummary, History},
    },
};

const FOLDER: &str = "replays";
const BATCH: usize = 64;

/// Is told after each game how many are done, and of how many. Other work can run meanwhile.
pub trait Progress: AsyncFnMut(usize, usize) {}

impl<F: AsyncFnMut(usize, usize)> Progress for F {}

/// Writes a game's replay, and returns its summary. `None` if it is not over, or is there already.
pub async fn add_replay(store: &Store, record: &Record) -> io::Result<Option<GameSummary>> {
    if !lacks_replay(store, record.id).await? {
        return Ok(None);
    }
    let Some(summary) = GameSummary::of(record) else { return Ok(None) };
    store.write(&replay_name(record.id), journal::whole(record).as_bytes()).await?;
    Ok(Some(summary))
}

/// Whether a game's replay is missing or damaged. One from a newer release counts as sound.
async fn lacks_replay(store: &Store, id: u64) -> io::Result<bool> {
    Ok(!matches!(read_replay(store, id).await?, Some(Ok(_) | Err(FileError::Newer))))
}

pub async fn add_summaries(store: &Store, summaries: &[GameSummary]) -> io::Result<()> {
    table::append(store, summaries).await.map(drop)
}

/// The history as it is stored, and what is amiss with it.
#[derive(Default)]
pub struct Found {
    pub history: History,
    /// The files that could not be read, or not whole.
    pub faults: Vec<(String, FileError)>,
    /// Summaries that the table lacks, or has with outdated stats.
    unlisted: Vec<GameSummary>,
    last_listed: Option<GameSummary>,
    /// The ids of the replays that are there.
    replays: HashSet<u64>,
}

impl Found {
    /// The games from before version 4 whose breakdown can be made from their replays.
    pub fn incomplete(&self) -> impl Iterator<Item = &GameSummary> {
        let games = self.history.games().iter();
        games.filter(|game| game.breakdown.is_none() && self.replays.contains(&game.id))
    }
}

/// Makes these games' summaries again. A replay that cannot be read is passed over.
pub async fn summarize(store: &Store, ids: &[u64]) -> Vec<GameSummary> {
    let mut summaries = Vec::new();
    for &id in ids {
        if let Ok(Some(Ok((record, _)))) = read_replay(store, id).await {
            summaries.extend(GameSummary::of(&record));
        }
    }
    summaries
}

/// Reads the history. This changes nothing, so it can run beside a window.
pub async fn read(store: &Store) -> io::Result<Found> {
    let table::Table { summaries, outdated, fault } = table::read(store).await?;
    let mut found = Found { last_listed: summaries.last().copied(), ..Found::default() };
    found.faults.extend(fault.map(|fault| (table::NAME.into(), fault)));
    found.history.extend(summaries);
    let names = store.list(FOLDER).await.unwrap_or_else(|error| {
        found.faults.push((FOLDER.into(), error.into()));
        Vec::new()
    });
    for id in names.iter().filter_map(|name| id_of(name)) {
        found.replays.insert(id);
        if found.history.has(id) && !outdated.contains(&id) {
            continue;
        }
        match read_replay(store, id).await.unwrap_or_else(|error| Some(Err(error.into()))) {
            Some(Ok((record, _))) => found.unlisted.extend(GameSummary::of(&record)),
            Some(Err(fault)) => found.faults.push((replay_name(id), fault)),
            None => {}
        }
    }
    found.history.extend(found.unlisted.iter().copied());
    Ok(found)
}

/// A finished game's replay; `None` if its file has gone. A damaged file is set aside.
pub async fn replay(store: &Store, id: u64) -> Result<Option<Record>, StorageError> {
    match read_replay(store, id).await?.transpose() {
        Ok(found) => Ok(found.map(|(record, _)| record)),
        Err(fault) => Err(store.reject(&replay_name(id), fault).await),
    }
}

/// The replay, and the text that it was read from.
async fn read_replay(
    store: &Store,
    id: u64,
) -> io::Result<Option<Result<(Record, String), FileError>>> {
    Ok(store.read(&replay_name(id), MOST_BYTES).await?.map(|bytes| {
        let text = text_of(&bytes).into_owned();
        Ok((journal::read(&text)?, text))
    }))
}

pub fn replay_name(id: u64) -> String {
    format!("{FOLDER}/{id:016x}.msgame")
}

fn id_of(name: &str) -> Option<u64> {
    let id = u64::from_str_radix(name.rsplit('/').next()?.strip_suffix(".msgame")?, 16).ok()?;
    (replay_name(id) == name).then_some(id)
}
