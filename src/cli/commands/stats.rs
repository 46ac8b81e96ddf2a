//! `minesweeper stats`.

use std::io::Write;

use clap::{Args, ValueEnum};
use serde::Serialize;

use super::{Failure, print_json, stored_history};
use crate::{
    cli::DataArgs,
    record::history::{Mode, Summary},
    rules::{Ending, FirstClick, Guesses, Size},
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
}

impl Stats {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let history = stored_history(&self.data.existing_store()?)?;
        if history.games().is_empty() && !self.json {
            writeln!(out, "No game has been finished yet.")?;
        }
        for mode in history.modes() {
            let summary = history.summary(mode);
            let Summary { games, wins, streak, best_streak, practice, .. } = summary;
            let best_ms = summary.times_ms.iter().copied().min();
            if self.json {
                print_json(
                    out,
                    &Report { mode, games, wins, streak, best_streak, best_ms, practice },
                )?;
                continue;
            }
            let best =
                best_ms.map_or("none".into(), |ms| format!("{:.3} s", f64::from(ms) / 1000.0));
            writeln!(
                out,
                "{}: won {wins} of {games} ({}%), streak {streak}, longest {best_streak}, best {best}, practice {practice}",
                describe(mode),
                summary.percent_won(),
            )?;
        }
        Ok(())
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
