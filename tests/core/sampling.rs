//! Layouts drawn to fit a view, against a list of all that do.

use std::collections::HashMap;

use minesweeper::{
    rules::{Board, Cell, Game, Layout, Move, Options, View},
    solver::{Contradiction, Fact, NoLayout, draw_layout},
    support::work::finish,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    oracle::layouts,
    support::{at, view},
};

/// Draws 40 times for each of `all`, and fails on any other result, or if a chi-squared test puts
/// the counts over four standard deviations from uniform.
#[track_caller]
pub fn assert_uniform(all: Vec<Vec<Cell>>, mut draw: impl FnMut(u64) -> Layout) {
    let mut counts: HashMap<_, _> = all.into_iter().map(|mines| (mines, 0.0_f64)).collect();
    for seed in 0..40 * counts.len() as u64 {
        *counts.get_mut(&draw(seed).mines().collect::<Vec<_>>()).expect("it fits") += 1.0;
    }
    let chi_squared: f64 = counts.values().map(|count| (count - 40.0).powi(2) / 40.0).sum();
    // Wilson and Hilferty's bound.
    let freedom = (counts.len() as f64 - 1.0).max(1.0);
    let variance = 2.0 / (9.0 * freedom);
    let most = freedom * (1.0 - variance + 4.0 * variance.sqrt()).powi(3);
    assert!(chi_squared < most, "{chi_squared} with {freedom} degrees of freedom");
}

fn drawn(view: &View, given: &[(Cell, Fact)], seed: u64) -> Result<Layout, NoLayout> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    finish(async |work| draw_layout(view, given, &mut rng, work).await)
}

#[test]
fn parts_that_can_hold_more_or_fewer_mines_are_drawn_uniformly() {
    for text in [
        "7x2x3 H1H1HHH HHHHHHH",
        "4x3x3 HHHH HHHH HHHH",
        "19x1x5 H1H1HH1H1HH1H1HHHHH",
        "9x2x4 H1H1H1H1H HHHHHHHHH",
    ] {
        let view = view(text);
        assert_uniform(layouts(&view), |seed| drawn(&view, &[], seed).unwrap());
    }
}

#[test]
fn random_positions_are_drawn_uniformly_with_a_cell_given() {
    let (mut rng, mut tested) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    while tested < 25 {
        let board = Board::new(7, 3, rng.random_range(3..9)).unwrap();
        let mut game = Game::new(Options { board, seed: rng.random(), ..Options::default() });
        let [given, opens @ ..] = [0; 6].map(|_| board.size().cell(rng.random_range(0..21)));
        for cell in opens {
            if game.layout().is_none_or(|layout| !layout.is_mine(cell)) {
                game.play(Move::Open(cell));
            }
        }
        let (view, is_mine) = (game.view(), rng.random());
        let mut all = layouts(&view);
        all.retain(|mines| mines.contains(&given) == is_mine);
        if !game.is_open(given) && (2..100).contains(&all.len()) {
            let given = [(given, if is_mine { Fact::Mine } else { Fact::Safe })];
            assert_uniform(all, |seed| drawn(&view, &given, seed).unwrap());
            tested += 1;
        }
    }
}

#[test]
fn what_no_layout_fits_is_refused() {
    let refusal = |text, given: &[_]| drawn(&view(text), given, 0).unwrap_err();
    assert_eq!(refusal("3x1x2 H1H", &[]), NoLayout::Contradiction(Contradiction::Total));
    assert_eq!(
        refusal("3x1x1 1HH", &[(at(1, 0), Fact::Safe)]),
        NoLayout::Contradiction(Contradiction::Number(at(0, 0)))
    );
}
