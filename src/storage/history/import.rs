//! Adds an exported history to the stored one, a game at a time.

use std::collections::{HashMap, HashSet};

use super::{Progress, lacks_replay, lines::Lines, read, replay_name, table};
use crate::{
    formats::{FileError, journal},
    record::{history::GameSummary, learning::Entry},
    storage::{Source, StorageError, Store, learning},
};

/// Summaries go into the table this many at a time. A kill costs none that has a replay.
const BATCH: usize = 256;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    /// It had drills or solved mistakes that this device lacked.
    pub has_learning: bool,
    /// What was wrong with the first game that could not be read, or why the import stopped.
    pub fault: Option<FileError>,
}

/// Games that cannot be read are passed over. Running it again adds only what is still missing.
pub async fn import(store: &Store, source: Source, progress: impl Progress) -> Imported {
    let mut import = Import {
        store,
        known: HashSet::new(),
        deleted: HashMap::new(),
        summaries: Vec::new(),
        only_in_table: 0,
        learned: Vec::new(),
        done: Imported::default(),
    };
    let added = import.add_all(Lines::new(source), progress).await;
    let listed = import.list_summaries().await;
    let learned = import.add_learning().await;
    Imported { fault: added.and(listed).and(learned).err().or(import.done.fault), ..import.done }
}

struct Import<'a> {
    store: &'a Store,
    known: HashSet<u64>,
    deleted: HashMap<u64, GameSummary>,
    /// The imported games that are not in the table yet.
    summaries: Vec<GameSummary>,
    /// How many of those that count as added have no replay to stand in for them.
    only_in_table: usize,
    learned: Vec<Entry>,
    done: Imported,
}

impl Import<'_> {
    async fn add_all(
        &mut self,
        mut lines: Lines,
        mut progress: impl Progress,
    ) -> Result<(), FileError> {
        let expected = journal::lines_in_history(&lines.next().await?.ok_or(FileError::Empty)?)?;
        for &game in read(self.store).await?.history.with_deleted() {
            self.known.insert(game.id);
            self.deleted.extend(game.is_deleted().then_some((game.id, game)));
        }
        let mut seen = 0;
        while let Some(line) = lines.next().await? {
            self.add(&line).await?;
            if self.summaries.len() >= BATCH {
                self.list_summaries().await?;
            }
            seen += 1;
            progress(seen, expected).await;
        }
        if seen < expected { Err(FileError::Cut) } else { Ok(()) }
    }

    async fn list_summaries(&mut self) -> Result<(), FileError> {
        if !table::append(self.store, &self.summaries).await? && self.only_in_table > 0 {
            self.done.added -= self.only_in_table;
            self.done.fault.get_or_insert(newer_file(table::NAME));
        }
        self.summaries.clear();
        self.only_in_table = 0;
        Ok(())
    }

    async fn add_learning(&mut self) -> Result<(), FileError> {
        let (mut known, _) = learning::read(self.store).await?;
        self.learned.retain(|&entry| known.add(entry));
        if !learning::append(self.store, &self.learned).await? {
            return Err(newer_file(learning::NAME));
        }
        self.done.has_learning = !self.learned.is_empty();
        Ok(())
    }

    /// A line is a replay, the summary of a game whose replay was lost, or an entry of learning.
    async fn add(&mut self, line: &str) -> Result<(), FileError> {
        let replay = journal::read(line);
        let has_replay = replay.is_ok();
        let summary = match replay {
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
                    match learning::parse(line) {
                        Ok(entry) => self.learned.push(entry),
                        Err(_) => _ = self.done.fault.get_or_insert(fault),
                    }
                    return Ok(());
                };
                summary
            }
        };
        // An import never deletes a game, and it brings back one that was deleted here.
        if self.known.insert(summary.id) {
            self.summaries.push(summary);
            self.done.added += usize::from(!summary.is_deleted());
            self.only_in_table += usize::from(!summary.is_deleted() && !has_replay);
        } else if !summary.is_deleted()
            && let Some(deleted) = self.deleted.remove(&summary.id)
        {
            self.summaries.push(deleted.restored());
            self.done.added += 1;
            self.only_in_table += 1;
        }
        Ok(())
    }
}

fn newer_file(name: &str) -> FileError {
    FileError::System(StorageError::Newer(name.into()).to_string())
}
