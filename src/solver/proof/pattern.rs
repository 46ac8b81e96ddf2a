//! The names that players have for runs of numbers along a wall of covered cells.

use super::Premises;
use crate::{
    rules::Cell,
    solver::clue::{Clue, step},
};

/// Flags count as already taken off the numbers, as players read them.
pub fn name(premises: Premises, more: Clue, fewer: Clue) -> Option<&'static str> {
    let (from, to) = (fewer.at(), more.at());
    let along = (i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y));
    let depth = |cell: Cell| if along.0 == 0 { cell.x } else { cell.y };
    let wall = depth(more.unknown.cells().next()?);
    let need = |steps: i32| {
        let clue = premises.clue(step(from, (along.0 * steps, along.1 * steps)))?;
        clue.unknown.cells().all(|cell| depth(cell) == wall).then_some(clue.need)
    };
    match [0, 1, 2, 3].map(need) {
        _ if along.0.abs() + along.1.abs() != 1 => None,
        [Some(1), Some(2), Some(1), _] => Some("1-2-1"),
        [Some(1), Some(2), Some(2), Some(1)] => Some("1-2-2-1"),
        [Some(1), Some(2), ..] => Some("1-2"),
        [Some(1), Some(1), ..] => Some("1-1"),
        _ => None,
    }
}
