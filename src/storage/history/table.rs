//! `history.jsonl`: a line for each finished game. A later line for a game revises an earlier one.

use std::{collections::HashSet, io};

use crate::{
    formats::{FileError, text_of},
    record::{
        Origin,
        history::{Row, version_1_deal},
    },
    storage::{Store, Versioned},
};

pub const NAME: &str = "history.jsonl";
const VERSION: u32 = 2;
/// Room for over a million games.
const MOST_BYTES: usize = 512 << 20;
/// Some forty games.
const END_BYTES: usize = 16 << 10;

#[derive(Default)]
pub struct Table {
    pub rows: Vec<Row>,
    /// The ids of rows whose figures may count a given start as the player's, as version 1 did.
    pub outdated: HashSet<u64>,
    /// What is wrong with the lines that could not be read.
    pub fault: Option<FileError>,
}

pub async fn read(store: &Store) -> io::Result<Table> {
    let bytes = store.read(NAME, MOST_BYTES).await?.unwrap_or_default();
    let mut table = Table::default();
    for line in text_of(&bytes).lines().filter(|line| !line.trim().is_empty()) {
        match parse_versioned(line) {
            Ok(Versioned { version, content: row }) => {
                if version < 2 && row.origin != Origin::Fresh {
                    table.outdated.insert(row.id);
                } else {
                    table.outdated.remove(&row.id);
                }
                table.rows.push(row);
            }
            Err(_) if table.fault == Some(FileError::Newer) => {}
            Err(error) => table.fault = Some(error),
        }
    }
    Ok(table)
}

/// The rows from the one with this id on. `None` if it is not near the end.
pub async fn read_from(store: &Store, id: u64) -> io::Result<Option<Vec<Row>>> {
    let rows = end(store).await?.into_iter().flatten().skip_while(|row| row.id != id);
    Ok(Some(rows.collect::<Vec<_>>()).filter(|rows| !rows.is_empty()))
}

/// Does nothing to a table that a newer release has written to.
pub async fn append(store: &Store, rows: &[Row]) -> io::Result<()> {
    if rows.is_empty() || is_newer(store).await? {
        return Ok(());
    }
    let text = lines(rows);
    match store.append(NAME, text.as_bytes()).await {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            store.write(NAME, text.as_bytes()).await
        }
        other => other,
    }
}

pub fn parse(line: &str) -> Result<Row, FileError> {
    parse_versioned(line).map(|line| line.content)
}

fn parse_versioned(line: &str) -> Result<Versioned<Row>, FileError> {
    let mut line = Versioned::<Row>::read(line, VERSION)?;
    if line.version < 2 {
        line.content.deal = version_1_deal(line.content.started, line.content.mode);
    }
    Ok(line)
}

pub fn line(content: Row) -> String {
    serde_json::to_string(&Versioned { version: VERSION, content }).expect("a row is plain data")
}

/// Each row begins a line, so that one cut short by a kill cannot take the next with it.
pub fn lines(rows: &[Row]) -> String {
    rows.iter().flat_map(|&row| ["\n".into(), line(row)]).collect()
}

async fn end(store: &Store) -> io::Result<Vec<Result<Row, FileError>>> {
    let bytes = store.read_end(NAME, END_BYTES).await?.unwrap_or_default();
    Ok(text_of(&bytes).lines().map(parse).collect())
}

async fn is_newer(store: &Store) -> io::Result<bool> {
    Ok(end(store).await?.contains(&Err(FileError::Newer)))
}
