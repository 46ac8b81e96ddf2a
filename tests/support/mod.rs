//! Small boards and helpers that every test suite uses.
#![allow(dead_code, reason = "each suite uses a part")]

use minesweeper::rules::{Cell, Ending, Game, Layout, Move, Size};
use proptest::test_runner::{Config, RngSeed};

pub fn at(x: u16, y: u16) -> Cell {
    Cell::new(x, y)
}

pub fn game_with(width: u16, height: u16, mines: &[(u16, u16)], ending: Ending) -> Game {
    let layout = Layout::new(Size::new(width, height), mines.iter().map(|&(x, y)| at(x, y)));
    Game::with_layout(layout, ending).unwrap()
}

/// 5x5, with one mine in the last corner.
pub fn far_corner() -> Game {
    game_with(5, 5, &[(4, 4)], Ending::Classic)
}

/// 3x3, with one mine in the first corner. Its centre is a 1.
pub fn near_corner(ending: Ending) -> Game {
    game_with(3, 3, &[(0, 0)], ending)
}

pub fn played(mut game: Game, moves: &[Move]) -> Game {
    moves.iter().for_each(|&action| game.play(action));
    game
}

/// Property tests draw the same cases in every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
