//! `history.jsonl`: a line for each finished game. A later line for a game revises an earlier one.

use std::{collections::HashSet, io};

use crate::{
    formats::FileError,
    record::{
        Origin,
        history::{GameSummary, version_1_deal},
    },
    storage::{Store, Versioned, log_file::LogFile},
};

pub const NAME: &str = "history.jsonl";
const FILE: LogFile = LogFile { name: NAME, version: 4 };

#[derive(Default)]
pub struct Table {
    pub summaries: Vec<GameSummary>,
    /// The ids of summaries whose stats may count a given start as the player's, as version 1 did.
    pub outdated: HashSet<u64>,
    /// What is wrong with the lines that could not be read.
    pub fault: Option<FileError>,
}

pub async fn read(store: &Store) -> io::Result<Table> {
    let (lines, fault) = FILE.read::<GameSummary>(store).await?;
    let mut table = Table { fault, ..Table::default() };
    for line in lines {
        if line.version < 2 && line.content.origin != Origin::Fresh {
            table.outdated.insert(line.content.id);
        } else {
            table.outdated.remove(&line.content.id);
        }
        table.summaries.push(migrated(line));
    }
    Ok(table)
}

/// The summaries from this very line on. `None` if it is not near the end.
pub async fn read_from(store: &Store, first: GameSummary) -> io::Result<Option<Vec<GameSummary>>> {
    let summaries = FILE.last_lines(store).await?.into_iter().flatten().map(migrated);
    let summaries: Vec<_> = summaries.skip_while(|summary| *summary != first).collect();
    Ok(Some(summaries).filter(|summaries| !summaries.is_empty()))
}

/// Adds games to the table, and says whether they are stored. They are not if a newer release has
/// written to it, and their replays stand in then.
pub async fn append(store: &Store, summaries: &[GameSummary]) -> io::Result<bool> {
    FILE.append(store, summaries).await
}

pub fn parse(line: &str) -> Result<GameSummary, FileError> {
    FILE.parse(line).map(migrated)
}

fn migrated(Versioned { version, content: mut summary }: Versioned<GameSummary>) -> GameSummary {
    if version < 2 {
        summary.deal = version_1_deal(summary.started, summary.mode);
    }
    summary
}

pub fn line(summary: GameSummary) -> String {
    FILE.line(&summary)
}

pub fn lines(summaries: &[GameSummary]) -> String {
    FILE.lines(summaries)
}
