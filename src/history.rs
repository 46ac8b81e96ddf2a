//! Finished games, and the statistics that follow from them.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::{
    calendar,
    record::{Figures, Origin, Record},
    rules::{Board, Ending, FirstClick, Logic, Options, Status},
};

/// The options by which best times are kept apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Mode {
    pub board: Board,
    pub first_click: FirstClick,
    pub ending: Ending,
    pub no_guess: Option<Logic>,
}

impl From<Options> for Mode {
    fn from(Options { board, first_click, ending, no_guess, .. }: Options) -> Self {
        Self { board, first_click, ending, no_guess }
    }
}

/// One finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub id: u64,
    pub started: i64,
    pub mode: Mode,
    pub origin: Origin,
    pub assisted: bool,
    pub won: bool,
    pub figures: Figures,
}

impl Row {
    /// `None` while the game goes on.
    pub fn of(record: &Record) -> Option<Self> {
        let (figures, game) = Figures::of(record);
        let status = game.status();
        let &Record { id, started, origin, assisted, .. } = record;
        status.is_over().then_some(Self {
            id,
            started,
            mode: record.options.into(),
            origin,
            assisted,
            won: status == Status::Won,
            figures,
        })
    }

    fn columns(&self) -> impl Serialize {
        let Self { started, mode: Mode { board, first_click, ending, no_guess }, figures, .. } =
            *self;
        let Figures { bv, bv_solved, left, right, double, .. } = figures;
        let origin = match self.origin {
            Origin::Fresh => "fresh",
            Origin::Repeated => "repeated",
            Origin::Imported => "imported",
            Origin::Daily(_) => "daily",
        };
        (
            calendar::timestamp(started).to_string(),
            (board.size().width, board.size().height, board.mines()),
            (first_click, ending, no_guess, origin, self.assisted),
            (if self.won { "won" } else { "lost" }, figures.seconds()),
            (bv, bv_solved, left, right, double),
        )
    }

    pub fn can_set_best(&self) -> bool {
        self.won && self.origin == Origin::Fresh && !self.assisted
    }
}

/// Oldest first, each game once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    rows: Vec<Row>,
    ids: HashSet<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub games: u32,
    pub wins: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// The times that count, oldest first.
    pub times_ms: Vec<u32>,
}

impl History {
    /// Skips the games that it has.
    pub fn extend(&mut self, rows: impl IntoIterator<Item = Row>) {
        self.rows.extend(rows.into_iter().filter(|row| self.ids.insert(row.id)));
        self.rows.sort_by_key(|row| row.started);
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn has(&self, id: u64) -> bool {
        self.ids.contains(&id)
    }

    pub fn in_mode(&self, mode: Mode) -> impl DoubleEndedIterator<Item = &Row> {
        self.rows.iter().filter(move |row| row.mode == mode)
    }

    /// The modes that were played, in the order of their first games.
    pub fn modes(&self) -> Vec<Mode> {
        let mut seen = HashSet::new();
        self.rows.iter().map(|row| row.mode).filter(|&mode| seen.insert(mode)).collect()
    }

    pub fn summary(&self, mode: Mode) -> Summary {
        let mut summary = Summary::default();
        for row in self.in_mode(mode) {
            summary.games += 1;
            summary.wins += u32::from(row.won);
            summary.streak = if row.won { summary.streak + 1 } else { 0 };
            summary.best_streak = summary.best_streak.max(summary.streak);
            summary.times_ms.extend(row.can_set_best().then_some(row.figures.ms));
        }
        summary
    }

    /// Whether this game is faster than every other that counts.
    pub fn is_best(&self, row: &Row) -> bool {
        let mut rivals =
            self.in_mode(row.mode).filter(|other| other.id != row.id && other.can_set_best());
        row.can_set_best() && rivals.all(|other| row.figures.ms < other.figures.ms)
    }

    /// The days in a row, up to `today` or the day before, whose daily board was won.
    pub fn daily_streak(&self, today: i32) -> usize {
        let won = self.rows.iter().filter(|row| row.won).filter_map(|row| match row.origin {
            Origin::Daily(day) => Some(day),
            _ => None,
        });
        let won: HashSet<_> = won.collect();
        let last = if won.contains(&today) { today } else { today - 1 };
        (0..).take_while(|back| won.contains(&(last - back))).count()
    }

    pub fn to_csv(&self) -> Vec<u8> {
        let mut table = csv::Writer::from_writer(Vec::new());
        let header = "started,width,height,mines,first_click,ending,no_guess,origin,assisted,result,\
                      time,3bv,3bv_solved,left,right,double";
        let written = table.write_record(header.split(','));
        let written =
            written.and(self.rows.iter().try_for_each(|row| table.serialize(row.columns())));
        written.ok().and(table.into_inner().ok()).expect("plain values can be written to memory")
    }
}

impl Summary {
    pub fn best_times_ms(&self, count: usize) -> Vec<u32> {
        let mut times = self.times_ms.clone();
        times.sort_unstable();
        times.truncate(count);
        times
    }
}
