//! The solver plays a game, on its own advice.

use super::{counting::LayoutCount, guess::best_guess, knowledge::Knowledge};
use crate::{
    rules::{Board, Cell, FirstClick, Options},
    support::work::Work,
};

/// A corner is the likeliest cell to be a 0. When a 0 is promised, one further in opens more.
pub fn first_cell(options: Options) -> Cell {
    let middle = options.board.size().center();
    match (options.first_click, options.no_guess) {
        (FirstClick::Safe, None) => Cell::new(0, 0),
        _ => Cell::new(middle.x.min(3), middle.y.min(3)),
    }
}

/// Chooses each move from the numbers that it has been shown.
pub struct Player {
    knowledge: Knowledge,
    /// The cells that it chose without a proof.
    pub guesses: Vec<Cell>,
}

impl Player {
    pub fn new(board: Board) -> Self {
        Self { knowledge: Knowledge::new(board), guesses: Vec::new() }
    }

    /// Takes the number of the cell that it has opened, and gives the next, unless it has won.
    pub async fn answer(&mut self, opened: Cell, number: u8, work: &mut Work) -> Option<Cell> {
        let knowledge = &mut self.knowledge;
        knowledge.open(opened, number);
        if !knowledge.has_safe() {
            knowledge.deduce(work).await.ok()?;
        }
        if knowledge.has_safe() {
            return knowledge.take_safe();
        }
        let mut count = LayoutCount::exhaust(knowledge, work).await.ok()?;
        if knowledge.has_safe() {
            return knowledge.take_safe();
        }
        count.weigh(work).await;
        let (cell, _) = best_guess(knowledge, &count, work).await?;
        self.guesses.push(cell);
        Some(cell)
    }
}
