//! Finished games, which of them count, and the statistics that follow.
//!
//! A fresh deal counts once, by its first ending. Every other game is practice. All of it follows
//! from the set of rows, in whatever order they arrive.

mod row;
mod spreadsheet;

use std::collections::{HashMap, HashSet, hash_map::Entry};

pub use row::{Mode, Row, version_1_deal};

use crate::record::Origin;

/// Each game once, in the order that they ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    rows: Vec<Row>,
    /// When the game with each id ended.
    ended_ms: HashMap<u64, i64>,
    /// For each fresh deal.
    first_endings: HashMap<u64, Precedence>,
}

/// The least of a deal's endings is its first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Precedence {
    /// Version 1 is older than any other, and its times are estimates: there a loss goes first.
    is_dated: bool,
    is_undated_win: bool,
    ended_ms: i64,
    id: u64,
}

impl Precedence {
    fn of(row: &Row) -> Self {
        let is_dated = row.ended.is_some();
        Self {
            is_dated,
            is_undated_win: row.won && !is_dated,
            ended_ms: row.ended_ms(),
            id: row.id,
        }
    }
}

/// Of the games that count in one mode.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub games: u32,
    pub wins: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// The wins without help, oldest first.
    pub times_ms: Vec<u32>,
    /// How many more games do not count.
    pub practice: u32,
}

impl History {
    /// Adds games, and says whether that changed anything. For a game that it has, it takes the
    /// newer figures, and any help that has come to light.
    pub fn extend(&mut self, rows: impl IntoIterator<Item = Row>) -> bool {
        let (before, mut known) = (self.rows.len(), Vec::new());
        for row in rows {
            let Entry::Vacant(entry) = self.ended_ms.entry(row.id) else {
                known.push(row);
                continue;
            };
            entry.insert(row.ended_ms());
            if row.origin == Origin::Fresh {
                let first = self.first_endings.entry(row.deal).or_insert(Precedence::of(&row));
                *first = Precedence::of(&row).min(*first);
            }
            self.rows.push(row);
        }
        let mut changed = self.rows.len() > before;
        if changed {
            self.rows.sort_by_key(|row| (row.ended_ms(), row.id));
        }
        for row in known {
            changed |= self.revise(&row);
        }
        changed
    }

    fn revise(&mut self, newer: &Row) -> bool {
        let place = self.place(newer.id).map(|place| &mut self.rows[place]);
        let Some(row) = place.filter(|row| row.ended_ms() == newer.ended_ms()) else {
            return false;
        };
        let revised =
            Row { figures: newer.figures, assisted: row.assisted || newer.assisted, ..*row };
        let changed = *row != revised;
        *row = revised;
        changed
    }

    fn place(&self, id: u64) -> Option<usize> {
        let wanted = (*self.ended_ms.get(&id)?, id);
        self.rows.binary_search_by_key(&wanted, |row| (row.ended_ms(), row.id)).ok()
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn into_rows(self) -> Vec<Row> {
        self.rows
    }

    pub fn get(&self, id: u64) -> Option<&Row> {
        self.place(id).map(|place| &self.rows[place])
    }

    pub fn has(&self, id: u64) -> bool {
        self.ended_ms.contains_key(&id)
    }

    /// Whether this game of the history is the first ending of a fresh deal.
    pub fn counts(&self, row: &Row) -> bool {
        self.first_endings.get(&row.deal).is_some_and(|first| first.id == row.id)
    }

    /// The time to give a deal's ending. Setting the clock back does not put it before the first.
    pub fn date_ending(&self, deal: u64, now_ms: i64) -> i64 {
        let first = self.first_endings.get(&deal);
        first.map_or(now_ms, |first| now_ms.max(first.ended_ms.saturating_add(1)))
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
            if !self.counts(row) {
                summary.practice += 1;
                continue;
            }
            summary.games += 1;
            summary.wins += u32::from(row.won);
            if row.is_clean_win() {
                summary.streak += 1;
                summary.best_streak = summary.best_streak.max(summary.streak);
                summary.times_ms.push(row.figures.ms);
            } else if !row.won {
                summary.streak = 0;
            }
        }
        summary
    }

    /// Whether this game of the history sets a time, and a faster one than every other.
    pub fn is_best(&self, row: &Row) -> bool {
        let sets_time = |row: &Row| row.is_clean_win() && self.counts(row);
        let mut as_fast = self.in_mode(row.mode).filter(|other| other.figures.ms <= row.figures.ms);
        sets_time(row) && !as_fast.any(|other| other.id != row.id && sets_time(other))
    }

    /// The days whose daily board was won, at any try.
    pub fn won_days(&self) -> HashSet<i32> {
        let day = |row: &Row| if let Origin::Daily(day) = row.origin { Some(day) } else { None };
        self.rows.iter().filter(|row| row.won).filter_map(day).collect()
    }

    /// The days in a row, up to `today` or the day before, whose daily board was won.
    pub fn daily_streak(&self, today: i32) -> usize {
        let won = self.won_days();
        let last = if won.contains(&today) { today } else { today - 1 };
        (0..).take_while(|back| won.contains(&(last - back))).count()
    }
}

impl Summary {
    pub fn best_times_ms(&self, count: usize) -> Vec<u32> {
        let mut times = self.times_ms.clone();
        times.sort_unstable();
        times.truncate(count);
        times
    }

    /// Rounded, but 0 only with no win and 100 only with no loss.
    pub fn percent_won(&self) -> u32 {
        let percent = (100.0 * f64::from(self.wins) / f64::from(self.games.max(1))).round() as u32;
        if (1..self.games).contains(&self.wins) { percent.clamp(1, 99) } else { percent }
    }
}
