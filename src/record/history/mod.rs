//! Finished games, which of them count, and the statistics that follow.
//!
//! A fresh deal counts once, by its first ending. Every other game is practice. All of it follows
//! from the set of games, in whatever order they arrive. A deleted game is in no statistic, but its
//! deal has still ended, so deleting a loss does not turn the next try into a record.

mod game_summary;
mod records;
mod spreadsheet;

use std::collections::{BTreeMap, HashMap, HashSet, hash_map::Entry};

pub use game_summary::{Deletion, GameSummary, Mode, version_1_deal};
pub use records::{AVERAGED, Measure, Records};

use crate::record::{Daily, Origin};

/// Each game once, in the order that they ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    games: Vec<GameSummary>,
    deleted: BTreeMap<u64, GameSummary>,
    /// When the game with each id ended.
    ended_ms: HashMap<u64, i64>,
    /// The first ending of each fresh deal.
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
    fn of(game: &GameSummary) -> Self {
        let is_dated = game.ended.is_some();
        Self {
            is_dated,
            is_undated_win: game.won && !is_dated,
            ended_ms: game.ended_ms(),
            id: game.id,
        }
    }
}

/// The statistics of the games that count in one mode.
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
    /// Adds games, and says whether that changed anything. For a game that it has, it takes
    /// whatever is newer.
    pub fn extend(&mut self, games: impl IntoIterator<Item = GameSummary>) -> bool {
        let (before, mut known) = (self.games.len(), Vec::new());
        for game in games {
            let Entry::Vacant(entry) = self.ended_ms.entry(game.id) else {
                known.push(game);
                continue;
            };
            entry.insert(game.ended_ms());
            if game.origin == Origin::Fresh {
                let first = self.first_endings.entry(game.deal).or_insert(Precedence::of(&game));
                *first = Precedence::of(&game).min(*first);
            }
            self.games.push(game);
        }
        let mut changed = self.games.len() > before;
        if changed {
            self.sort();
        }
        for game in known {
            changed |= self.revise(&game);
        }
        if changed {
            self.sort_out_deleted();
        }
        changed
    }

    fn sort_out_deleted(&mut self) {
        let deleted = self.games.extract_if(.., |game| game.is_deleted());
        self.deleted.extend(deleted.map(|game| (game.id, game)));
        let kept = self.games.len();
        self.games.extend(
            self.deleted.extract_if(.., |_, game| !game.is_deleted()).map(|(_, game)| game),
        );
        if self.games.len() > kept {
            self.sort();
        }
    }

    fn sort(&mut self) {
        self.games.sort_by_key(|game| (game.ended_ms(), game.id));
    }

    fn revise(&mut self, newer: &GameSummary) -> bool {
        let place = self.place(newer.id).map(|place| &mut self.games[place]);
        let known = place.or(self.deleted.get_mut(&newer.id));
        let Some(game) = known.filter(|game| game.ended_ms() == newer.ended_ms()) else {
            return false;
        };
        let revised = game.revised_by(newer);
        let changed = *game != revised;
        *game = revised;
        changed
    }

    fn place(&self, id: u64) -> Option<usize> {
        let wanted = (*self.ended_ms.get(&id)?, id);
        self.games.binary_search_by_key(&wanted, |game| (game.ended_ms(), game.id)).ok()
    }

    pub fn games(&self) -> &[GameSummary] {
        &self.games
    }

    pub fn with_deleted(&self) -> impl Iterator<Item = &GameSummary> {
        self.games.iter().chain(self.deleted.values())
    }

    /// Also one that is deleted.
    pub fn get(&self, id: u64) -> Option<&GameSummary> {
        self.place(id).map(|place| &self.games[place]).or(self.deleted.get(&id))
    }

    pub fn has(&self, id: u64) -> bool {
        self.ended_ms.contains_key(&id)
    }

    /// Whether this game of the history is the first ending of a fresh deal.
    pub fn counts(&self, game: &GameSummary) -> bool {
        self.first_endings.get(&game.deal).is_some_and(|first| first.id == game.id)
    }

    /// The time to give a deal's ending. Setting the clock back does not put it before the first.
    pub fn date_ending(&self, deal: u64, now_ms: i64) -> i64 {
        let first = self.first_endings.get(&deal);
        first.map_or(now_ms, |first| now_ms.max(first.ended_ms.saturating_add(1)))
    }

    pub fn in_mode(&self, mode: Mode) -> impl DoubleEndedIterator<Item = &GameSummary> {
        self.games.iter().filter(move |game| game.mode == mode)
    }

    /// The modes that were played, in the order of their first games.
    pub fn modes(&self) -> Vec<Mode> {
        let mut seen = HashSet::new();
        let runs = self.games.chunk_by(|one, next| one.mode == next.mode);
        runs.map(|run| run[0].mode).filter(|&mode| seen.insert(mode)).collect()
    }

    pub fn summary(&self, mode: Mode) -> Summary {
        let mut summary = Summary::default();
        for game in self.in_mode(mode) {
            if !self.counts(game) {
                summary.practice += 1;
                continue;
            }
            summary.games += 1;
            summary.wins += u32::from(game.won);
            if game.is_clean_win() {
                summary.streak += 1;
                summary.best_streak = summary.best_streak.max(summary.streak);
                summary.times_ms.push(game.stats.ms);
            } else if !game.won {
                summary.streak = 0;
            }
        }
        summary
    }

    /// Whether this game of the history sets a time, and a faster one than every other.
    pub fn is_best(&self, game: &GameSummary) -> bool {
        self.sets_time(game)
            && self.best_ms_apart_from(game.mode, game.id).is_none_or(|best| game.stats.ms < best)
    }

    /// The best time that any game but this one has set in a mode.
    pub fn best_ms_apart_from(&self, mode: Mode, id: u64) -> Option<u32> {
        let others = self.timed_wins(mode).filter(|other| other.id != id);
        others.map(|other| other.stats.ms).min()
    }

    /// The games that can hold a record, oldest first.
    pub fn timed_wins(&self, mode: Mode) -> impl Iterator<Item = &GameSummary> {
        self.in_mode(mode).filter(|game| self.sets_time(game))
    }

    fn sets_time(&self, game: &GameSummary) -> bool {
        game.is_clean_win() && self.counts(game)
    }

    /// The daily boards that were won at any try, and whether such a try began on the board's day.
    pub fn won_dailies(&self) -> HashMap<Daily, bool> {
        let mut won = HashMap::new();
        for game in self.games.iter().filter(|game| game.won) {
            if let Some(daily) = game.daily() {
                *won.entry(daily).or_default() |= game.origin == Origin::Daily(daily.day);
            }
        }
        won
    }

    pub fn first_win(&self, daily: Daily) -> Option<&GameSummary> {
        self.games.iter().find(|game| game.won && game.daily() == Some(daily))
    }

    /// The days in a row, up to today or the day before, whose board of this kind was won in time.
    pub fn daily_streak(&self, today: Daily) -> usize {
        let won = self.won_dailies();
        let is_won = |back: &i32| won.get(&Daily { day: today.day - back, ..today }) == Some(&true);
        (i32::from(!is_won(&0))..).take_while(is_won).count()
    }
}

impl Summary {
    /// The mean time of the last wins without help. `None` until there are that many.
    pub fn average_ms(&self, wins: usize) -> Option<u32> {
        let last = &self.times_ms[self.times_ms.len().checked_sub(wins)?..];
        let sum: u64 = last.iter().copied().map(u64::from).sum();
        Some((sum + wins as u64 / 2).checked_div(wins as u64)? as u32)
    }

    /// Rounded, but 0 only with no win and 100 only with no loss.
    pub fn percent_won(&self) -> u32 {
        let percent = (100.0 * f64::from(self.wins) / f64::from(self.games.max(1))).round() as u32;
        if (1..self.games).contains(&self.wins) { percent.clamp(1, 99) } else { percent }
    }
}
