//! How a record follows mines that are laid again, and undo across that.

use std::sync::Arc;

use super::Record;
use crate::{
    generator::redeal,
    rules::{Game, Guesses, Layout, Move, Status},
    support::work,
};

impl Record {
    /// Call it before each move, with the game at the record's end. If the rule for guesses moves
    /// the mines, both get the new ones, which it returns.
    pub fn redeal(&mut self, game: &mut Game, action: Move) -> Option<Arc<Layout>> {
        let layout =
            work::finish(async |work| redeal(game, action, &self.covered_again, work).await);
        let layout = Arc::new(layout?);
        game.lay_again(layout.clone());
        let old = self.layout.replace(layout.clone());
        // The new mines may need a guess, so they last only as long as the loss that they cause.
        let mut after = game.clone();
        after.play(action);
        if self.options.no_guess.is_some() && matches!(after.status(), Status::Lost(_)) {
            self.dealt = old;
        }
        Some(layout)
    }

    /// Drops the events from this one on. `game` is the game before that.
    pub fn take_back(&mut self, event: usize, game: &Game) {
        self.events.truncate(event);
        self.layout = self.board_layout().cloned();
        self.dealt = None;
        if self.options.guesses != Guesses::Luck {
            let earlier = self.game();
            let was_shown = |&cell: &_| game.number(cell).is_some() && !earlier.is_open(cell);
            self.covered_again.extend(game.size().cells().filter(was_shown));
        }
    }

    /// The mines to play the board on again.
    pub fn board_layout(&self) -> Option<&Arc<Layout>> {
        self.dealt.as_ref().or(self.layout.as_ref())
    }
}
