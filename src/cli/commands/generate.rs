//! `minesweeper generate`.

use std::{
    io::{self, Write},
    sync::Arc,
};

use clap::Args;
use serde::Serialize;

use super::{Failure, pair, parse_count, print_json, progress_bar};
use crate::{
    cli::{BoardArgs, misuse},
    formats::position,
    generator::{Unmet, deal},
    record::Record,
    rules::{Cell, Game, Layout, Mark, Move, Options, Size, parse_number},
    solver::proof::Pattern,
    support::work::Job,
};

const NOT_FOR_DRILLS: [&str; 8] =
    ["level", "size", "mines", "no_guess", "logic", "guesses", "first_click", "start"];

#[derive(Debug, Args)]
pub struct Generate {
    #[command(flatten)]
    board: BoardArgs,

    /// The first cell, as a column and a row from 0 [default: the centre]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    start: Option<String>,

    /// Print drills instead: small positions in which this pattern is the way forward
    #[arg(long, value_name = "NAME", ignore_case = true, conflicts_with_all = NOT_FOR_DRILLS)]
    pattern: Option<Pattern>,

    /// How many boards; each has the seed after the one before
    #[arg(long, value_name = "N", default_value = "1", allow_negative_numbers = true, value_parser = parse_count)]
    count: u32,

    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Dealt {
    width: u16,
    height: u16,
    mines: Vec<[u16; 2]>,
    start: [u16; 2],
    seed: u64,
}

#[derive(Serialize)]
struct Drill {
    pattern: Pattern,
    width: u16,
    height: u16,
    mines: Vec<[u16; 2]>,
    open: Vec<[u16; 2]>,
    flags: Vec<[u16; 2]>,
    seed: u64,
}

impl Generate {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let first = self.board.options()?;
        if let Some(pattern) = self.pattern {
            return self.print_drills(pattern, first.seed, out);
        }
        let size @ Size { width, height } = first.board.size();
        let start = self.start(size)?;
        let bar = progress_bar(100 * u64::from(self.count));
        for done in 0..u64::from(self.count) {
            let options = Options { seed: first.seed.wrapping_add(done), ..first };
            let mut job = Job::new(|mut work| async move { deal(options, start, &mut work).await });
            let layout = loop {
                match job.step() {
                    Some(dealt) => break dealt.map_err(|unmet| refusal(options, unmet))?,
                    None => bar.set_position(100 * done + u64::from(job.percent_done())),
                }
            };
            bar.set_position(100 * (done + 1));
            let is_watched = !bar.is_hidden();
            bar.suspend(|| {
                if self.json {
                    let mines = layout.mines().map(pair).collect();
                    print_json(
                        out,
                        &Dealt { width, height, mines, start: pair(start), seed: options.seed },
                    )?;
                } else {
                    let mut game = Game::on(options, Some(Arc::new(layout)));
                    game.play(Move::Open(start));
                    print_position(&game, done, out)?;
                }
                if is_watched { out.flush() } else { Ok(()) }
            })?;
        }
        Ok(())
    }

    fn print_drills(
        &self,
        pattern: Pattern,
        first_seed: u64,
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        for done in 0..u64::from(self.count) {
            let seed = first_seed.wrapping_add(done);
            let game = Record::drill(pattern, seed).game();
            if !self.json {
                print_position(&game, done, out)?;
                continue;
            }
            let size @ Size { width, height } = game.size();
            let marked =
                |mark| size.cells().filter(|&cell| game.mark(cell) == mark).map(pair).collect();
            let mines = game.layout().into_iter().flat_map(Layout::mines).map(pair).collect();
            let (open, flags) = (marked(None), marked(Some(Mark::Flag)));
            print_json(out, &Drill { pattern, width, height, mines, open, flags, seed })?;
        }
        Ok(())
    }

    fn start(&self, size: Size) -> Result<Cell, clap::Error> {
        let Some(text) = &self.start else { return Ok(size.center()) };
        let number = |text| u16::try_from(parse_number(text)?).ok();
        let cell =
            text.split_once([',', '，']).and_then(|(x, y)| Some(Cell::new(number(x)?, number(y)?)));
        cell.filter(|&cell| size.contains(cell)).ok_or_else(|| {
            let (x, y) = (size.width - 1, size.height - 1);
            misuse(format!(
                "cannot use --start {text}: write X,Y with X from 0 to {x} and Y from 0 to {y}"
            ))
        })
    }
}

/// A blank line parts it from those that are `done`.
fn print_position(game: &Game, done: u64, out: &mut impl Write) -> io::Result<()> {
    let text = position::write(game).map_err(io::Error::other)?;
    write!(out, "{}{text}", if done > 0 { "\n" } else { "" })
}

pub fn refusal(asked: Options, Unmet { offer }: Unmet) -> Failure {
    let advice = match offer {
        Some(offer) if offer.board == asked.board => "leave out --logic, which works".into(),
        Some(offer) => format!("try --mines {} without --logic, which works", offer.board.mines()),
        None => "try another start or a larger board, or leave out --no-guess".into(),
    };
    Failure::about("found no such board that needs no guess", advice)
}
