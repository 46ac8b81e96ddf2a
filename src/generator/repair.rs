//! Changes a layout wherever logic gets stuck, until it no longer does.
//!
//! A repair clears or fills the unknown cells of one number, whichever brings the count of mines
//! back toward the one asked for. So mines are not pushed ahead of the play, to pile up at the edges.
//! Earlier one- and two-number steps stay valid: a number that still has unknown cells was used only
//! in a pair, and only for the difference, which those shared cells do not change.

use rand::{RngExt, rngs::Xoshiro256PlusPlus};

use super::{sparse::EasyCheck, sweep::Sweep, trial::Trial};
use crate::{
    rules::{Cell, Layout, Logic, Options},
    solver::{Fact, clue::Clue},
    support::work::{Limit, Work},
};

/// How many stuck numbers are compared for the smallest repair.
const CHOICES: usize = 4;
/// After this many plays a layout is not converging, and a fresh one has better odds.
const MOST_PLAYS: u32 = 100;
/// How often one play looks for the deep step that its board must have.
const MOST_COUNTS: u32 = 16;

pub async fn repair(
    layout: Layout,
    options: Options,
    first: Cell,
    rng: &mut Xoshiro256PlusPlus,
    limit: Limit,
    work: &mut Work,
) -> Option<Layout> {
    let mut site = Site { layout, options, first, rng, surplus: 0, changed: false };
    for _ in 0..MOST_PLAYS {
        site.changed = false;
        let trial = site.play(work).await;
        if !site.changed {
            return trial.is_at_level().then_some(site.layout);
        }
        site.restore_count(limit, work).await?;
        if let Some(check) = EasyCheck::of(options)
            && check.rejects(Sweep::of(&site.layout, first, &mut Work::default()).await, work).await
        {
            break;
        }
    }
    None
}

struct Site<'a> {
    layout: Layout,
    options: Options,
    first: Cell,
    rng: &'a mut Xoshiro256PlusPlus,
    /// Mines beyond the count asked for.
    surplus: i32,
    changed: bool,
}

impl Site<'_> {
    async fn play(&mut self, work: &mut Work) -> Trial {
        let (board, logic) = (self.options.board, self.options.no_guess.unwrap_or_default());
        let mut trial = Trial::new(board, logic, self.first);
        work.spend(board.size().area() as usize / 4).await;
        let (mut counts, mut walls) = (0, Vec::new());
        loop {
            trial.play_easy_steps(&self.layout, work).await;
            if trial.opened >= board.safe_cells() {
                break;
            }
            if logic == Logic::Deep && !trial.is_at_level() && counts < MOST_COUNTS {
                counts += 1;
                if trial.count(work).await {
                    continue;
                }
            }
            work.spend(30).await;
            if !self.clear_or_fill_a_number(&mut trial, work).await
                && !self.breach(&mut trial, &mut walls, work).await
            {
                break;
            }
        }
        // What logic has not reached becomes mines.
        for cell in board.size().cells() {
            if trial.knowledge.is_unknown(cell) {
                self.set(cell, Fact::Mine);
            }
            work.spend(1).await;
        }
        trial
    }

    async fn clear_or_fill_a_number(&mut self, trial: &mut Trial, work: &mut Work) -> bool {
        let fact = if self.surplus < 0 { Fact::Mine } else { Fact::Safe };
        let changes = |clue: &Clue| match fact {
            Fact::Safe => clue.need,
            Fact::Mine => clue.unknown.len() - clue.need,
        };
        let mut clues = Vec::new();
        for _ in 0..CHOICES {
            clues.extend(
                trial.knowledge.pick_clue(|count| self.rng.random_range(0..count), work).await,
            );
        }
        let Some(clue) = clues.into_iter().min_by_key(changes) else { return false };
        for cell in clue.unknown.cells() {
            if self.set(cell, fact) {
                trial.knowledge.rewrite(cell, fact);
            }
        }
        true
    }

    /// Removes a mine that walls in safe cells. This may undo a step, which the next play will find.
    async fn breach(&mut self, trial: &mut Trial, walls: &mut Vec<Cell>, work: &mut Work) -> bool {
        let (knowledge, size) = (&mut trial.knowledge, self.layout.size());
        for may_rescan in [true, false] {
            let is_wall = |cell| {
                knowledge.fact(cell) == Some(Fact::Mine)
                    && !knowledge.unknown_around(cell).is_empty()
            };
            while !walls.is_empty() {
                let wall = walls.swap_remove(self.rng.random_range(0..walls.len() as u32) as usize);
                if is_wall(wall) {
                    self.set(wall, Fact::Safe);
                    knowledge.remove_mine(wall);
                    return true;
                }
            }
            let hidden =
                self.options.board.safe_cells() as i32 - self.surplus - trial.opened as i32;
            if !may_rescan || hidden <= 0 {
                break;
            }
            for cell in size.cells() {
                let hides_safe = || {
                    knowledge.unknown_around(cell).cells().any(|inner| !self.layout.is_mine(inner))
                };
                if is_wall(cell) && (hides_safe() || self.options.board.density() > 0.5) {
                    walls.push(cell);
                }
                work.spend(1).await;
            }
        }
        false
    }

    /// Adds or removes mines at random, outside the opening, until their count is right.
    async fn restore_count(&mut self, limit: Limit, work: &mut Work) -> Option<()> {
        let size = self.layout.size();
        while !work.is_past(limit) {
            if self.surplus == 0 {
                return Some(());
            }
            let cell = size.cell(self.rng.random_range(0..size.area()));
            let can_be_seen = usize::from(self.layout.number(cell)) < size.neighbors(cell).count();
            if can_be_seen && !cell.touches(self.first) {
                self.set(cell, if self.surplus < 0 { Fact::Mine } else { Fact::Safe });
            }
            work.spend(4).await;
        }
        None
    }

    /// Lays or removes a mine, and says whether that changed the cell.
    fn set(&mut self, cell: Cell, fact: Fact) -> bool {
        let changed = self.layout.set_mine(cell, fact == Fact::Mine);
        if changed {
            self.surplus += if fact == Fact::Mine { 1 } else { -1 };
            self.changed = true;
        }
        changed
    }
}
