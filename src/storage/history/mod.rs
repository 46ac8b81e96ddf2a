//! Finished games: a replay of each in `replays/`, and a table of them all in `history.jsonl`.
//!
//! A game is safe once its replay is written. The table spares reading them all, and keeps the result
//! of a game whose replay is lost. If a kill or another window costs the table a summary, that is
//! made again from the replay.

mod export;
mod import;
mod lines;
mod table;

use std::{collections::HashSet, io};

pub use export::{Unstored, export};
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
/// Another window may still offer to undo the deletion.
const KEPT_AFTER_DELETION_MS: i64 = 7 * 24 * 3600 * 1000;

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
    table::append(store, summaries).await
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

/// Follows the stored history for one window, as other windows add to it.
#[derive(Default)]
pub struct Follower {
    last_listed: Option<GameSummary>,
    /// The ids of [`Found::incomplete`] games, the latest last.
    incomplete: Vec<u64>,
    /// Deleted games that still have their replays.
    deleted: Vec<GameSummary>,
    /// The ids of the games that it has come across.
    seen: HashSet<u64>,
}

impl Follower {
    /// Every game. Damaged files are set aside, and the table gets the summaries that it lacks.
    pub async fn all(&mut self, store: &Store, errors: &mut Vec<StorageError>) -> Vec<GameSummary> {
        let found = read(store).await.unwrap_or_else(|error| {
            errors.push(error.into());
            Found::default()
        });
        self.incomplete = found.incomplete().map(|game| game.id).collect();
        let Found { history, faults, mut unlisted, last_listed, replays } = found;
        let games: Vec<_> = history.with_deleted().copied().collect();
        self.last_listed = last_listed;
        self.deleted = games
            .iter()
            .filter(|game| game.is_deleted() && replays.contains(&game.id))
            .copied()
            .collect();
        self.seen = replays;
        for (name, fault) in faults {
            errors.push(if name == table::NAME && fault != FileError::Newer {
                unlisted.clear();
                store.mend(&name, fault, table::lines(&games).as_bytes()).await
            } else if let FileError::System(cause) = fault {
                // The file itself may be sound, so it stays where it is.
                io::Error::other(cause).into()
            } else {
                store.reject(&name, fault).await
            });
        }
        if let Err(error) = table::append(store, &unlisted).await {
            errors.push(error.into());
        }
        games
    }

    /// Completes a few old summaries, in so little time that no save has to wait. `None` if none is left.
    pub async fn complete_some(&mut self, store: &Store) -> Option<Vec<GameSummary>> {
        let ids = self.incomplete.split_off(self.incomplete.len().saturating_sub(BATCH));
        let summaries = summarize(store, &ids).await;
        // If this fails, the next launch makes them again.
        table::append(store, &summaries).await.ok();
        (!ids.is_empty()).then_some(summaries)
    }

    /// Removes the replays of the games that [`Self::all`] found to have been deleted long enough ago.
    pub async fn remove_deleted(&mut self, store: &Store, now_ms: i64) -> io::Result<()> {
        for game in std::mem::take(&mut self.deleted) {
            if game.deletion.is_some_and(|it| it.at.saturating_add(KEPT_AFTER_DELETION_MS) < now_ms)
            {
                store.remove(&replay_name(game.id)).await?;
            }
        }
        Ok(())
    }

    /// At least the games that have been added since the last call. It seldom has to read them all.
    pub async fn news(
        &mut self,
        store: &Store,
        errors: &mut Vec<StorageError>,
    ) -> Vec<GameSummary> {
        if let Some(last) = self.last_listed
            && let Ok(Some(summaries)) = table::read_from(store, last).await
        {
            self.last_listed = summaries.last().copied();
            self.seen.extend(summaries.iter().map(|game| game.id));
            return summaries;
        }
        self.all(store, errors).await
    }

    /// The [news](Self::news), and any game that another window has stored but failed to list.
    pub async fn news_and_unlisted(
        &mut self,
        store: &Store,
        errors: &mut Vec<StorageError>,
    ) -> Vec<GameSummary> {
        let news = self.news(store, errors).await;
        let names = store.list(FOLDER).await.unwrap_or_default();
        let has_seen_all =
            names.iter().filter_map(|name| id_of(name)).all(|id| self.seen.contains(&id));
        if has_seen_all { news } else { self.all(store, errors).await }
    }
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
