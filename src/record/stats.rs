//! What a game comes to: its time, its 3BV and its clicks.

use serde::{Deserialize, Serialize};

use super::{GameEvent, Record};
use crate::rules::{Button, Game, Grid, Move};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameStats {
    pub ms: u32,
    /// The fewest left clicks that clear the board.
    #[serde(rename = "3bv")]
    pub bv: u32,
    #[serde(rename = "3bv_solved")]
    pub bv_solved: u32,
    pub left: u32,
    pub right: u32,
    pub double: u32,
}

impl GameStats {
    /// The stats of a record, and the game at its end.
    pub fn of(record: &Record) -> (Self, Game) {
        let (game, clicks) = record.clicks();
        let (bv, mut bv_solved) = three_bv(&game);
        // What sets up a given position is not the player's doing.
        if record.given > 0 {
            bv_solved -= three_bv(&record.game_after(record.given)).1;
        }
        let mut stats = Self { ms: record.duration_ms(), bv, bv_solved, ..Self::default() };
        for index in clicks.into_iter().filter(|&index| index >= record.given) {
            match record.events[index].event {
                GameEvent::Move(Move::Mark(..)) => stats.right += 1,
                GameEvent::Move(Move::Chord(_)) => stats.double += 1,
                _ => stats.left += 1,
            }
        }
        (stats, game)
    }

    pub fn seconds(self) -> f64 {
        f64::from(self.ms) / 1000.0
    }

    pub fn clicks(self) -> u64 {
        [self.left, self.right, self.double].into_iter().map(u64::from).sum()
    }

    /// `None` for a game that took no time.
    pub fn bv_per_second(self) -> Option<f64> {
        (self.ms > 0).then(|| f64::from(self.bv_solved) / self.seconds())
    }

    /// Solved 3BV for each click.
    pub fn efficiency(self) -> f64 {
        f64::from(self.bv_solved) / self.clicks().max(1) as f64
    }
}

impl Record {
    /// The game at its end, and the events that count as clicks. A right press on an open cell does
    /// not, if it goes on to chord.
    pub fn clicks(&self) -> (Game, Vec<usize>) {
        let (mut game, mut clicks) = (self.start(), Vec::new());
        let (mut previous, mut may_start_chord) = (None, false);
        for (index, timed) in self.events.iter().enumerate() {
            match timed.event {
                GameEvent::Move(action) => {
                    if may_start_chord && matches!(action, Move::Chord(_)) {
                        clicks.pop();
                    }
                    may_start_chord = previous == Some(GameEvent::Press(Button::Right))
                        && matches!(action, Move::Mark(cell, _) if game.is_open(cell));
                    game.play(action);
                    clicks.push(index);
                }
                GameEvent::Miss => clicks.push(index),
                GameEvent::Release(Button::Right) => may_start_chord = false,
                _ => {}
            }
            previous = Some(timed.event);
        }
        (game, clicks)
    }
}

/// Openings, and numbers that touch none: how many there are, and how many are finished. As in
/// other programs, an opening is finished once its zeros are open.
fn three_bv(game: &Game) -> (u32, u32) {
    let Some(layout) = game.layout() else { return (0, 0) };
    let size = layout.size();
    let is_zero = |cell| !layout.is_mine(cell) && layout.number(cell) == 0;
    let mut reached = Grid::filled(size, false);
    let (mut all, mut finished) = (0, 0);
    for start in size.cells().filter(|&cell| is_zero(cell)) {
        if reached[start] {
            continue;
        }
        reached[start] = true;
        let (mut zeros, mut is_finished) = (vec![start], true);
        while let Some(zero) = zeros.pop() {
            is_finished &= game.is_open(zero);
            size.block(zero).for_each(|cell| {
                if !reached[cell] && is_zero(cell) {
                    zeros.push(cell);
                }
                reached[cell] = true;
            });
        }
        all += 1;
        finished += u32::from(is_finished);
    }
    for cell in size.cells().filter(|&cell| !reached[cell] && !layout.is_mine(cell)) {
        all += 1;
        finished += u32::from(game.is_open(cell));
    }
    (all, finished)
}
