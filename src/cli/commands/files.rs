//! Opens what a command is given, and `minesweeper convert`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::{Failure, warn};
use crate::{
    cli::misuse,
    formats::{FileError, Format, code, daily_code, pttacg},
    record::Record,
    rules::{Board, Ending, Grid, Seen},
    storage::{self, Opened, write_whole},
    support::i18n::{Language, Translator},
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

/// What a command can take.
pub(super) enum Subject {
    Game(Box<Record>),
    /// A position that does not know its mines, and their count if it knows that.
    Position(Box<Grid<Seen>>, Option<Board>),
}

/// [`open_any`], for a command, which cannot take a history.
pub(super) fn open(argument: &Path) -> Result<Subject, Failure> {
    match open_any(argument)? {
        Opened::Game(record) => {
            let words = Translator::new(Language::default());
            let source = record.source.as_ref();
            if let Some(text) =
                source.and_then(|it| it.disagreement(record.game().status(), &words))
            {
                warn(format!("{}: {text}", argument.display()));
            }
            Ok(Subject::Game(record))
        }
        Opened::Position(view) => Ok(Subject::Position(view.cells.into(), Some(view.board))),
        Opened::Uncounted(cells) => Ok(Subject::Position(cells, None)),
        Opened::Daily(daily) => Ok(Subject::Game(daily.record(Ending::Classic).into())),
        Opened::History(_) => Err(Failure::about(argument.display(), FileError::SeveralGames)),
    }
}

/// The argument, if it has a code in it and does not name a file.
fn as_code(argument: &Path) -> Option<&str> {
    let is_file = argument.exists() || Format::of(argument).is_some();
    let has_code =
        |text| code::is_in(text) || pttacg::is_in(text) || daily_code::find(text).is_some();
    argument.to_str().filter(|text| !is_file && has_code(text))
}

#[derive(Debug, Args)]
pub struct Convert {
    /// A file that the game opens, or a share code
    #[arg(value_name = "IN")]
    input: PathBuf,

    /// Its extension picks the format: .mbf, .abf, .mine, .evf, .rawvf, .pttacg or .msgame
    #[arg(value_name = "OUT")]
    output: PathBuf,
}

impl Convert {
    pub fn run(self) -> Result<(), Failure> {
        let name = self.output.display();
        let format = Format::of(&self.output).filter(|format| format.is_writable());
        let format = format.ok_or_else(|| misuse(format!("{name}: {}", FileError::Unwritable)))?;
        let Subject::Game(record) = open(&self.input)? else {
            return Err(Failure::about(
                self.input.display(),
                "it does not say where the mines are",
            ));
        };
        let bytes = format.write(&record).map_err(|error| Failure::about(&name, error))?;
        write_whole(&self.output, &bytes).map_err(|error| Failure::about(&name, error))
    }
}
