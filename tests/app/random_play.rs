//! Seeded random input: the components equal the rules, however the input falls into frames.

use bevy::prelude::*;
use minesweeper::{
    app::{
        board::{Exposed, Flagged, Mine, NeighborCount, Position, Questioned, Revealed},
        game::Replay,
    },
    rules::{Board, Game, Mark, Options, Status},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::harness::Harness;

pub fn assert_components_equal_rules(game: &mut Harness) {
    let rules = game.game().clone();
    let shown = game.app.world().get_resource::<Replay>().map(Replay::next);
    let record = game.shown_session().record();
    assert_eq!(record.game_after(shown.unwrap_or(record.events.len())), rules);
    // A replay that has gone back to its start leaves the mines on their covered cells.
    let is_laid = rules.status() != Status::Ready || !game.all::<Mine>().is_empty();
    let mines = rules.layout().filter(|_| is_laid);
    let is_lost = matches!(rules.status(), Status::Lost(_));
    let left_covered = rules.options().board.safe_cells() - rules.opened();
    let is_won_by_flags = rules.status() == Status::Won && left_covered > 0;
    assert_eq!(!game.all::<Exposed>().is_empty(), is_lost || is_won_by_flags);
    let world = game.app.world_mut();
    let mut cells = world.query::<(
        &Position,
        &NeighborCount,
        Has<Mine>,
        Has<Revealed>,
        Has<Flagged>,
        Has<Questioned>,
    )>();
    assert_eq!(cells.iter(world).len() as u32, rules.size().area());
    for (&Position(cell), count, mine, revealed, flagged, questioned) in cells.iter(world) {
        assert_eq!(mine, mines.is_some_and(|layout| layout.is_mine(cell)));
        assert_eq!(count.0, mines.map_or(0, |layout| layout.number(cell)));
        assert_eq!(revealed, rules.is_open(cell));
        assert_eq!(flagged, rules.mark(cell) == Some(Mark::Flag));
        assert_eq!(questioned, rules.mark(cell) == Some(Mark::Question));
    }
}

fn play_randomly(game: &mut Harness, seed: u64, frame_per_event: bool) -> Game {
    let board = Board::new(9, 7, 5).unwrap();
    game.start(Game::new(Options { board, seed, ..default() }));
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    for _ in 0..25 {
        let cell = board.size().cell(rng.random_range(0..board.size().area()));
        let buttons =
            [MouseButton::Left, MouseButton::Right, MouseButton::Right, MouseButton::Middle];
        let button = *buttons.choose(&mut rng).unwrap();
        match rng.random_range(0..6) {
            0 => game.aim(cell).down(button),
            1 => game.aim(cell).up(button),
            _ => game.aim(cell).click(button),
        };
        if frame_per_event {
            assert_components_equal_rules(game.settle());
        }
    }
    game.lose_focus().app.update();
    assert_components_equal_rules(game);
    game.game().clone()
}

#[test]
fn many_clicks_in_one_frame_equal_one_in_each() {
    let mut game = Harness::new("");
    game.show("Settings").press("Question marks").leave_pages();
    let mut opened = 0;
    for seed in 0..12 {
        let slowly = play_randomly(&mut game, seed, true);
        assert_eq!(play_randomly(&mut game, seed, false), slowly, "seed {seed}");
        opened += slowly.opened();
    }
    assert!(opened > 200, "the games went nowhere");
}
