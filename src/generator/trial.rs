//! Plays a layout by logic alone, a cell at a time, and notes the hardest step that it takes.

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

    pub fn is_at_level(&self) -> bool {
        self.wanted.is_met_by(self.hardest)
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

    /// Takes the step that a count of the numbers allows, if there is one.
    pub async fn count(&mut self, work: &mut Work) -> bool {
        let puzzle = self.knowledge.puzzle(work).await;
        let Ok(count) = LayoutCount::of_numbers(&puzzle, EFFORT, work).await else {
            return false;
        };
        let learned = count.teach(&mut self.knowledge, work).await;
        if learned {
            self.hardest = Logic::Deep;
        }
        learned
    }
}
