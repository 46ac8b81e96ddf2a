//! The subcommands. They need no display and start no engine.

mod autoplay;
mod backup;
mod files;
mod generate;
mod inspect;
mod solve;
mod stats;

use std::{
    env,
    fmt::Display,
    io::{self, BufWriter, ErrorKind, Write},
    process::ExitCode,
};

use clap::{CommandFactory, FromArgMatches, Subcommand};
pub use files::open_any;
use indicatif::{ProgressBar, ProgressStyle};
use pollster::block_on;
use rayon::prelude::*;

use super::{Cli, DataArgs, misuse};
use crate::{
    formats::FileError,
    record::history::GameSummary,
    rules::{Cell, parse_number},
    storage::{Store, history},
    support::i18n::{Language, Translator},
};

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Print boards, each with its start opened, or drills
    Generate(generate::Generate),
    /// Find the certain cells, the odds and a hint for a position
    Solve(solve::Solve),
    /// Let the solver play, and count its wins
    Autoplay(autoplay::Autoplay),
    /// Show the figures of a file, or of the game in progress
    Inspect(inspect::Inspect),
    /// Show the statistics, a line for each mode
    Stats(stats::Stats),
    /// Write a board, a position or a replay in another format
    Convert(files::Convert),
    /// Write the history of finished games to a file
    Export(backup::Export),
    /// Add the games of an exported history that this device lacks
    Import(backup::Import),
    /// Print the completions for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Usage(#[from] clap::Error),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("{0}")]
    Other(String),
}

impl Failure {
    fn about(subject: impl Display, cause: impl Display) -> Self {
        Self::Other(format!("{subject}: {cause}"))
    }

    pub fn report(self) -> ExitCode {
        match self {
            Self::Usage(error) => error.exit(),
            Self::Output(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
            _ => {
                writeln!(io::stderr(), "error: {self}").ok();
                ExitCode::FAILURE
            }
        }
    }
}

/// Reads the program's arguments. Those before a subcommand are the window's, so they are refused:
/// clap's `args_conflicts_with_subcommands` would take the subcommand for a file to open.
pub fn parse_args() -> Result<Cli, clap::Error> {
    let matches = Cli::command().try_get_matches()?;
    if let Some(name) = matches.subcommand_name()
        && env::args_os().nth(1).is_some_and(|first| first != name)
    {
        return Err(misuse(format!("the command comes first: minesweeper {name} [OPTIONS]")));
    }
    Cli::from_arg_matches(&matches)
}

impl Command {
    pub fn run(self) -> Result<(), Failure> {
        let out = &mut BufWriter::new(io::stdout().lock());
        match self {
            Self::Generate(command) => command.run(out),
            Self::Solve(command) => command.run(out),
            Self::Autoplay(command) => command.run(out),
            Self::Inspect(command) => command.run(out),
            Self::Stats(command) => command.run(out),
            Self::Convert(command) => command.run(),
            Self::Export(command) => command.run(),
            Self::Import(command) => command.run(out),
            Self::Completions { shell } => {
                // Written straight to a closed pipe, this would panic.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "minesweeper", &mut script);
                Ok(out.write_all(&script)?)
            }
        }?;
        Ok(out.flush()?)
    }
}

impl DataArgs {
    /// The store to read from. A mistyped folder must not pass for an empty history.
    fn existing_store(self) -> Result<Store, Failure> {
        match self.data_dir {
            Some(folder) if !folder.is_dir() => {
                Err(Failure::about(folder.display(), "there is no such folder"))
            }
            folder => Ok(Store::new(folder)),
        }
    }
}

/// A bar that draws only when stderr is a terminal.
fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left");
    ProgressBar::new(length)
        .with_style(style.expect("the template is valid"))
        .with_finish(indicatif::ProgressFinish::AndClear)
}

/// Reads the history, and warns of each file that cannot be read. Where no window has done so yet,
/// the old games that `need_breakdown` get theirs.
fn stored_history(
    store: &Store,
    need_breakdown: fn(&GameSummary) -> bool,
) -> Result<history::Found, Failure> {
    let mut found =
        block_on(history::read(store)).map_err(|error| Failure::about("the history", error))?;
    warn_of_faults(&found.faults);
    let ids: Vec<_> =
        found.incomplete().filter(|game| need_breakdown(game)).map(|game| game.id).collect();
    let bar = progress_bar(ids.len() as u64);
    let completed = ids.par_iter().flat_map_iter(|&id| {
        bar.inc(1);
        block_on(history::summarize(store, &[id]))
    });
    found.history.extend(completed.collect::<Vec<_>>());
    Ok(found)
}

fn warn_of_faults(faults: &[(String, FileError)]) {
    let words = Translator::new(Language::default());
    faults.iter().for_each(|(name, fault)| warn(format!("{name}: {}", fault.message(&words))));
}

/// `eprintln!` would panic if nothing reads it.
fn warn(message: impl std::fmt::Display) {
    writeln!(io::stderr(), "warning: {message}").ok();
}

fn print_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

fn pair(Cell { x, y }: Cell) -> [u16; 2] {
    [x, y]
}

fn parse_count(text: &str) -> Result<u32, String> {
    let count = parse_number(text).filter(|&count| count > 0);
    count.ok_or_else(|| format!("a count is a whole number from 1 to {}", u32::MAX))
}
