//! `minesweeper inspect`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;
use pollster::block_on;
use serde::Serialize;

use super::{
    Failure,
    files::{Subject, open},
    print_json, warn,
};
use crate::{
    cli::DataArgs,
    record::{Breakdown, GameStats, Record, Tally, human_zini, zini},
    rules::{Board, Grid, Seen, Size, Status},
    storage::{Store, games},
    support::calendar,
};

#[derive(Debug, Args)]
pub struct Inspect {
    /// A board, a position, a replay, a share code or a link [default: the game in progress]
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
    mines: Option<u32>,
    status: &'static str,
    opened: u32,
    /// A position that does not know its mines has none.
    #[serde(flatten)]
    play: Option<Play>,
}

#[derive(Serialize)]
struct Play {
    time: f64,
    #[serde(flatten)]
    stats: GameStats,
    /// Of the game in progress, it would tell where the openings are and which flags are wrong.
    #[serde(flatten)]
    breakdown: Option<Breakdown>,
    zini_human: Option<u32>,
    started: Option<String>,
    /// What the file itself says.
    header_won: Option<bool>,
}

impl Inspect {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let report = match self.file.as_deref().map(open).transpose()? {
            Some(Subject::Game(record)) => Report::of_game(&record, false),
            Some(Subject::Position(cells, board)) => Report::of_position(&cells, board),
            None => Report::of_game(&game_in_progress(&Store::new(self.data.data_dir))?, true),
        };
        Ok(if self.json { print_json(out, &report) } else { report.describe(out) }?)
    }
}

impl Report {
    fn of_game(record: &Record, is_on_the_board: bool) -> Self {
        let tally = Tally::of_whole(record);
        let (stats, game) = (tally.stats(), tally.game());
        let Size { width, height } = game.size();
        let status = match game.status() {
            Status::Ready => "ready",
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Lost(_) => "lost",
        };
        let is_secret = is_on_the_board && !game.status().is_over();
        let layout = game.layout().filter(|_| !is_secret);
        let play = Play {
            time: stats.seconds(),
            stats,
            breakdown: (!is_secret)
                .then(|| Breakdown { zini: layout.map(zini), ..tally.breakdown() }),
            zini_human: layout.map(human_zini),
            started: (record.started > 0).then(|| calendar::timestamp(record.started).to_string()),
            header_won: record.source.as_ref().and_then(|source| source.won),
        };
        let mines = Some(record.options.board.mines());
        Self { width, height, mines, status, opened: game.opened(), play: Some(play) }
    }

    fn of_position(cells: &Grid<Seen>, board: Option<Board>) -> Self {
        let Size { width, height } = cells.size();
        let opened =
            cells.values().iter().filter(|seen| matches!(seen, Seen::Number(_))).count() as u32;
        let status = if opened == 0 { "ready" } else { "playing" };
        Self { width, height, mines: board.map(Board::mines), status, opened, play: None }
    }

    fn describe(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { width, height, mines, status, opened, .. } = *self;
        let Some(mines) = mines else {
            return writeln!(
                out,
                "Board    {width}x{height}, {opened} cells open; it does not say how many mines it has"
            );
        };
        let safe = Size::new(width, height).area() - mines;
        writeln!(out, "Board    {width}x{height}, {mines} mines")?;
        writeln!(out, "Status   {status}, {opened} of {safe} cells open")?;
        match &self.play {
            Some(play) => play.describe(status == "lost", out),
            None => {
                writeln!(out, "It does not say where the mines are, so it has no other figures.")
            }
        }
    }
}

impl Play {
    fn describe(&self, is_lost: bool, out: &mut impl Write) -> io::Result<()> {
        let Self { time, stats, breakdown, .. } = *self;
        let GameStats { bv, bv_solved, left, right, double, .. } = stats;
        let (speed, efficiency) =
            (stats.bv_per_second().unwrap_or(0.0), stats.efficiency_percent());
        writeln!(out, "Time     {time:.3} s")?;
        writeln!(out, "3BV      {bv_solved} of {bv}, {speed:.2} a second")?;
        writeln!(
            out,
            "Clicks   {left} left, {right} right, {double} double; efficiency {efficiency}%"
        )?;
        let Some(breakdown) = breakdown else { return Ok(()) };
        let Breakdown { openings, left_wasted, right_wasted, double_wasted, .. } = breakdown;
        writeln!(out, "Wasted   {left_wasted} left, {right_wasted} right, {double_wasted} double")?;
        if let Some(ms) = breakdown.estimated_ms.filter(|_| is_lost) {
            writeln!(out, "Estimate {:.3} s for the whole board", f64::from(ms) / 1000.0)?;
        }
        writeln!(out, "Flags    {}", if breakdown.has_flags { "used" } else { "not used" })?;
        if let (Some(zini), Some(human)) = (breakdown.zini, self.zini_human) {
            writeln!(out, "Openings {openings}\nZiNi     {zini}, human {human}")?;
        }
        self.started.iter().try_for_each(|started| writeln!(out, "Started  {started}"))
    }
}

fn game_in_progress(store: &Store) -> Result<Record, Failure> {
    let about = |cause: &dyn std::fmt::Display| Failure::about("the game in progress", cause);
    let (record, fault) = block_on(games::peek(store))
        .map_err(|error| about(&error))?
        .ok_or_else(|| about(&"none is stored; name a FILE, or the --data-dir that the game uses"))?
        .map_err(|error| about(&error))?;
    if let Some(fault) = fault {
        warn(format!("the game in progress is read up to a bad line: {fault}"));
    }
    Ok(record)
}
