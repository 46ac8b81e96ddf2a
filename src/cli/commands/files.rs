//! `minesweeper inspect` and `convert`.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use clap::Args;
use pollster::block_on;
use serde::Serialize;

use super::{Failure, print_json};
use crate::{
    cli::{DataArgs, misuse},
    formats::{FileError, Format, code, daily_code},
    record::{GameStats, Record},
    rules::{Ending, Size, Status},
    storage::{self, Opened, Store, games, write_whole},
};

/// Opens a file, or reads a share code given in its place.
pub fn open_any(argument: &Path) -> Result<Opened, Failure> {
    match as_code(argument) {
        Some(text) => {
            Opened::of_text(text).map_err(|error| Failure::about("cannot open the code", error))
        }
        None => storage::open(argument).map_err(|error| Failure::about(argument.display(), error)),
    }
}

/// [`open_any`], for a command that needs one game and cannot take a history.
pub fn open(argument: &Path) -> Result<Record, Failure> {
    match open_any(argument)? {
        Opened::Game(record) => Ok(*record),
        Opened::Position(view) => {
            Err(Failure::about(argument.display(), FileError::MinesUnknown(view)))
        }
        Opened::Daily(daily) => Ok(daily.record(Ending::Classic)),
        Opened::History(_) => Err(Failure::about(argument.display(), FileError::SeveralGames)),
    }
}

/// The argument, if it has a code in it and does not name a file.
fn as_code(argument: &Path) -> Option<&str> {
    let is_file = argument.exists() || Format::of(argument).is_some();
    argument
        .to_str()
        .filter(|text| !is_file && (code::is_in(text) || daily_code::find(text).is_some()))
}

#[derive(Debug, Args)]
pub struct Inspect {
    /// A board, a position, a replay or a share code [default: the game in progress]
    #[arg(value_name = "FILE|CODE")]
    file: Option<PathBuf>,

    #[command(flatten)]
    data: DataArgs,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    width: u16,
    height: u16,
    mines: u32,
    status: &'static str,
    time: f64,
    opened: u32,
    #[serde(flatten)]
    stats: GameStats,
}

impl Inspect {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let record = match &self.file {
            Some(file) => open(file)?,
            None => game_in_progress(&Store::new(self.data.data_dir))?,
        };
        let (stats, game) = GameStats::of(&record);
        let (Size { width, height }, mines) = (game.size(), record.options.board.mines());
        let (time, opened) = (stats.seconds(), game.opened());
        let status = match game.status() {
            Status::Ready => "ready",
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Lost(_) => "lost",
        };
        if self.json {
            return Ok(print_json(
                out,
                &Report { width, height, mines, status, time, opened, stats },
            )?);
        }
        let GameStats { bv, bv_solved, left, right, double, .. } = stats;
        writeln!(out, "Board    {width}x{height}, {mines} mines")?;
        writeln!(
            out,
            "Status   {status}, {opened} of {} cells open",
            record.options.board.safe_cells()
        )?;
        writeln!(out, "Time     {time:.3} s")?;
        writeln!(
            out,
            "3BV      {bv_solved} of {bv}, {:.2} a second",
            stats.bv_per_second().unwrap_or(0.0)
        )?;
        let efficiency = 100.0 * stats.efficiency();
        Ok(writeln!(
            out,
            "Clicks   {left} left, {right} right, {double} double; efficiency {efficiency:.0}%"
        )?)
    }
}

fn game_in_progress(store: &Store) -> Result<Record, Failure> {
    let about = |cause: &dyn std::fmt::Display| Failure::about("the game in progress", cause);
    let (record, fault) = block_on(games::peek(store))
        .map_err(|error| about(&error))?
        .ok_or_else(|| about(&"none is stored; name a FILE, or the --data-dir that the game uses"))?
        .map_err(|error| about(&error))?;
    if let Some(fault) = fault {
        eprintln!("warning: the game in progress is read up to a bad line: {fault}");
    }
    Ok(record)
}

#[derive(Debug, Args)]
pub struct Convert {
    /// A file that the game opens, or a share code
    #[arg(value_name = "IN")]
    input: PathBuf,

    /// Its extension picks the format: .mbf, .abf, .mine, .evf or .msgame
    #[arg(value_name = "OUT")]
    output: PathBuf,
}

impl Convert {
    pub fn run(self) -> Result<(), Failure> {
        let name = self.output.display();
        let format = Format::of(&self.output)
            .filter(|format| !matches!(format, Format::Avf | Format::History));
        let format = format.ok_or_else(|| misuse(format!("{name}: {}", FileError::Unwritable)))?;
        let bytes =
            format.write(&open(&self.input)?).map_err(|error| Failure::about(&name, error))?;
        write_whole(&self.output, &bytes).map_err(|error| Failure::about(&name, error))
    }
}
