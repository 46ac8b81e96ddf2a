//! The solver plays a game, on its own advice.

use super::{counting::LayoutCount, guess::best_guess, knowledge::Knowledge};
use crate::{
    rules::{Board, Cell, FirstClick, Layout, Options},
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

/// Plays a board, and returns the cells that were guesses. It won unless the last is a mine.
pub async fn guesses(board: Board, layout: &Layout, first: Cell, work: &mut Work) -> Vec<Cell> {
    let (mut knowledge, mut guesses) = (Knowledge::new(board), Vec::new());
    let mut next = Some(first);
    while let Some(cell) = next.filter(|&cell| !layout.is_mine(cell)) {
        knowledge.open(cell, layout.number(cell));
        next = match easy_move(&mut knowledge, work).await {
            None => hard_move(&mut knowledge, &mut guesses, work).await,
            safe => safe,
        };
    }
    guesses
}

async fn easy_move(knowledge: &mut Knowledge, work: &mut Work) -> Option<Cell> {
    if !knowledge.has_safe() {
        knowledge.deduce(work).await.ok()?;
    }
    knowledge.take_safe()
}

async fn hard_move(
    knowledge: &mut Knowledge,
    guesses: &mut Vec<Cell>,
    work: &mut Work,
) -> Option<Cell> {
    let mut count = LayoutCount::exhaust(knowledge, work).await.ok()?;
    if knowledge.has_safe() {
        return knowledge.take_safe();
    }
    count.weigh(work).await;
    let (cell, _) = best_guess(knowledge, &count, work).await?;
    guesses.push(cell);
    Some(cell)
}
