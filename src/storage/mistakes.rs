//! `mistakes.jsonl`: a line for each game that has been searched for mistakes.
//!
//! It only spares that search, so a line that cannot be read is made again from the replay.

use std::io;

use serde::{Deserialize, Serialize};

use super::{Store, log_file::LogFile};
use crate::record::review::Mistake;

const FILE: LogFile = LogFile { name: "mistakes.jsonl", version: 1 };

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reviewed {
    pub game: u64,
    pub mistakes: Vec<Mistake>,
}

pub async fn read(store: &Store) -> io::Result<Vec<Reviewed>> {
    Ok(FILE.read(store).await?.0.into_iter().map(|line| line.content).collect())
}

pub async fn append(store: &Store, games: &[Reviewed]) -> io::Result<()> {
    FILE.append(store, games).await.map(drop)
}
