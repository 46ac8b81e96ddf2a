//! A game on a board that is dealt as it is played. A cell gets its mine, or none, only when a number
//! first looks at it, so a copy of the game can go on in any number of ways.

use rand::{RngExt, rngs::Xoshiro256PlusPlus};

use super::moment;
use crate::{
    rules::{Board, Cell, Grid, Layout},
    solver::{Fact, knowledge::Knowledge},
    support::work::Work,
};

#[derive(Clone)]
pub struct Sketch {
    pub opened: u32,
    knowledge: Knowledge,
    mines: Grid<Option<bool>>,
    undealt_cells: u32,
    undealt_mines: u32,
}

impl Sketch {
    /// `None` if the mines leave no room for an opening.
    pub fn new(board: Board, first: Cell) -> Option<Self> {
        let (size, mut knowledge) = (board.size(), Knowledge::new(board));
        let mut mines = Grid::filled(size, None);
        size.block(first).for_each(|cell| mines[cell] = Some(false));
        knowledge.learn(first, Fact::Safe);
        let (undealt_cells, undealt_mines) =
            (size.area() - size.block(first).count() as u32, board.mines());
        let sketch = Self { opened: 0, knowledge, mines, undealt_cells, undealt_mines };
        (undealt_mines <= undealt_cells).then_some(sketch)
    }

    pub async fn copy(&self, work: &mut Work) -> Self {
        work.spend(10 + self.mines.values().len() / 64).await;
        self.clone()
    }

    /// Plays by logic until so many cells are open, or all is known. `false` if it is stuck first.
    pub async fn play_to(
        &mut self,
        opened: u32,
        rng: &mut Xoshiro256PlusPlus,
        work: &mut Work,
    ) -> bool {
        while self.opened < opened && !self.is_cleared() {
            if let Some(cell) = self.easy_step() {
                self.open(cell, rng, work).await;
            } else if !self.is_cleared() && !self.take_hard_step(work).await {
                return false;
            }
        }
        true
    }

    /// Plays easy steps until none is left. `false` if so many cells are open first.
    ///
    /// Each cell is opened in up to so many `draws`, and keeps the one that proves the fewest others
    /// safe. With one draw, the easy steps of a long frontier would never run out.
    pub async fn run_dry(
        &mut self,
        opened: u32,
        draws: u32,
        rng: &mut Xoshiro256PlusPlus,
        work: &mut Work,
    ) -> bool {
        while let Some(cell) = self.easy_step() {
            if self.opened >= opened {
                return false;
            }
            let is_dealt = self.mines.size().block(cell).all(|it| self.mines[it].is_some());
            let before = if is_dealt || draws == 1 { None } else { Some(self.copy(work).await) };
            self.open(cell, rng, work).await;
            let Some(before) = before else { continue };
            for _ in 1..draws {
                if self.knowledge.safe_count() == before.knowledge.safe_count() {
                    break;
                }
                let mut other = before.copy(work).await;
                other.open(cell, rng, work).await;
                if other.knowledge.safe_count() < self.knowledge.safe_count() {
                    *self = other;
                }
            }
        }
        !self.is_cleared()
    }

    /// Call it when no easy step is left.
    pub async fn take_hard_step(&mut self, work: &mut Work) -> bool {
        moment::take_step(&mut self.knowledge, work).await
    }

    pub fn is_cleared(&self) -> bool {
        self.knowledge.is_settled_by_total()
    }

    /// Whether it knows each cell that was dealt in an `earlier` state of itself.
    pub fn has_solved(&self, earlier: &Self) -> bool {
        let is_left =
            |(cell, mine): (Cell, &Option<bool>)| mine.is_some() && self.knowledge.is_unknown(cell);
        self.is_cleared() || !earlier.mines.iter().any(is_left)
    }

    /// Once it is cleared, the cells that no number sees are all mines or all safe.
    pub fn layout(&self) -> Layout {
        let mines = self.mines.iter().filter(|(_, mine)| mine.unwrap_or(self.undealt_mines > 0));
        Layout::new(self.mines.size(), mines.map(|(cell, _)| cell))
    }

    /// A cell that one or two numbers prove safe.
    fn easy_step(&mut self) -> Option<Cell> {
        while !self.knowledge.has_safe() {
            if self.knowledge.try_single() != Ok(true) {
                self.knowledge.try_pair()?;
            }
        }
        self.knowledge.take_safe()
    }

    /// Opens a safe cell, and takes the steps from one number that follow.
    async fn open(&mut self, cell: Cell, rng: &mut Xoshiro256PlusPlus, work: &mut Work) {
        let number =
            self.mines.size().neighbors(cell).filter(|&other| self.deal(other, rng)).count();
        self.knowledge.open(cell, number as u8);
        self.opened += 1;
        while self.knowledge.try_single() == Ok(true) {}
        work.spend(18).await;
    }

    /// Whether the cell is a mine. If that is still open, it is drawn now.
    fn deal(&mut self, cell: Cell, rng: &mut Xoshiro256PlusPlus) -> bool {
        *self.mines[cell].get_or_insert_with(|| {
            let is_mine = rng.random_range(0..self.undealt_cells) < self.undealt_mines;
            self.undealt_cells -= 1;
            self.undealt_mines -= u32::from(is_mine);
            is_mine
        })
    }
}
