//! `minesweeper stats`.

use std::io::Write;

use clap::{Args, ValueEnum};
use serde::Serialize;

use super::{Failure, print_json, stored_history};
use crate::{
    cli::DataArgs,
    record::history::{AVERAGED, GameSummary, Measure, Mode, Records, Summary},
    rules::{Ending, FirstClick, Guesses, Size},
    storage::history::replay_name,
    support::calendar,
};

#[derive(Debug, Args)]
pub struct Stats {
    #[command(flatten)]
    data: DataArgs,

    /// Print one JSON object for each mode
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    mode: Mode,
    games: u32,
    wins: u32,
    streak: u32,
    best_streak: u32,
    best_ms: Option<u32>,
    practice: u32,
    average_5_ms: Option<u32>,
    average_12_ms: Option<u32>,
    average_100_ms: Option<u32>,
    with_flags: Bests,
    without_flags: Bests,
}

#[derive(Serialize)]
struct Bests {
    time: Option<Best>,
    #[serde(rename = "3bv_per_second")]
    speed: Option<Best>,
    efficiency: Option<Best>,
}

#[derive(Serialize)]
struct Best {
    value: f64,
    ended: String,
    /// Its file in the data folder.
    replay: String,
}

impl Stats {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        // A win without flags takes a left click for each 3BV, so few games leave their use in doubt.
        let is_in_doubt = |game: &GameSummary| {
            game.is_clean_win() && game.stats.right > 0 && game.stats.left >= game.stats.bv_solved
        };
        let history = stored_history(&self.data.existing_store()?, is_in_doubt)?.history;
        if history.games().is_empty() && !self.json {
            writeln!(out, "No game has been finished yet.")?;
        }
        for mode in history.modes() {
            let (summary, records) = (history.summary(mode), history.records(mode));
            let Summary { games, wins, streak, best_streak, practice, .. } = summary;
            let [average_5_ms, average_12_ms, average_100_ms] =
                AVERAGED.map(|wins| summary.average_ms(wins));
            let report = Report {
                mode,
                games,
                wins,
                streak,
                best_streak,
                best_ms: summary.times_ms.iter().copied().min(),
                practice,
                average_5_ms,
                average_12_ms,
                average_100_ms,
                with_flags: Bests::of(&records, true),
                without_flags: Bests::of(&records, false),
            };
            if self.json {
                print_json(out, &report)?;
            } else {
                writeln!(out, "{}", report.line(&summary))?;
            }
        }
        Ok(())
    }
}

impl Report {
    fn line(&self, summary: &Summary) -> String {
        let Self { games, wins, streak, best_streak, practice, .. } = self;
        let seconds = |ms| format!("{:.3} s", f64::from(ms) / 1000.0);
        let mut line = format!(
            "{}: won {wins} of {games} ({}%), streak {streak}, longest {best_streak}, best {}, practice {practice}",
            describe(self.mode),
            summary.percent_won(),
            self.best_ms.map_or("none".into(), seconds),
        );
        for wins in AVERAGED {
            line.extend(
                summary.average_ms(wins).map(|ms| format!(", last {wins} wins {}", seconds(ms))),
            );
        }
        for (name, bests) in [("with", &self.with_flags), ("without", &self.without_flags)] {
            if let Bests { time: Some(time), speed, efficiency: Some(efficiency) } = bests {
                line += &format!("; best {name} flags {:.3} s", time.value);
                line.extend(speed.as_ref().map(|speed| format!(", {:.2} 3BV/s", speed.value)));
                line += &format!(", efficiency {:.0}%", 100.0 * efficiency.value);
            }
        }
        line
    }
}

impl Bests {
    fn of(records: &Records, has_flags: bool) -> Self {
        let [time, speed, efficiency] = Measure::ALL.map(|measure| {
            let game = records.get(measure, has_flags)?;
            Some(Best {
                value: measure.score(game)?.abs(),
                ended: calendar::timestamp(game.ended_ms() / 1000).to_string(),
                replay: replay_name(game.id),
            })
        });
        Self { time, speed, efficiency }
    }
}

fn describe(Mode { board, first_click, ending, no_guess, guesses }: Mode) -> String {
    let Size { width, height } = board.size();
    let start = if first_click == FirstClick::Opening { "opening" } else { "safe" };
    let ending = if ending == Ending::LastFlag { "last-flag" } else { "classic" };
    let logic = no_guess.and_then(|logic| logic.to_possible_value());
    let logic = logic.map(|logic| format!(", no-guess ({})", logic.get_name())).unwrap_or_default();
    let guesses = match guesses {
        Guesses::Luck => "",
        Guesses::Fair => ", fair guesses",
        Guesses::Strict => ", strict guesses",
    };
    format!("{width}x{height}x{}, {start} start, {ending} ending{logic}{guesses}", board.mines())
}
