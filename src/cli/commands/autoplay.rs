//! `minesweeper autoplay`.

use std::{collections::BTreeSet, io::Write, sync::Arc, time::Instant};

use clap::Args;
use rayon::prelude::*;
use serde::Serialize;

use super::{Failure, generate::refusal, parse_count, print_json, progress_bar};
use crate::{
    cli::BoardArgs,
    generator::{deal, redeal},
    rules::{Game, Move, Options, Status},
    solver::autoplay::{Player, first_cell},
    support::work::{Work, finish},
};

#[derive(Debug, Args)]
pub struct Autoplay {
    #[command(flatten)]
    board: BoardArgs,

    /// How many games; each has the seed after the one before
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_count)]
    games: u32,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Tally {
    games: u32,
    wins: u32,
    rate: f64,
    interval: [f64; 2],
    seconds: f64,
    threads: usize,
}

impl Autoplay {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let (first, games) = (self.board.options()?, self.games);
        let (bar, began) = (progress_bar(games.into()), Instant::now());
        let play = |game: u32| {
            let options = Options { seed: first.seed.wrapping_add(game.into()), ..first };
            bar.inc(1);
            finish(async |work| wins(options, work).await.map(u32::from))
        };
        let wins = (0..games).into_par_iter().map(play).sum::<Result<u32, Failure>>()?;
        drop(bar);

        let rate = f64::from(wins) / f64::from(games);
        let interval @ [low, high] = wilson_interval(rate, games.into());
        let (seconds, threads) = (began.elapsed().as_secs_f64(), rayon::current_num_threads());
        if self.json {
            return Ok(print_json(out, &Tally { games, wins, rate, interval, seconds, threads })?);
        }
        let [rate, low, high] = [rate, low, high].map(|share| 100.0 * share);
        writeln!(
            out,
            "Won {wins} of {games} games: {rate:.2}% (95% confidence interval {low:.2}% to {high:.2}%)."
        )?;
        Ok(writeln!(out, "Took {seconds:.1} s on {threads} threads.")?)
    }
}

async fn wins(options: Options, work: &mut Work) -> Result<bool, Failure> {
    let first = first_cell(options);
    let layout = deal(options, first, work).await.map_err(|unmet| refusal(options, unmet))?;
    let mut game = Game::on(options, Some(Arc::new(layout)));
    let (mut player, mut next) = (Player::new(options.board), Some(first));
    while let Some(cell) = next {
        if let Some(layout) = redeal(&game, Move::Open(cell), &BTreeSet::new(), work).await {
            game.lay_again(Arc::new(layout));
        }
        game.play(Move::Open(cell));
        let Some(number) = game.number(cell) else { break };
        next = player.answer(cell, number, work).await;
    }
    Ok(game.status() == Status::Won)
}

fn wilson_interval(rate: f64, games: f64) -> [f64; 2] {
    let spread = 1.96_f64.powi(2) / games;
    let reach = (spread * rate * (1.0 - rate) + spread * spread / 4.0).sqrt();
    [-reach, reach].map(|reach| ((rate + spread / 2.0 + reach) / (1.0 + spread)).clamp(0.0, 1.0))
}
