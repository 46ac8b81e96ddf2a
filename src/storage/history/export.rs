//! Writes the history to one file, a game at a time.

use std::collections::HashSet;

use serde::Deserialize;

use super::{Found, Progress, lines::Lines, read, read_replay, replay_name, table};
use crate::{
    formats::{FileError, journal},
    record::{
        Record,
        history::{GameSummary, History},
        learning::{Entry, Learning},
    },
    storage::{Sink, Source, Store, learning},
};

/// What a window has yet to store.
#[derive(Default)]
pub struct Unstored {
    pub games: Vec<Record>,
    pub learning: Vec<Entry>,
}

/// Writes every game and all learning, stored or not. Returns the stored files that are
/// missing or damaged. A game whose replay is among them goes in as its summary, and still counts.
///
/// A file that is there already is replaced only if nothing is lost with it.
pub async fn export(
    store: &Store,
    unstored: &Unstored,
    mut sink: Sink,
    mut progress: impl Progress,
) -> Result<Vec<(String, FileError)>, FileError> {
    let Found { mut history, mut faults, .. } = match read(store).await {
        Err(error) if !(unstored.games.is_empty() && unstored.learning.is_empty()) => {
            Found { faults: vec![(table::NAME.into(), error.into())], ..Found::default() }
        }
        found => found?,
    };
    history.extend(unstored.games.iter().filter_map(GameSummary::of));
    let summaries: Vec<_> = history.with_deleted().collect();
    let (stored, fault) = learning::read(store)
        .await
        .unwrap_or_else(|error| (Learning::default(), Some(error.into())));
    faults.extend(fault.map(|fault| (learning::NAME.into(), fault)));
    let learned: Learning = stored.entries().chain(unstored.learning.iter().copied()).collect();

    let mut without_replay = HashSet::new();
    sink.write(journal::history_head(summaries.len(), learned.entries().len()).as_bytes()).await?;
    for (done, &&summary) in (1..).zip(&summaries) {
        let replay = match unstored.games.iter().find(|record| record.id == summary.id) {
            // All that is left of it is that its deal has ended.
            _ if summary.is_deleted() => Ok(table::line(summary) + "\n"),
            Some(record) => Ok(journal::whole(record)),
            None => stored_line(store, summary.id).await,
        };
        let line = replay.unwrap_or_else(|fault| {
            faults.push((replay_name(summary.id), fault));
            without_replay.insert(summary.id);
            table::line(summary) + "\n"
        });
        sink.write(line.as_bytes()).await?;
        progress(done, summaries.len()).await;
    }
    let lines: String = learned.entries().map(|entry| learning::line(entry) + "\n").collect();
    sink.write(lines.as_bytes()).await?;
    faults.sort_by(|a, b| a.0.cmp(&b.0));
    faults.dedup();
    if let Some(old) = sink.replaced()? {
        if history.games().is_empty() {
            return Err(FileError::NoGames);
        }
        match count_lost(old, &history, &without_replay, &learned).await? {
            0 => {}
            lost => return Err(FileError::WouldLose(lost)),
        }
    }
    sink.commit().await?;
    Ok(faults)
}

/// How many games, replays and entries of learning are only in an older backup.
async fn count_lost(
    old: Source,
    history: &History,
    without_replay: &HashSet<u64>,
    learned: &Learning,
) -> Result<usize, FileError> {
    /// All that is read of most lines, since unpacking a replay is slow.
    #[derive(Deserialize)]
    struct Game {
        id: u64,
    }
    let (mut lines, mut lost) = (Lines::new(old), 0);
    // The lines of a newer release cannot be compared.
    let head = lines.next().await?.unwrap_or_default();
    if journal::lines_in_history(&head) == Err(FileError::Newer) {
        return Err(FileError::Newer);
    }
    while let Some(line) = lines.next().await? {
        let is_lost = match serde_json::from_str(&line) {
            Ok(Game { id }) if without_replay.contains(&id) => journal::read(&line).is_ok(),
            Ok(Game { id }) => !history.has(id),
            Err(_) => learning::parse(&line).is_ok_and(|entry| !learned.has(entry)),
        };
        lost += usize::from(is_lost);
    }
    Ok(lost)
}

/// A stored replay is one line already, and packing it again would take most of the time.
async fn stored_line(store: &Store, id: u64) -> Result<String, FileError> {
    let (record, text) = read_replay(store, id).await?.ok_or(FileError::Gone)??;
    Ok(match text.trim() {
        line if line.contains('\n') => journal::whole(&record),
        line => format!("{line}\n"),
    })
}
