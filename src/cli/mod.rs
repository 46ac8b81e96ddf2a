//! The command line. On the web, the page's query string stands for it.

#[cfg(not(target_arch = "wasm32"))]
pub mod commands;

use std::path::PathBuf;

use clap::{Args, CommandFactory, Parser, error::ErrorKind};
use serde::{Deserialize, Serialize};

use crate::{
    record::random,
    rules::{Board, FirstClick, Guesses, Level, Logic, Options},
    settings::Choice,
    support::i18n::Language,
};

/// Minesweeper. Left click opens a cell, right click flags it.
#[derive(Debug, Parser)]
#[command(name = "minesweeper", version)]
#[command(override_usage = "minesweeper [OPTIONS] [FILE|CODE]\n       minesweeper <COMMAND>")]
pub struct Cli {
    /// A board, a position, a replay or a history to open, or a share code
    #[arg(value_name = "FILE|CODE")]
    pub open: Option<PathBuf>,

    #[command(flatten)]
    pub board: BoardArgs,

    #[command(flatten)]
    pub data: DataArgs,

    /// The language for this run
    #[arg(long, ignore_case = true)]
    pub lang: Option<Language>,

    #[cfg(not(target_arch = "wasm32"))]
    #[command(subcommand)]
    pub command: Option<commands::Command>,
}

#[derive(Debug, Args)]
pub struct DataArgs {
    /// Keep settings and games in this folder, not in the platform's data folder
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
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

    /// Deal a board that logic alone can clear
    #[arg(long)]
    no_guess: bool,

    /// The hardest step that a no-guess board needs; implies --no-guess
    #[arg(long, value_name = "LEVEL", ignore_case = true)]
    logic: Option<Logic>,

    /// What becomes of a guess
    #[arg(long, value_name = "RULE", ignore_case = true)]
    guesses: Option<Guesses>,

    /// What the first click is sure to find
    #[arg(long, value_name = "RULE", ignore_case = true)]
    first_click: Option<FirstClick>,

    /// Deal the same mines for the same board options and first cell
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_seed)]
    seed: Option<u64>,
}

/// What the options ask of one run of the game. None of it is saved.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub choices: Vec<Choice>,
    /// For the first game only.
    pub seed: Option<u64>,
    /// A board was asked for, so the stored game is not resumed.
    pub is_new_game: bool,
    /// The game of a browser tab that is being reloaded. Without it, the newest one is resumed.
    pub bookmark: Option<Bookmark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    pub id: u64,
    /// Another tab may have taken the game up since, under another id.
    pub deal: u64,
    pub board: Board,
}

impl Cli {
    pub fn launch(&self) -> Result<Launch, clap::Error> {
        let BoardArgs { first_click, guesses, seed, .. } = self.board;
        let for_board = [
            self.board.board()?.map(Choice::Board),
            first_click.map(Choice::FirstClick),
            guesses.map(Choice::Guesses),
            guesses.map(|guesses| Choice::NoGuessStrict(guesses == Guesses::Strict)),
            self.board.no_guess().map(|_| Choice::NoGuess(true)),
            self.board.no_guess().map(Choice::Logic),
        ];
        let is_new_game = seed.is_some() || for_board.iter().any(Option::is_some);
        let language = self.lang.map(|language| Choice::Language(Some(language)));
        Ok(Launch {
            choices: for_board.into_iter().flatten().chain(language).collect(),
            seed,
            is_new_game,
            bookmark: None,
        })
    }
}

impl BoardArgs {
    /// The options for a subcommand, which takes no notice of the stored settings.
    pub fn options(&self) -> Result<Options, clap::Error> {
        Ok(Options {
            board: self.board()?.unwrap_or_default(),
            first_click: self.first_click.unwrap_or_default(),
            no_guess: self.no_guess(),
            guesses: self.guesses.unwrap_or_default(),
            seed: self.seed.unwrap_or_else(random),
            ..Options::default()
        })
    }

    /// The board that the options name, if they name one.
    fn board(&self) -> Result<Option<Board>, clap::Error> {
        let (Some(size), Some(mines)) = (&self.size, &self.mines) else {
            return Ok(self.level.map(Level::board));
        };
        let refuse = |cause: &dyn std::fmt::Display| {
            misuse(format!("cannot play --size {size} --mines {mines}: {cause}"))
        };
        let (width, height) = size
            .split_once(['x', 'X', '×'])
            .ok_or_else(|| refuse(&"write the size as WIDTHxHEIGHT, such as 30x16"))?;
        let board = Board::parse(width, height, mines).map_err(|error| refuse(&error))?;
        if self.guesses.is_some_and(|guesses| !guesses.suits(board)) {
            let most = Guesses::MOST_CELLS;
            return Err(refuse(&format!("fair and strict guesses work on up to {most} cells")));
        }
        Ok(Some(board))
    }

    fn no_guess(&self) -> Option<Logic> {
        self.logic.or(self.no_guess.then_some(Logic::Any))
    }
}

fn misuse(message: String) -> clap::Error {
    Cli::command().error(ErrorKind::ValueValidation, message)
}

fn parse_seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}
