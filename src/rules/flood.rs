//! A move as a series of changes, in which a flood goes out one wave at a time.

use std::sync::Arc;

use super::{Cell, Game, Layout, Mark, Move, Status};

/// One step of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// The game has started on these mines, or they have been laid again.
    MinesLaid(Arc<Layout>),
    /// These cells have opened together. The zeros among them open the next wave.
    Wave(Vec<Cell>),
    /// These cells now have this mark.
    Marked(Vec<Cell>, Mark),
}

/// What is left to do of a move.
enum Rest {
    All(Move),
    /// The flood from the zeros of the last wave.
    Flood(Vec<Cell>),
    Nothing,
}

impl Game {
    /// Makes a whole move, flood included, and says whether it changed anything.
    pub fn play(&mut self, action: Move) -> bool {
        self.play_in_steps(action).count() > 0
    }

    /// Makes a move, one [`Change`] for each item taken: the mines if it starts the game, then each
    /// wave, then the flags that a win puts on the mines. A mark is one change, and a move that does
    /// nothing has none.
    #[must_use = "the move is made only as far as its changes are taken"]
    pub fn play_in_steps(&mut self, action: Move) -> impl Iterator<Item = Change> {
        let mut rest = Rest::All(action);
        std::iter::from_fn(move || {
            let (change, later) = self.next_change(&rest)?;
            rest = later;
            Some(change)
        })
    }

    fn next_change(&mut self, rest: &Rest) -> Option<(Change, Rest)> {
        match rest {
            Rest::All(action) => self.begin(*action),
            Rest::Flood(zeros) => {
                let wave = self.spread(zeros);
                if wave.is_empty() { self.end_flood() } else { Some(self.flood_on_from(wave)) }
            }
            Rest::Nothing => None,
        }
    }

    fn begin(&mut self, action: Move) -> Option<(Change, Rest)> {
        if let Move::Mark(cell, mark) = action {
            let changed = self.put_mark(cell, mark);
            return changed.then(|| (Change::Marked(vec![cell], mark), Rest::Nothing));
        }
        let wave = self.would_open(action);
        if wave.is_empty() || self.awaits_dealing(action) {
            return None;
        }
        if self.status() == Status::Ready {
            let layout = self.start(action.cell());
            return Some((Change::MinesLaid(layout), Rest::All(action)));
        }
        self.open(&wave, action);
        Some(self.flood_on_from(wave))
    }

    fn flood_on_from(&self, wave: Vec<Cell>) -> (Change, Rest) {
        let zeros = wave.iter().copied().filter(|&cell| self.number(cell) == Some(0)).collect();
        (Change::Wave(wave), Rest::Flood(zeros))
    }

    fn end_flood(&mut self) -> Option<(Change, Rest)> {
        let flagged = self.check_win();
        (!flagged.is_empty()).then_some((Change::Marked(flagged, Mark::Flag), Rest::Nothing))
    }
}
