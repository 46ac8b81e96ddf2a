//! Keeps the stored games in step with one window.
//!
//! No two windows write one journal. A window that takes up a stored game gives it a new id and
//! removes the old file, and a window whose file has gone writes it again, whole.

use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
    io,
};

use super::{StorageError, Store, games, history, learning};
use crate::{
    formats::journal,
    record::{Origin, Record, Timed, history::GameSummary, learning::Entry},
};

/// A clock that runs for hours would add a line every second, so they are then folded into one.
const MOST_IDLE_LINES: u32 = 1000;

/// A running clock is stored once a second, so a copy of a game can start that far behind.
const CLOCK_SLACK_MS: u32 = 2000;

/// What the window asks the [`Autosave`] to store or remove.
pub enum SaveRequest {
    /// This is now the game in progress, or more than its events has changed.
    Whole(Record),
    /// These events replace those of the game in progress, from the index `from` on.
    Events {
        from: usize,
        events: Vec<Timed>,
        clock_ms: u32,
        assisted: bool,
    },
    /// This game belongs in the history.
    Finished(Record),
    /// A game of the history has been deleted, or brought back.
    Revised(GameSummary),
    /// The game with this id is no longer wanted.
    Forget(u64),
    Learned(Entry),
}

/// Stores one window's games. What it fails to do, it tries again at each save.
#[derive(Default)]
pub struct Autosave {
    /// The game in progress, last. Before it, those that were left and could not be written yet.
    journals: Vec<Journal>,
    last_serial: u32,
    /// The [`fingerprint`] of each game that was stored at launch.
    found: HashMap<u64, u64>,
    unfiled: Vec<Record>,
    /// Games that have their replay, but not yet their summary in the table.
    unlisted: Vec<GameSummary>,
    unwanted: Vec<u64>,
    unstored_learning: Vec<Entry>,
}

impl Autosave {
    pub fn new(stored: &[Record]) -> Self {
        let found = stored.iter().map(|record| (record.id, fingerprint(record))).collect();
        Self { found, ..Self::default() }
    }

    pub async fn save(
        &mut self,
        store: &Store,
        requests: Vec<SaveRequest>,
    ) -> Result<(), StorageError> {
        requests.into_iter().for_each(|request| self.note(request));
        let written = self.write_journals(store).await;
        let learned = self.write_learning(store).await;
        self.file_finished(store).await.and(written)?;
        // Nothing is removed until all that replaces it is safe.
        Ok(self.remove_unwanted(store).await.and(learned)?)
    }

    /// Finished games that could not be stored yet.
    pub fn unfiled(&self) -> &[Record] {
        &self.unfiled
    }

    pub fn unstored_learning(&self) -> &[Entry] {
        &self.unstored_learning
    }

    /// The summaries that the stored table still lacks.
    pub fn unstored_summaries(&self) -> impl Iterator<Item = GameSummary> {
        self.unfiled.iter().filter_map(GameSummary::of).chain(self.unlisted.iter().copied())
    }

    fn note(&mut self, request: SaveRequest) {
        match (request, self.journals.last_mut()) {
            (SaveRequest::Whole(record), Some(current)) if current.record.id == record.id => {
                *current = Journal { name: current.name.take(), ..Journal::new(record) };
            }
            (SaveRequest::Whole(record), _) => self.journals.push(Journal::new(record)),
            (SaveRequest::Events { from, events, clock_ms, assisted }, Some(current)) => {
                current.replace_events(from, events);
                (current.record.clock_ms, current.record.assisted) = (clock_ms, assisted);
            }
            (SaveRequest::Events { .. }, None) => {}
            (SaveRequest::Finished(record), _) => self.unfiled.push(record),
            (SaveRequest::Revised(summary), _) => self.unlisted.push(summary),
            (SaveRequest::Forget(id), _) => self.unwanted.push(id),
            (SaveRequest::Learned(entry), _) => self.unstored_learning.push(entry),
        }
    }

    async fn write_journals(&mut self, store: &Store) -> io::Result<()> {
        let (mut result, count) = (Ok(()), self.journals.len());
        for (place, mut journal) in (1..).zip(std::mem::take(&mut self.journals)) {
            // A finished game's journal guards it against a kill until its replay is written.
            let id = journal.record.id;
            let is_wanted =
                !self.unwanted.contains(&id) || self.unfiled.iter().any(|game| game.id == id);
            if is_wanted {
                result = result.and(journal.write(store, &mut self.last_serial).await);
            }
            if place == count || (is_wanted && !journal.is_stored) {
                self.journals.push(journal);
            }
        }
        result
    }

