//! The solver's answer for one position.

use super::{
    clue::{Contradiction, Fact},
    counting::LayoutCount,
    guess::{GuessReason, best_guess},
    knowledge::Knowledge,
    shortlist::Shortlist,
};
use crate::{
    rules::{Cell, Game, Grid, View},
    support::work::Work,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Odds {
    Open,
    Certain(Fact),
    /// The chance of a mine: above 0 and below 1.
    Risk(f64),
}

impl Odds {
    fn uncertain(risk: f64) -> Self {
        Self::Risk(risk.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON))
    }

    pub fn probability(self) -> Option<f64> {
        match self {
            Self::Open => None,
            Self::Certain(fact) => Some(f64::from(fact == Fact::Mine)),
            Self::Risk(risk) => Some(risk),
        }
    }

    /// Rounded, but 0 or 100 only when certain.
    pub fn percent(self) -> Option<u8> {
        let percent = (self.probability()? * 100.0).round() as u8;
        Some(if matches!(self, Self::Risk(_)) { percent.clamp(1, 99) } else { percent })
    }
}

/// The cell to try when nothing is proved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    pub cell: Cell,
    pub percent: u8,
    pub exact: bool,
    pub reason: GuessReason,
    /// The cell with the least risk and its percentage, if that is less.
    pub safer: Option<(Cell, u8)>,
}

pub struct Analysis {
    /// Whether every layout was counted. If not, the risks are estimates, and some certain cells may
    /// have been missed.
    pub exact: bool,
    pub odds: Grid<Odds>,
    first_safe: Option<Cell>,
    knowledge: Knowledge,
    count: LayoutCount,
}

impl Analysis {
    pub async fn of(view: &View, work: &mut Work) -> Result<Self, Contradiction> {
        let mut knowledge = Knowledge::of(view, work).await;
        let mut count = LayoutCount::exhaust(&mut knowledge, work).await?;
        if !count.exact {
            count.check_uncounted(&knowledge.puzzle(work).await.clues, work).await?;
        }
        count.weigh(work).await;

        let size = view.board.size();
        let (mut odds, mut first_safe) = (Vec::with_capacity(size.area() as usize), None);
        for y in 0..size.height {
            odds.extend((0..size.width).map(|x| Cell::new(x, y)).map(|cell| {
                match knowledge.fact(cell) {
                    Some(fact) => {
                        if fact == Fact::Safe && first_safe.is_none() {
                            first_safe = Some(cell);
                        }
                        Odds::Certain(fact)
                    }
                    None if knowledge.is_open(cell) => Odds::Open,
                    None => Odds::uncertain(count.interior_risk),
                }
            }));
            work.spend(size.width.into()).await;
        }
        let mut odds = Grid::from_rows(size, odds);
        for group in count.groups() {
            group.cells.cells().for_each(|cell| odds[cell] = Odds::uncertain(group.risk));
            work.spend(2).await;
        }
        Ok(Self { exact: count.exact, odds, first_safe, knowledge, count })
    }

    /// The analysis of a game, and the view that it is of. On the largest board, making the view is a
    /// slice of its own.
    pub async fn of_game(game: &Game, work: &mut Work) -> Option<(Self, View)> {
        let view = game.view();
        work.spend(view.board.size().area() as usize / 2).await;
        Some((Self::of(&view, work).await.ok()?, view))
    }

    pub fn fact(&self, cell: Cell) -> Option<Fact> {
        if let Odds::Certain(fact) = self.odds[cell] { Some(fact) } else { None }
    }

    pub fn certain(&self, fact: Fact) -> impl Iterator<Item = Cell> {
        self.odds
            .iter()
            .filter_map(move |(cell, &odds)| (odds == Odds::Certain(fact)).then_some(cell))
    }

    /// Whether the cell touches no number, and so has the same odds as all others that do not.
    pub fn is_interior(&self, cell: Cell) -> bool {
        self.knowledge.is_interior(cell)
    }

    /// The odds of the cells that touch no number, if there are any.
    pub fn interior_odds(&self) -> Option<Odds> {
        (self.count.interior > 0).then(|| Odds::uncertain(self.count.interior_risk))
    }

    pub fn has_safe_cell(&self) -> bool {
        self.first_safe.is_some()
    }

    /// The cell to open: a safe one, or else the best guess. `None` when only mines are left.
    pub async fn best(&self, work: &mut Work) -> Option<Cell> {
        match self.first_safe {
            None => Some(best_guess(&self.knowledge, &self.count, work).await?.0),
            safe => safe,
        }
    }

    /// [`Self::best`], with what a player needs to trust it.
    pub async fn guess(&self, work: &mut Work) -> Option<Guess> {
        let (cell, reason) = match self.first_safe {
            Some(safe) => (safe, GuessReason::WinsMost),
            None => best_guess(&self.knowledge, &self.count, work).await?,
        };
        let (percent, mut safest) = (self.percent(cell), Shortlist::new(1));
        for (other, odds) in self.odds.iter() {
            if let Some(less) = odds.percent().filter(|&less| less < percent) {
                safest.offer((less, cell.distance_squared(other)), (other, less));
            }
            work.spend(1).await;
        }
        Some(Guess { cell, percent, exact: self.exact, reason, safer: safest.items().next() })
    }

    /// The chance that a cell is a mine, which for an open one is 0.
    pub fn percent(&self, cell: Cell) -> u8 {
        self.odds[cell].percent().unwrap_or_default()
    }
}
