//! Adds an exported history to the stored one, a game at a time.

use std::collections::HashSet;

use super::{Progress, lacks_replay, lines::Lines, read, replay_name, table};
use crate::{
    formats::{FileError, journal},
    record::history::GameSummary,
    storage::{Source, Store},
};

/// Summaries go into the table this many at a time. A kill costs none that has a replay.
const BATCH: usize = 256;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    /// What was wrong with the first game that could not be read, or why the import stopped.
    pub fault: Option<FileError>,
}

/// Games that cannot be read are passed over. Running it again adds only what is still missing.
pub async fn import(store: &Store, source: Source, progress: impl Progress) -> Imported {
    let mut import =
        Import { store, known: HashSet::new(), summaries: Vec::new(), done: Imported::default() };
    let added = import.add_all(Lines::new(source), progress).await;
    let listed = table::append(store, &import.summaries).await.map_err(FileError::from);
    Imported { fault: added.and(listed).err().or(import.done.fault), ..import.done }
}

struct Import<'a> {
    store: &'a Store,
    known: HashSet<u64>,
    /// The imported games that are not in the table yet.
    summaries: Vec<GameSummary>,
    done: Imported,
}

impl Import<'_> {
    async fn add_all(
        &mut self,
        mut lines: Lines,
        mut progress: impl Progress,
    ) -> Result<(), FileError> {
        let games = journal::games_in_history(&lines.next().await?.ok_or(FileError::Empty)?)?;
        self.known =
            read(self.store).await?.history.games().iter().map(|summary| summary.id).collect();
        let mut seen = 0;
        while let Some(line) = lines.next().await? {
            self.add(&line).await?;
            if self.summaries.len() >= BATCH {
                table::append(self.store, &self.summaries).await?;
                self.summaries.clear();
            }
            seen += 1;
            progress(seen, games).await;
        }
        if seen < games { Err(FileError::Cut) } else { Ok(()) }
    }

    /// A line is a replay, or only the summary of a game whose replay was lost.
    async fn add(&mut self, line: &str) -> Result<(), FileError> {
        let summary = match journal::read(line) {
            Ok(record) => {
                let Some(summary) = GameSummary::of(&record) else { return Ok(()) };
                // This also mends a game that is known, but has lost its replay.
                if lacks_replay(self.store, summary.id).await? {
                    self.store
                        .write(&replay_name(summary.id), format!("{line}\n").as_bytes())
                        .await?;
                }
                summary
            }
            Err(fault) => {
                let Ok(summary) = table::parse(line) else {
                    self.done.fault.get_or_insert(fault);
                    return Ok(());
                };
                summary
            }
        };
        if self.known.insert(summary.id) {
            self.summaries.push(summary);
            self.done.added += 1;
        }
        Ok(())
    }
}
