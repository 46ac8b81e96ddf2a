//! The solver at the player's side: hints, reviews and the odds.
//!
//! It asks for its work a slice at a time, and forgets it whenever the position changes.

mod lessons;
mod odds;
mod remarks;

use bevy::prelude::*;
pub use lessons::{ActiveHint, Explain};
pub use odds::OddsOverlay;
pub use remarks::ReviewMarks;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((lessons::plugin, odds::plugin, remarks::plugin));
}
