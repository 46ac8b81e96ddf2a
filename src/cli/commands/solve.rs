//! `minesweeper solve`.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read, Write},
    path::PathBuf,
};

use clap::Args;
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Serialize;

use super::{
    Failure,
    files::{self, Subject},
    pair, print_json, warn,
};
use crate::{
    formats::{FileError, position},
    rules::{Cell, View},
    solver::{
        Analysis, Contradiction, Fact, Odds, explanation,
        proof::{self, Goal, Pattern, Proof},
    },
    support::{
        i18n::{Language, Translator},
        work::{Work, finish},
    },
};

/// Room for the largest board, even if its rows end in a lone CR.
const LONGEST_LINE: u64 = 2 << 20;

#[derive(Debug, Args)]
pub struct Solve {
    /// Positions as text, any other file that the game opens, a share code, or - for standard input
    #[arg(value_name = "FILE|CODE|-")]
    file: PathBuf,

    /// The language of the hint
    #[arg(long, ignore_case = true, default_value = "en")]
    lang: Language,

    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Answer {
    exact: bool,
    probabilities: Vec<Vec<Option<f64>>>,
    safe: Vec<[u16; 2]>,
    mines: Vec<[u16; 2]>,
    best: Option<[u16; 2]>,
    hint: Option<Hint>,
}

#[derive(Serialize)]
struct Hint {
    cell: [u16; 2],
    is: &'static str,
    because: Vec<[u16; 2]>,
    given: Vec<[u16; 2]>,
    uses_total: bool,
    pattern: Pattern,
    text: String,
}

struct Solved {
    analysis: Analysis,
    best: Option<Cell>,
    proof: Option<Proof>,
}

impl Solve {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let words = Translator::new(self.lang);
        let mut reader = position::Reader::default();
        if self.is_stdin() {
            return self.answer_each(io::stdin().lock(), &mut reader, &words, out);
        }
        let as_positions = File::open(&self.file)
            .map_err(|error| self.failure(error))
            .and_then(|file| self.answer_each(file, &mut reader, &words, out));
        if reader.has_begun() {
            return as_positions;
        }
        // It is a code, or a file of another kind.
        let view = match files::open(&self.file)? {
            Subject::Game(record) => record.game().view(),
            Subject::Position(cells, Some(board)) => View { board, cells: *cells },
            Subject::Position(cells, None) => {
                let view = View::on_level(&cells);
                let view = view.ok_or_else(|| self.failure(FileError::CountUnknown(cells)))?;
                let mines = [("mines", view.board.mines().into())];
                warn(words.with("notice-usual-count", mines));
                view
            }
        };
        self.answer(&view, &words, out)
    }

    fn answer_each(
        &self,
        input: impl Read,
        reader: &mut position::Reader,
        words: &Translator,
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        let mut input = BufReader::new(DecodeReaderBytesBuilder::new().build(input));
        let mut bytes = Vec::new();
        loop {
            bytes.clear();
            match input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes) {
                Ok(0) => return reader.finish().map_err(|error| self.failure(error)),
                Ok(length) if length as u64 == LONGEST_LINE => {
                    return Err(self.failure(FileError::Foreign));
                }
                read => read.map_err(|error| self.failure(error))?,
            };
            for line in position::lines(&String::from_utf8_lossy(&bytes)) {
                if let Some(position) = reader.feed(line).map_err(|error| self.failure(error))? {
                    self.answer(&position.view, words, out)?;
                }
            }
        }
    }

    fn answer(&self, view: &View, words: &Translator, out: &mut impl Write) -> Result<(), Failure> {
        let solved =
            finish(async |work| solve(view, work).await).map_err(|error| self.failure(error))?;
        let text = solved.proof.as_ref().map(|proof| explanation::paragraph(proof, view, words));
        if self.json {
            print_json(out, &solved.answer(text.unwrap_or_default()))?;
        } else {
            solved.describe(view, text, out)?;
        }
        Ok(out.flush()?)
    }

    fn is_stdin(&self) -> bool {
        self.file.as_os_str() == "-"
    }

    fn failure(&self, cause: impl std::fmt::Display) -> Failure {
        match self.is_stdin() {
            true => Failure::about("standard input", cause),
            false => Failure::about(self.file.display(), cause),
        }
    }
}

async fn solve(view: &View, work: &mut Work) -> Result<Solved, Contradiction> {
    let analysis = Analysis::of(view, work).await?;
    let proof = proof::find(view, &analysis, Goal::AnyDeduction, Cell::default(), work).await;
    let best = match &proof {
        Some(proof) if proof.is == Fact::Safe => Some(proof.cell),
        _ => analysis.best(work).await,
    };
    Ok(Solved { analysis, best, proof })
}

impl Solved {
    fn answer(&self, text: String) -> Answer {
        let Self { analysis, best, proof } = self;
        let row = |row: &[Odds]| row.iter().map(|odds| odds.probability()).collect();
        let pairs = |cells: &[Cell]| cells.iter().copied().map(pair).collect();
        Answer {
            exact: analysis.exact,
            probabilities: analysis.odds.rows().map(row).collect(),
            safe: analysis.certain(Fact::Safe).map(pair).collect(),
            mines: analysis.certain(Fact::Mine).map(pair).collect(),
            best: best.map(pair),
            hint: proof.as_ref().map(|proof| Hint {
                cell: pair(proof.cell),
                is: if proof.is == Fact::Safe { "safe" } else { "mine" },
                because: pairs(&proof.because),
                given: pairs(&proof.given),
                uses_total: proof.uses_total(),
                pattern: proof.pattern,
                text,
            }),
        }
    }

    fn describe(&self, view: &View, hint: Option<String>, out: &mut impl Write) -> io::Result<()> {
        let Self { analysis, best, .. } = self;
        for (cell, odds) in analysis.odds.iter() {
            let shown = match (odds, view.number(cell)) {
                (Odds::Certain(Fact::Safe), _) => "safe".into(),
                (Odds::Certain(Fact::Mine), _) => "mine".into(),
                (_, Some(0)) => ".".into(),
                (_, Some(number)) => number.to_string(),
                (_, None) => format!("{}%", odds.percent().unwrap_or_default()),
            };
            let ends_row = cell.x + 1 == view.board.size().width;
            write!(out, "{shown:>4}{}", if ends_row { '\n' } else { ' ' })?;
        }
        if !analysis.exact {
            writeln!(
                out,
                "Not exact: this position is too large to count, so the percentages are estimates."
            )?;
        }
        writeln!(out, "{}", hint.as_deref().unwrap_or("Nothing new can be proved."))?;
        match *best {
            Some(cell @ Cell { x, y }) => {
                let percent = analysis.percent(cell);
                writeln!(
                    out,
                    "Best cell to open: ({x}, {y}), where the chance of a mine is {percent}%.\n"
                )
            }
            None => writeln!(out, "Only mines are left.\n"),
        }
    }
}
