//! The command line. On the web, the page's query string stands for it.

use std::path::PathBuf;

use clap::{Args, CommandFactory, Parser, error::ErrorKind};

use crate::{
    i18n::Language,
    rules::{Board, FirstClick, Level},
    settings::Choice,
};

/// Minesweeper. Left click opens a cell, right click flags it.
#[derive(Debug, Parser)]
#[command(name = "minesweeper", version)]
pub struct Cli {
    #[command(flatten)]
    pub board: BoardArgs,

    /// Keep the settings in this folder, not in the platform's data folder
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,

    /// The language for this run
    #[arg(long, ignore_case = true)]
    pub lang: Option<Language>,
}

#[derive(Debug, Args)]
pub struct BoardArgs {
    /// A standard board
    #[arg(long, ignore_case = true, conflicts_with_all = ["size", "mines"])]
    level: Option<Level>,

    /// A custom board, 1 to 1000 cells a side
    #[arg(long, value_name = "WxH", requires = "mines", allow_hyphen_values = true)]
    size: Option<String>,

    /// The mines on a custom board, from 1 to one less than its cells
    #[arg(long, value_name = "N", requires = "size", allow_negative_numbers = true)]
    mines: Option<String>,

    /// What the first click is sure to find
    #[arg(long, value_name = "RULE", ignore_case = true)]
    pub first_click: Option<FirstClick>,

    /// Deal the same mines for the same board options and first cell
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_seed)]
    pub seed: Option<u64>,
}

/// What the options ask of one run of the game. None of it is saved.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub choices: Vec<Choice>,
    /// For the first game only.
    pub seed: Option<u64>,
}

impl Cli {
    pub fn launch(&self) -> Result<Launch, clap::Error> {
        let choices = [
            self.board.board()?.map(Choice::Board),
            self.board.first_click.map(Choice::FirstClick),
            self.lang.map(|language| Choice::Language(Some(language))),
        ];
        Ok(Launch { choices: choices.into_iter().flatten().collect(), seed: self.board.seed })
    }
}

impl BoardArgs {
    /// The board that the options name, if they name one.
    pub fn board(&self) -> Result<Option<Board>, clap::Error> {
        let (Some(size), Some(mines)) = (&self.size, &self.mines) else {
            return Ok(self.level.map(Level::board));
        };
        let refuse = |cause: &dyn std::fmt::Display| {
            let message = format!("cannot play --size {size} --mines {mines}: {cause}");
            Cli::command().error(ErrorKind::ValueValidation, message)
        };
        let (width, height) = size
            .split_once(['x', 'X', '×'])
            .ok_or_else(|| refuse(&"write the size as WIDTHxHEIGHT, such as 30x16"))?;
        Board::parse(width, height, mines).map(Some).map_err(|error| refuse(&error))
    }
}

fn parse_seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}
