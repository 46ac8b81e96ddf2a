//! Writes the history to one file, a game at a time.

use super::{Found, Progress, read, read_replay, replay_name, table};
use crate::{
    formats::{FileError, journal},
    record::{
        Record,
        history::GameSummary,
        learning::{Entry, Learning},
    },
    storage::{Sink, Store, learning},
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
/// A file that is there already may be a better backup, so only a complete export replaces it.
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
            table::line(summary) + "\n"
        });
        sink.write(line.as_bytes()).await?;
        progress(done, summaries.len()).await;
    }
    let lines: String = learned.entries().map(|entry| learning::line(entry) + "\n").collect();
    sink.write(lines.as_bytes()).await?;
    faults.sort_by(|a, b| a.0.cmp(&b.0));
    faults.dedup();
    if sink.replaces_a_file() && history.games().is_empty() {
        return Err(FileError::NoGames);
    } else if sink.replaces_a_file() && !faults.is_empty() {
        return Err(FileError::Incomplete(faults.len()));
    }
    sink.commit().await?;
    Ok(faults)
}

/// A stored replay is one line already, and packing it again would take most of the time.
async fn stored_line(store: &Store, id: u64) -> Result<String, FileError> {
    let (record, text) = read_replay(store, id).await?.ok_or(FileError::Gone)??;
    Ok(match text.trim() {
        line if line.contains('\n') => journal::whole(&record),
        line => format!("{line}\n"),
    })
}
