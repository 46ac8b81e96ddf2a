//! Finished games: a replay of each in `replays/`, and a table of them all in `history.jsonl`.
//!
//! A game is safe once its replay is written. The table only spares reading them all: a row that a
//! kill or another window has cost it is made again from the replay.

use std::io;

use super::{Store, Trouble, Versioned};
use crate::{
    formats::{FileError, MOST_BYTES, MOST_HISTORY_BYTES, journal, text_of},
    history::{History, Row},
    record::Record,
};

const TABLE: &str = "history.jsonl";
const FOLDER: &str = "replays";
const VERSION: u32 = 1;

/// Does nothing for a game that is not over, or is there already.
pub async fn add(store: &Store, record: &Record) -> Result<(), Trouble> {
    match add_replay(store, record).await? {
        Some(row) if !is_newer(store).await? => add_rows(store, &[row]).await,
        _ => Ok(()),
    }
}

async fn add_replay(store: &Store, record: &Record) -> Result<Option<Row>, Trouble> {
    let name = replay_name(record.id);
    let is_new = store.read(&name, 0).await?.is_none();
    let Some(row) = is_new.then(|| Row::of(record)).flatten() else { return Ok(None) };
    store.write(&name, journal::whole(record).as_bytes()).await?;
    Ok(Some(row))
}

pub async fn load(store: &Store, troubles: &mut Vec<Trouble>) -> History {
    let mut history = History::default();
    if let Err(trouble) = load_into(&mut history, store, troubles).await {
        troubles.push(trouble);
    }
    history
}

async fn load_into(
    history: &mut History,
    store: &Store,
    troubles: &mut Vec<Trouble>,
) -> Result<(), Trouble> {
    let bytes = store.read(TABLE, MOST_HISTORY_BYTES).await?.unwrap_or_default();
    let (mut rows, mut damage, mut is_newer) = (Vec::new(), None, false);
    for line in text_of(&bytes).lines().filter(|line| !line.trim().is_empty()) {
        match Versioned::read(line, VERSION) {
            Ok(row) => rows.push(row),
            Err(FileError::Newer) => is_newer = true,
            Err(error) => damage = Some(error),
        }
    }
    history.extend(rows);
    let mut unlisted = Vec::new();
    if is_newer {
        troubles.push(Trouble::Newer(TABLE.into()));
    } else if let Some(error) = damage {
        troubles.push(store.reject(TABLE, error).await);
        unlisted.extend(history.rows());
    }

    let mut found = Vec::new();
    for id in store
        .list(FOLDER)
        .await?
        .iter()
        .filter_map(|name| id_of(name))
        .filter(|&id| !history.has(id))
    {
        match replay(store, id).await {
            Ok(record) => found.extend(record.as_ref().and_then(Row::of)),
            Err(trouble) => troubles.push(trouble),
        }
    }
    unlisted.extend(&found);
    history.extend(found);
    if is_newer || unlisted.is_empty() { Ok(()) } else { add_rows(store, &unlisted).await }
}

/// `None` if its file has gone.
pub async fn replay(store: &Store, id: u64) -> Result<Option<Record>, Trouble> {
    let name = replay_name(id);
    match store.read(&name, MOST_BYTES).await?.map(|bytes| journal::read(&text_of(&bytes))) {
        Some(Err(error)) => Err(store.reject(&name, error).await),
        found => Ok(found.and_then(Result::ok)),
    }
}

/// Every replay as one file, with these games that are not stored.
pub async fn export(store: &Store, unstored: &[Record]) -> Result<Vec<u8>, Trouble> {
    let mut games: Vec<_> =
        unstored.iter().map(|record| journal::whole(record).into_bytes()).collect();
    let mut names = match store.list(FOLDER).await {
        Err(_) if !games.is_empty() => Vec::new(),
        names => names?,
    };
    names.sort();
    for name in names.iter().filter(|name| id_of(name).is_some()) {
        games.extend(
            store.read(name, MOST_BYTES).await?.map(|game| [game.trim_ascii_end(), b"\n"].concat()),
        );
    }
    Ok([journal::history_head(games.len()).into_bytes(), games.concat()].concat())
}

pub struct Imported {
    pub added: usize,
    /// What was wrong with the first game that could not be read. The others are still added.
    pub error: Option<FileError>,
}

/// Stores the replays. The next [`load`] adds their rows, all at once.
pub async fn import(store: &Store, bytes: &[u8]) -> Result<Imported, Trouble> {
    let text = text_of(bytes);
    let games = match journal::read_history(&text) {
        Ok(games) => games,
        Err(error) => return Ok(Imported { added: 0, error: Some(error) }),
    };
    let mut imported = Imported { added: 0, error: None };
    for game in games {
        match game {
            Ok(record) => {
                imported.added += usize::from(add_replay(store, &record).await?.is_some())
            }
            Err(error) => _ = imported.error.get_or_insert(error),
        }
    }
    Ok(imported)
}

async fn is_newer(store: &Store) -> io::Result<bool> {
    let start = store.read(TABLE, 4096).await?.unwrap_or_default();
    Ok(text_of(&start)
        .lines()
        .any(|line| Versioned::<Row>::read(line, VERSION) == Err(FileError::Newer)))
}

async fn add_rows(store: &Store, rows: &[Row]) -> Result<(), Trouble> {
    // Each begins a line, so that a row cut short by a kill cannot take the next one with it.
    let mut text = String::new();
    for &content in rows {
        text += "\n";
        text += &serde_json::to_string(&Versioned { version: VERSION, content })
            .map_err(io::Error::from)?;
    }
    match store.append(TABLE, text.as_bytes()).await {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            store.write(TABLE, text.as_bytes()).await
        }
        other => other,
    }
    .map_err(Into::into)
}

fn replay_name(id: u64) -> String {
    format!("{FOLDER}/{id:016x}.msgame")
}

fn id_of(name: &str) -> Option<u64> {
    let id = u64::from_str_radix(name.rsplit('/').next()?.strip_suffix(".msgame")?, 16).ok()?;
    (replay_name(id) == name).then_some(id)
}
