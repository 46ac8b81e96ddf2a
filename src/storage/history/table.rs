//! `history.jsonl`: a line for each finished game. A later line for a game revises an earlier one.

use std::{collections::HashSet, io};

use crate::{
    formats::{FileError, text_of},
    record::{
        Origin,
        history::{GameSummary, version_1_deal},
    },
    storage::{Store, Versioned},
};

pub const NAME: &str = "history.jsonl";
const VERSION: u32 = 2;
/// Room for over a million games.
const MOST_BYTES: usize = 512 << 20;
/// How much of the table's end is read for the latest games: some forty of them.
const END_BYTES: usize = 16 << 10;

#[derive(Default)]
pub struct Table {
    pub summaries: Vec<GameSummary>,
    /// The ids of summaries whose stats may count a given start as the player's, as version 1 did.
    pub outdated: HashSet<u64>,
    /// What is wrong with the lines that could not be read.
    pub fault: Option<FileError>,
}

pub async fn read(store: &Store) -> io::Result<Table> {
    let bytes = store.read(NAME, MOST_BYTES).await?.unwrap_or_default();
    let mut table = Table::default();
    for line in text_of(&bytes).lines().filter(|line| !line.trim().is_empty()) {
        match parse_versioned(line) {
            Ok(Versioned { version, content: summary }) => {
                if version < 2 && summary.origin != Origin::Fresh {
                    table.outdated.insert(summary.id);
                } else {
                    table.outdated.remove(&summary.id);
                }
                table.summaries.push(summary);
            }
            Err(_) if table.fault == Some(FileError::Newer) => {}
            Err(error) => table.fault = Some(error),
        }
    }
    Ok(table)
}

/// The summaries from the one with this id on. `None` if it is not near the end.
pub async fn read_from(store: &Store, id: u64) -> io::Result<Option<Vec<GameSummary>>> {
    let summaries = end(store).await?.into_iter().flatten().skip_while(|summary| summary.id != id);
    Ok(Some(summaries.collect::<Vec<_>>()).filter(|summaries| !summaries.is_empty()))
}

/// Adds games to the table, unless a newer release has written to it.
pub async fn append(store: &Store, summaries: &[GameSummary]) -> io::Result<()> {
    if summaries.is_empty() || is_newer(store).await? {
        return Ok(());
    }
    let text = lines(summaries);
    match store.append(NAME, text.as_bytes()).await {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            store.write(NAME, text.as_bytes()).await
        }
        other => other,
    }
}

pub fn parse(line: &str) -> Result<GameSummary, FileError> {
    parse_versioned(line).map(|line| line.content)
}

fn parse_versioned(line: &str) -> Result<Versioned<GameSummary>, FileError> {
    let mut line = Versioned::<GameSummary>::read(line, VERSION)?;
    if line.version < 2 {
        line.content.deal = version_1_deal(line.content.started, line.content.mode);
    }
    Ok(line)
}

pub fn line(content: GameSummary) -> String {
    serde_json::to_string(&Versioned { version: VERSION, content })
        .expect("a summary is plain data")
}

/// Each summary begins a line, so that one cut short by a kill cannot take the next with it.
pub fn lines(summaries: &[GameSummary]) -> String {
    summaries.iter().flat_map(|&summary| ["\n".into(), line(summary)]).collect()
}

async fn end(store: &Store) -> io::Result<Vec<Result<GameSummary, FileError>>> {
    let bytes = store.read_end(NAME, END_BYTES).await?.unwrap_or_default();
    Ok(text_of(&bytes).lines().map(parse).collect())
}

async fn is_newer(store: &Store) -> io::Result<bool> {
    Ok(end(store).await?.contains(&Err(FileError::Newer)))
}
