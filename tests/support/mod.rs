//! Small boards and helpers that every test suite uses.
#![allow(dead_code, reason = "each suite uses a part")]

use std::sync::Arc;

use minesweeper::{
    formats::position,
    record::{GameEvent, Point, Record, Timed},
    rules::{
        Board, Cell, Ending, Game, Gesture, GestureOptions, Layout, Move, Options, Size, View,
    },
};
use proptest::test_runner::{Config, RngSeed};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

pub fn at(x: u16, y: u16) -> Cell {
    Cell::new(x, y)
}

pub fn game_with(width: u16, height: u16, mines: &[(u16, u16)], ending: Ending) -> Game {
    let layout = Layout::new(Size::new(width, height), mines.iter().map(|&(x, y)| at(x, y)));
    Game::on(
        Options { board: layout.board().unwrap(), ending, ..Options::default() },
        Some(Arc::new(layout)),
    )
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
    moves.iter().for_each(|&action| _ = game.play(action));
    game
}

/// A position, with spaces for its line breaks.
pub fn view(text: &str) -> View {
    let mut reader = position::Reader::default();
    text.split(' ').find_map(|line| reader.feed(line).unwrap()).unwrap().view
}

/// These moves, all at time 0, on the options and mines of `game`.
pub fn recorded(game: &Game, moves: &[Move]) -> Record {
    let events =
        moves.iter().map(|&action| Timed { ms: 0, event: GameEvent::Move(action) }).collect();
    Record { layout: game.layout().cloned().map(Arc::new), events, ..Record::new(game.options()) }
}

/// A fresh deal of its own, begun `id` minutes after 1970, and won or lost after this many seconds.
pub fn finished(id: u64, won: bool, seconds: u32) -> Record {
    let last = Move::Open(if won { at(0, 0) } else { at(4, 4) });
    let mut record = recorded(&far_corner(), &[Move::Open(at(3, 3)), last]);
    (record.events[1].ms, record.clock_ms) = (1000 * seconds, 1000 * seconds);
    let started = 60 * id as i64;
    Record { id, deal: id, started, ended: Some(1000 * (started + i64::from(seconds))), ..record }
}

/// A careless game under the classic ending, with some long gaps.
pub fn random_record(seed: u64) -> Record {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let board = Board::new(rng.random_range(4..12), rng.random_range(3..9), rng.random_range(1..4))
        .unwrap();
    let mut game =
        Game::new(Options { board, seed, ending: Ending::Classic, ..Options::default() });
    let (mut events, mut ms) = (Vec::new(), 0);
    for turn in 0..rng.random_range(3..30) {
        let cell = board.size().cell(rng.random_range(0..board.size().area()));
        let gesture = match turn {
            _ if game.status().is_over() => break,
            _ if turn >= 2
                && game.opened() == 0
                && game.would_open(Move::Open(cell)).len() == 1 =>
            {
                Gesture::Open
            }
            _ if game.opened() == 0 => Gesture::Flag,
            _ => [Gesture::Open, Gesture::Flag, Gesture::Chord][rng.random_range(0..3)],
        };
        ms += if game.opened() == 0 { 0 } else { [40, 300, 70_000][rng.random_range(0..3)] };
        let action = gesture.to_move(cell, &game, GestureOptions::default());
        events.extend(
            [GameEvent::Pointer(Some(Point::middle_of(cell))), GameEvent::Move(action)]
                .map(|event| Timed { ms, event }),
        );
        game.play(action);
    }
    if game.opened() == 0 {
        return random_record(rng.random());
    }
    Record { id: seed, events, clock_ms: ms, ..recorded(&game, &[]) }
}

/// Property tests draw the same cases in every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
