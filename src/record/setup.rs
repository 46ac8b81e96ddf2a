//! Records that begin from a position that the player is given.

use std::sync::Arc;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{GameEvent, Origin, Record, Timed};
use crate::{
    generator,
    rules::{
        BoardError, Cell, Ending, FirstClick, Grid, Layout, Mark, Move, Options, Seen, Status, View,
    },
    solver::{Contradiction, NoLayout, draw_layout, number_at_fault, proof::Pattern},
    support::work::{self, Work},
};

impl Record {
    /// Known mines, all covered. The first open is not protected.
    pub fn of_layout(layout: Layout) -> Result<Self, BoardError> {
        let (board, first_click) = (layout.board()?, FirstClick::Safe);
        let options = Options { board, first_click, ending: Ending::Classic, ..Options::default() };
        Ok(Self { origin: Origin::Imported, layout: Some(Arc::new(layout)), ..Self::new(options) })
    }

    /// A position that does not know its mines, over a layout that is drawn to fit it.
    pub async fn fitting(view: &View, seed: u64, work: &mut Work) -> Result<Self, NoLayout> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let layout = match draw_layout(view, &[], &mut rng, work).await {
            Err(NoLayout::Contradiction(Contradiction::Number(broken))) => {
                let at_fault = number_at_fault(view, broken, work).await;
                return Err(NoLayout::Contradiction(Contradiction::Number(at_fault)));
            }
            drawn => drawn?,
        };
        Ok(Self::of_layout(layout).expect("it has the view's board").showing(&view.cells))
    }

    #[must_use]
    pub fn opened_at(self, cell: Cell) -> Self {
        self.giving(vec![Move::Open(cell)])
    }

    /// Sets up these open cells and flags. No open cell may be a mine.
    #[must_use]
    pub fn showing(self, cells: &Grid<Seen>) -> Self {
        let size = cells.size();
        let is_zero = |cell| cells[cell] == Seen::Number(0);
        // A flag may once have stopped a flood, and been taken off since.
        let is_dam =
            |&cell: &Cell| cells[cell] == Seen::Covered && size.neighbors(cell).any(is_zero);
        let dams: Vec<_> = size.cells().filter(is_dam).collect();
        let flags =
            size.cells().filter(|&cell| cells[cell] == Seen::Flag).chain(dams.iter().copied());
        let mut moves: Vec<_> = flags.map(|cell| Move::Mark(cell, Mark::Flag)).collect();

        let mut game = self.start();
        for &action in &moves {
            game.play(action);
        }
        let numbers = size.cells().filter(|&cell| matches!(cells[cell], Seen::Number(_)));
        let opens = size.cells().filter(|&cell| is_zero(cell)).chain(numbers).map(Move::Open);
        moves.extend(opens.filter(|&action| game.play(action)));
        moves.extend(dams.into_iter().map(|cell| Move::Mark(cell, Mark::Blank)));
        self.giving(moves)
    }

    /// The same board from the start that its player had, since no other cell is sure to be safe.
    /// A start that leaves nothing to play stays covered.
    #[must_use]
    pub fn repeated(&self, ending: Ending) -> Self {
        let start = match self.safe_start() {
            Some(cell) if self.given == 0 => vec![Move::Open(cell)],
            _ => self.moves().take(self.given).map(|(_, action)| action).collect(),
        };
        let started = self.covered(ending).giving(start);
        if started.game().status().is_over() { self.covered(ending) } else { started }
    }

    /// The position after this many events, to go on with as practice.
    #[must_use]
    pub fn practice_from(&self, events: usize, ending: Ending) -> Self {
        let game = self.game_after(events.max(self.given));
        let practice = match game.status() {
            Status::Playing => self.covered(ending).showing(&game.view().cells),
            _ => self.repeated(ending),
        };
        Self { assisted: true, ..practice }
    }

    /// The position before this event, as its player saw it, for an exercise.
    #[must_use]
    pub fn before(&self, event: usize) -> Self {
        let moves = self.moves().take_while(|&(index, _)| index < event).map(|(_, action)| action);
        Self { origin: Origin::Repeated, ..self.covered(self.options.ending) }
            .giving(moves.collect())
    }

    /// The same mines, with no move made. Until the deal has ended it can still count, with help.
    fn covered(&self, ending: Ending) -> Self {
        let has_ended = self.ended.is_some();
        let is_seen = self.layout.is_some() && self.has_own_moves();
        Self {
            deal: self.deal,
            origin: if has_ended && self.origin == Origin::Fresh {
                Origin::Repeated
            } else {
                self.origin
            },
            layout: self.board_layout().cloned(),
            assisted: !has_ended && (self.assisted || is_seen),
            ..Self::new(Options { ending, ..self.options })
        }
    }

    /// The generator's drill for a pattern and a seed.
    pub fn drill(pattern: Pattern, seed: u64) -> Self {
        let position = work::finish(async |work| generator::drill(pattern, seed, work).await);
        let record = Self::of_layout(position.layout).expect("the generator's board is valid");
        record.showing(&position.view.cells)
    }

    fn giving(self, moves: Vec<Move>) -> Self {
        let events = moves.iter().map(|&action| Timed { ms: 0, event: GameEvent::Move(action) });
        Self { given: moves.len(), events: events.collect(), ..self }
    }
}
