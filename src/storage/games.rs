//! Games in progress: one journal for each, in `playing/`.
//!
//! No two windows write one journal. A window that takes up a stored game gives it a new id and
//! removes the old file, and a window whose file has gone writes it again, whole.

use super::{Store, Trouble, history};
use crate::{
    formats::{FileError, MOST_BYTES, journal, text_of},
    history::Row,
    record::{Record, Timed},
};

const FOLDER: &str = "playing";
/// A clock that runs for hours would add a line every second, so they are then folded into one.
const MOST_IDLE_LINES: u32 = 1000;

/// The stored games, newest first.
pub async fn load(store: &Store, troubles: &mut Vec<Trouble>) -> Vec<Record> {
    let mut games = Vec::new();
    let names = names(store).await.map_err(|trouble| troubles.push(trouble)).unwrap_or_default();
    for name in names.iter().rev() {
        match read(store, name).await {
            Ok(Some(Ok(game))) => games.push(game),
            Ok(Some(Err(error))) => troubles.push(store.reject(name, error).await),
            Ok(None) => {}
            Err(trouble) => troubles.push(trouble),
        }
    }
    games
}

/// The newest game. This changes nothing, so it can run beside a window.
pub async fn peek(store: &Store) -> Result<Option<Result<Record, FileError>>, Trouble> {
    // The window may replace the file between the listing and the reading.
    for _ in 0..3 {
        if let Some(name) = names(store).await?.pop()
            && let Some(found) = read(store, &name).await?
        {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

async fn read(store: &Store, name: &str) -> Result<Option<Result<Record, FileError>>, Trouble> {
    Ok(store.read(name, 4 * MOST_BYTES).await?.map(|bytes| {
        // A kill can cut the last line short. The first is written whole or not at all.
        let end = bytes.iter().rposition(|&byte| byte == b'\n').unwrap_or(bytes.len());
        journal::read(&text_of(&bytes[..end]))
    }))
}

/// Oldest first. A name is a serial number and the game's id.
async fn names(store: &Store) -> Result<Vec<String>, Trouble> {
    let mut names = store.list(FOLDER).await?;
    names.retain(|name| parts(name).is_some());
    names.sort_by_key(|name| parts(name));
    Ok(names)
}

fn parts(name: &str) -> Option<(u32, u64)> {
    let stem = name.strip_prefix(FOLDER)?.strip_prefix('/')?.strip_suffix(".msgame")?;
    let (serial, id) = stem.split_once('-')?;
    Some((serial.parse().ok()?, u64::from_str_radix(id, 16).ok()?))
}

/// What the window tells the [`Keeper`].
pub enum Update {
    /// This is now the game in progress, or more than its events has changed.
    Whole(Record),
    Events {
        from: usize,
        events: Vec<Timed>,
        clock_ms: u32,
        assisted: bool,
    },
    /// This game belongs in the history.
    Finished(Record),
    /// The game with this id is no longer wanted.
    Forget(u64),
}

/// Keeps the stored games in step with one window. What it fails to do, it tries again each time.
#[derive(Default)]
pub struct Keeper {
    current: Option<Record>,
    name: Option<String>,
    /// The file holds `current`, up to this event. `None` if it must be written whole.
    stored: Option<usize>,
    idle_lines: u32,
    unfiled: Vec<Record>,
    /// Games that have their replay, but not yet their row in the table.
    unlisted: Vec<Row>,
    unwanted: Vec<u64>,
}

impl Keeper {
    pub async fn update(&mut self, store: &Store, updates: Vec<Update>) -> Result<(), Trouble> {
        let mut result = Ok(());
        for update in updates {
            if matches!(&update, Update::Whole(next) if self.is_behind_on_other_than(next.id)) {
                result = result.and(self.write_current(store).await);
            }
            self.note(update);
        }
        let written = self.write_current(store).await;
        while let Some(record) = self.unfiled.first() {
            self.unlisted.extend(history::add_replay(store, record).await?);
            self.unfiled.remove(0);
        }
        history::add_rows(store, &self.unlisted).await?;
        self.unlisted.clear();
        result.and(written)?;
        // Nothing is removed until all that replaces it is safe.
        if !self.unwanted.is_empty() {
            for name in names(store).await? {
                if parts(&name).is_some_and(|(_, id)| self.unwanted.contains(&id)) {
                    store.remove(&name).await?;
                }
            }
            self.unwanted.clear();
        }
        Ok(())
    }

    /// Finished games that could not be stored yet.
    pub fn unfiled(&self) -> &[Record] {
        &self.unfiled
    }

    fn is_behind_on_other_than(&self, id: u64) -> bool {
        self.current
            .as_ref()
            .is_some_and(|old| old.id != id && self.stored != Some(old.events.len()))
    }

    fn note(&mut self, update: Update) {
        match update {
            Update::Whole(record) => {
                if self.current.as_ref().is_none_or(|old| old.id != record.id) {
                    self.name = None;
                }
                (self.current, self.stored) = (Some(record), None);
            }
            Update::Events { from, events, clock_ms, assisted } => {
                let Some(record) = &mut self.current else { return };
                self.idle_lines += u32::from(events.is_empty());
                let folds = events.is_empty() && self.idle_lines > MOST_IDLE_LINES;
                self.stored = self.stored.map(|stored| stored.min(from)).filter(|_| !folds);
                record.events.truncate(from);
                record.events.extend(events);
                (record.clock_ms, record.assisted) = (clock_ms, assisted);
            }
            Update::Finished(record) => self.unfiled.push(record),
            Update::Forget(id) => self.unwanted.push(id),
        }
    }

    async fn write_current(&mut self, store: &Store) -> Result<(), Trouble> {
        let Some(record) = &self.current else { return Ok(()) };
        let name = match self.name.take() {
            Some(name) => name,
            None => {
                let last = names(store).await?.last().and_then(|name| parts(name));
                let serial = last.map_or(0, |(serial, _)| serial).saturating_add(1);
                format!("{FOLDER}/{serial}-{:016x}.msgame", record.id)
            }
        };
        let name = self.name.insert(name);
        // An append that fails may leave half a line, so nothing is appended after it.
        let appended = match self.stored.take() {
            Some(from) => store.append(name, journal::since(record, from).as_bytes()).await.is_ok(),
            None => false,
        };
        if !appended {
            store.write(name, journal::whole(record).as_bytes()).await?;
            self.idle_lines = 0;
        }
        self.stored = Some(record.events.len());
        Ok(())
    }
}