    async fn write_learning(&mut self, store: &Store) -> io::Result<()> {
        if learning::append(store, &self.unstored_learning).await? {
            self.unstored_learning.clear();
        }
        Ok(())
    }

    async fn file_finished(&mut self, store: &Store) -> io::Result<()> {
        while let Some(record) = self.unfiled.first_mut() {
            record.assisted = record.assisted || has_help_from_a_copy(store, record).await?;
            self.unlisted.extend(history::add_replay(store, record).await?);
            self.unfiled.remove(0);
        }
        history::add_summaries(store, &self.unlisted).await?;
        self.unlisted.clear();
        Ok(())
    }

    async fn remove_unwanted(&mut self, store: &Store) -> io::Result<()> {
        if self.unwanted.is_empty() {
            return Ok(());
        }
        for games::Entry { name, id, .. } in games::list(store).await? {
            if self.unwanted.contains(&id) && !self.has_changed(store, &name, id).await? {
                store.remove(&name).await?;
            }
        }
        self.unwanted.clear();
        Ok(())
    }

    /// Whether another window has played on in a game since this one read it.
    async fn has_changed(&self, store: &Store, name: &str, id: u64) -> io::Result<bool> {
        let Some(&known) = self.found.get(&id) else { return Ok(false) };
        let stored = games::read(store, name).await?;
        Ok(!matches!(stored, Some(Ok((record, None))) if fingerprint(&record) == known))
    }
}

/// Whether another window's copy of a fresh deal has had help, has tried other moves, or has shown
/// a position for longer than this game's clock admits.
async fn has_help_from_a_copy(store: &Store, record: &Record) -> io::Result<bool> {
    if record.origin != Origin::Fresh {
        return Ok(false);
    }
    for entry in games::list(store).await?.iter().filter(|entry| entry.id != record.id) {
        if let Some(Ok((copy, _))) = games::read(store, &entry.name).await?
            && copy.deal == record.deal
            && copy.ended.is_none()
            && (copy.assisted || !record.goes_on_from(&copy) || was_studied(&copy, record))
        {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether the copy's clock ran on past the move that `record` made next.
fn was_studied(copy: &Record, record: &Record) -> bool {
    let next = record.moves().nth(copy.moves().count());
    next.is_some_and(|(index, _)| {
        copy.clock_ms > record.events[index].ms.saturating_add(CLOCK_SLACK_MS)
    })
}

/// Stands for all that a game's player would miss.
fn fingerprint(record: &Record) -> u64 {
    let mut hasher = DefaultHasher::new();
    record.moves().for_each(|action| action.hash(&mut hasher));
    (record.assisted, &record.pencil).hash(&mut hasher);
    hasher.finish()
}

/// A game and its file.
struct Journal {
    record: Record,
    name: Option<String>,
    is_stored: bool,
    /// The file is right about the events before this one. `None` if it must be written whole.
    append_from: Option<usize>,
    idle_lines: u32,
}

impl Journal {
    fn new(record: Record) -> Self {
        Self { record, name: None, is_stored: false, append_from: None, idle_lines: 0 }
    }

    fn replace_events(&mut self, from: usize, events: Vec<Timed>) {
        if events.is_empty() {
            self.idle_lines += 1;
        }
        let folds = events.is_empty() && self.idle_lines > MOST_IDLE_LINES;
        self.append_from =
            if folds { None } else { self.append_from.map(|stored| stored.min(from)) };
        self.record.events.truncate(from);
        self.record.events.extend(events);
        self.is_stored = false;
    }

    async fn write(&mut self, store: &Store, last_serial: &mut u32) -> io::Result<()> {
        if self.is_stored {
            return Ok(());
        }
        let name = match self.name.take() {
            Some(name) => name,
            None => {
                let listed = games::list(store).await?.last().map_or(0, |entry| entry.serial);
                *last_serial = listed.max(*last_serial).saturating_add(1);
                games::name(*last_serial, self.record.id)
            }
        };
        let name = self.name.insert(name);
        // An append that fails may leave half a line, so nothing is appended after it.
        let appended = match self.append_from.take() {
            Some(from) => {
                store.append(name, journal::since(&self.record, from).as_bytes()).await.is_ok()
            }
            None => false,
        };
        if !appended {
            store.write(name, journal::whole(&self.record).as_bytes()).await?;
            self.idle_lines = 0;
        }
        (self.is_stored, self.append_from) = (true, Some(self.record.events.len()));
        Ok(())
    }
}
