//! Plays a layout by logic alone, and notes the hardest step that it takes.

use crate::{
    rules::{Board, Cell, Layout, Logic},
    solver::{Fact, counting::LayoutCount, knowledge::Knowledge},
    support::work::Work,
};

/// A count that takes longer than this is no step for a person.
pub const EFFORT: u64 = 100_000;

pub struct Trial {
    pub knowledge: Knowledge,
    pub opened: u32,
    board: Board,
    wanted: Logic,
    hardest: Logic,
}

impl Trial {
    pub fn new(board: Board, wanted: Logic, first: Cell) -> Self {
        let mut knowledge = Knowledge::new(board);
        knowledge.learn(first, Fact::Safe);
        Self { knowledge, opened: 0, board, wanted, hardest: Logic::Single }
    }

    /// Whether logic clears the board, and needs just the level that is wanted.
    pub async fn clears(&mut self, layout: &Layout, work: &mut Work) -> bool {
        loop {
            self.play_easy_steps(layout, work).await;
            if self.opened == self.board.safe_cells() {
                return self.is_at_level();
            } else if !matches!(self.wanted, Logic::Any | Logic::Deep)
                || !self.count(true, work).await
            {
                return false;
            }
        }
    }

    pub fn is_at_level(&self) -> bool {
        self.wanted == Logic::Any || self.wanted == self.hardest
    }

    /// Goes as far as single numbers do, and pairs if they are allowed.
    pub async fn play_easy_steps(&mut self, layout: &Layout, work: &mut Work) {
        let knowledge = &mut self.knowledge;
        loop {
            let mut steps = 0;
            while steps < 1000 {
                if let Some(cell) = knowledge.take_safe() {
                    knowledge.open(cell, layout.number(cell));
                    self.opened += 1;
                } else if knowledge.try_single() != Ok(true) {
                    let pair_proved =
                        if self.wanted == Logic::Single { None } else { knowledge.try_pair() };
                    match pair_proved {
                        Some(true) => self.hardest = self.hardest.max(Logic::Pairs),
                        Some(false) => steps += 2,
                        None => return work.spend(3 * steps).await,
                    }
                }
                steps += 1;
            }
            work.report(self.opened.into(), self.board.safe_cells().into());
            work.spend(3 * steps).await;
        }
    }

    /// Takes the step that a full count allows, if there is one.
    pub async fn count(&mut self, with_total: bool, work: &mut Work) -> bool {
        let puzzle = self.knowledge.puzzle(work).await;
        let Ok(mut count) = LayoutCount::of_numbers(&puzzle, EFFORT, work).await else {
            return false;
        };
        if with_total && count.apply_total(work).await.is_err() {
            return false;
        }
        let learned = count.teach(&mut self.knowledge, work).await;
        // To see that no mine is left is no deep step.
        if learned && puzzle.mines > 0 {
            self.hardest = Logic::Deep;
        }
        learned
    }
}

/// Whether a mine could move one cell and change no number that can be seen. That is the commonest
/// reason for a guess, and far cheaper to find than by playing.
pub fn has_fifty_fifty(layout: &Layout, first: Cell) -> bool {
    let size = layout.size();
    let hides = |x: i32, y: i32| {
        let cell = Cell::new(x as u16, y as u16);
        !size.contains(cell) || layout.is_mine(cell)
    };
    layout.mines().any(|mine| {
        let (x, y) = (i32::from(mine.x), i32::from(mine.y));
        [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().any(|(dx, dy)| {
            let is_wall = |along| {
                [0, -1, 1]
                    .into_iter()
                    .all(|side| hides(x + along * dx + side * dy, y + along * dy + side * dx))
            };
            is_wall(-1)
                && is_wall(2)
                && !hides(x + dx, y + dy)
                && Cell::new((x + dx) as u16, (y + dy) as u16) != first
        })
    })
}
