//! `minesweeper export` and `import`.

use std::{fs, io::Write, path::PathBuf};

use clap::Args;
use indicatif::ProgressBar;
use pollster::block_on;

use super::{Failure, progress_bar, stored_history, warn, warn_of_faults};
use crate::{
    cli::{DataArgs, misuse},
    formats::{FileError, Format},
    storage::{
        Sink, Source, Store, has_content,
        history::{self, Found, Imported, Progress, Unstored},
        write_whole,
    },
};

#[derive(Debug, Args)]
pub struct Export {
    /// FILE.mshistory for every replay, to open on another device; FILE.csv for the table
    #[arg(value_name = "FILE")]
    output: PathBuf,

    #[command(flatten)]
    data: DataArgs,
}

impl Export {
    pub fn run(self) -> Result<(), Failure> {
        let Self { output, data } = self;
        let name = output.display();
        let is_table = output.extension().is_some_and(|end| end.eq_ignore_ascii_case("csv"));
        if !is_table && Format::of(&output) != Some(Format::History) {
            return Err(misuse(format!("{name}: the extension must be .mshistory or .csv")).into());
        }
        let store = data.existing_store()?;
        let refuse = |error: FileError| Failure::about(format!("{name} was not written"), error);
        if is_table {
            let Found { history, faults, .. } = stored_history(&store, |_| true)?;
            let table = history.to_csv();
            if history.games().is_empty() && has_content(&output) {
                return Err(refuse(FileError::NoGames));
            }
            if !faults.is_empty()
                && let Ok(old) = fs::read(&output)
                && rows(&old) > rows(&table)
            {
                return Err(refuse(FileError::FewerRows(rows(&old) - rows(&table))));
            }
            return write_whole(&output, &table).map_err(|error| refuse(error.into()));
        }
        let sink = Sink::create(&output).map_err(|error| refuse(error.into()))?;
        let faults = block_on(history::export(
            &store,
            &Unstored::default(),
            sink,
            shown_on(progress_bar(0)),
        ))
        .map_err(refuse)?;
        warn_of_faults(&faults);
        if !faults.is_empty() {
            warn("all else is exported, with the result of each game that still has one");
        }
        Ok(())
    }
}

#[derive(Debug, Args)]
pub struct Import {
    /// A history that was exported with its replays
    #[arg(value_name = "FILE")]
    input: PathBuf,

    #[command(flatten)]
    data: DataArgs,
}

impl Import {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let (store, name) = (Store::new(self.data.data_dir), self.input.display());
        let source = Source::open(&self.input).map_err(|error| Failure::about(&name, error))?;
        let Imported { added, has_learning, fault } =
            block_on(history::import(&store, source, shown_on(progress_bar(0))));
        if added > 0 || fault.is_none() {
            writeln!(out, "Games added to the history: {added}.")?;
        }
        if has_learning {
            writeln!(out, "Learning progress was added too.")?;
        }
        fault.map_or(Ok(()), |fault| Err(Failure::about(&name, fault)))
    }
}

fn rows(table: &[u8]) -> usize {
    table.iter().filter(|&&byte| byte == b'\n').count()
}

fn shown_on(bar: ProgressBar) -> impl Progress {
    async move |done, of| {
        bar.set_length(of as u64);
        bar.set_position(done as u64);
    }
}
