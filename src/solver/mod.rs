//! What can be known from the player's view, and what to do when that is not enough.
//!
//! [`knowledge`] makes the cheap deductions, [`counting`] counts what is left, [`guess`] chooses among
//! uncertain cells, and [`proof`] explains the certain ones. `docs/solver.md` has the method.

mod analysis;
pub mod autoplay;
mod blame;
pub(crate) mod clue;
pub(crate) mod counting;
pub mod explanation;
mod guess;
pub(crate) mod knowledge;
pub mod proof;
mod shortlist;

pub use analysis::{Analysis, Guess, Odds};
pub use blame::number_at_fault;
pub use clue::{Contradiction, Fact};
pub use counting::{NoLayout, draw_layout};
pub use guess::GuessReason;
