//! The solver's odds, facts and guesses.

use minesweeper::{
    rules::{
        Board, Cell, FirstClick, Game, Grid, Layout, Level, Move, Options, Seen, Status, View,
    },
    solver::{Analysis, Contradiction, Fact, autoplay::Player},
    support::work::{Job, finish},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    oracle,
    support::{at, view},
};

pub fn analyse(view: &View) -> Result<Analysis, Contradiction> {
    finish(async |work| Analysis::of(view, work).await)
}

fn best(view: &View) -> Cell {
    finish(async |work| Analysis::of(view, work).await.unwrap().best(work).await).unwrap()
}

/// A random layout with a share of its safe cells open, and flags, some of them wrong.
pub fn scattered(board: Board, open: f64, seed: u64) -> (View, Layout) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let options = Options { board, seed, first_click: FirstClick::Safe, ..Options::default() };
    let layout = Layout::deal(options, board.size().cell(rng.random_range(0..board.size().area())));
    let seen = |cell| match layout.is_mine(cell) {
        false if rng.random_bool(open) => Seen::Number(layout.number(cell)),
        is_mine if rng.random_bool(if is_mine { 0.5 } else { 0.03 }) => Seen::Flag,
        _ => Seen::Covered,
    };
    let cells = Grid::from_rows(board.size(), board.size().cells().map(seen).collect());
    (View { board, cells }, layout)
}

pub fn small_position(seed: u64) -> View {
    let (width, height) = [(5, 4), (6, 3), (9, 2), (4, 4), (12, 1)][seed as usize % 5];
    let board = Board::new(width, height, 1 + seed as u32 % 7).unwrap();
    scattered(board, [0.25, 0.4, 0.55][seed as usize % 3], seed).0
}

#[test]
fn odds_and_facts_equal_brute_force() {
    for seed in 0..600 {
        let view = small_position(seed);
        let (analysis, (counts, layouts)) = (analyse(&view).unwrap(), oracle::mine_counts(&view));
        assert!(analysis.exact);
        for cell in oracle::covered(&view) {
            let expected = f64::from(counts[cell]) / f64::from(layouts);
            assert!(
                (analysis.odds[cell].probability().unwrap() - expected).abs() < 1e-12,
                "seed {seed}"
            );
            let fact = [(0, Fact::Safe), (layouts, Fact::Mine)]
                .into_iter()
                .find(|&(n, _)| n == counts[cell]);
            assert_eq!(analysis.fact(cell), fact.map(|(_, fact)| fact), "seed {seed}");
        }
    }
}

#[test]
fn a_position_is_refused_just_when_no_layout_fits() {
    let mut refused = 0;
    for seed in 0..400 {
        let mut view = small_position(seed);
        let cell = view.board.size().cell(seed as u32 % view.board.size().area());
        view.cells[cell] = Seen::Number(seed as u8 % 3);
        let result = analyse(&view).err();
        assert_eq!(result.is_some(), oracle::mine_counts(&view).1 == 0, "seed {seed}");
        assert!(!matches!(result, Some(Contradiction::Number(at)) if view.number(at).is_none()));
        refused += u32::from(result.is_some());
    }
    assert!(refused > 100);
    assert_eq!(analyse(&view("3x1x1 H3H")).err(), Some(Contradiction::Number(at(1, 0))));
    assert_eq!(analyse(&view("4x1x1 H2HH")).err(), Some(Contradiction::Total));
}

#[test]
fn thousands_of_parts_neither_overflow_nor_lose_a_mine() {
    // The open cells say that mines are far rarer on the frontier than the total suggests.
    for mines in [8_000, 30_000] {
        let (mut view, _) = scattered(Board::new(250, 250, 8_000).unwrap(), 0.04, 1);
        view.board = Board::new(250, 250, mines).unwrap();
        let analysis = analyse(&view).unwrap();
        let expected: f64 =
            analysis.odds.values().iter().filter_map(|odds| odds.probability()).sum();
        assert!(analysis.exact && (expected - f64::from(mines)).abs() < 1e-4, "{expected}");
    }
}

#[test]
fn a_tiny_risk_is_not_a_certainty() {
    let mut cells = Grid::filled(Board::new(300, 300, 3).unwrap().size(), Seen::Covered);
    (cells[at(10, 10)], cells[at(12, 12)]) = (Seen::Number(1), Seen::Number(1));
    let analysis = analyse(&View { board: Board::new(300, 300, 3).unwrap(), cells }).unwrap();
    assert_eq!(
        [at(11, 11), at(9, 9), at(99, 99)].map(|cell| analysis.odds[cell].percent()),
        [99, 1, 1].map(Some)
    );
}

#[test]
fn a_position_too_wide_to_count_says_so_and_stays_sound() {
    let (mut view, layout) = scattered(Board::new(80, 80, 1900).unwrap(), 0.0, 2);
    for cell in view
        .board
        .size()
        .cells()
        .filter(|cell| cell.x % 2 == 0 && cell.y % 2 == 0 && !layout.is_mine(*cell))
    {
        view.cells[cell] = Seen::Number(layout.number(cell));
    }
    let analysis = analyse(&view).unwrap();
    assert!(!analysis.exact && analysis.has_safe_cell());
    assert!(analysis.certain(Fact::Safe).all(|cell| !layout.is_mine(cell)));
    assert!(analysis.certain(Fact::Mine).all(|cell| layout.is_mine(cell)));
}

#[test]
fn a_job_pauses_and_gives_the_same_answer() {
    let (view, _) = scattered(Board::new(100, 100, 1500).unwrap(), 0.05, 3);
    let whole = analyse(&view).unwrap().odds;
    let mut job = Job::new(|mut work| async move { Analysis::of(&view, &mut work).await });
    let (slices, sliced) = (1..).find_map(|slices| Some((slices, job.step()?))).unwrap();
    assert!(slices > 3 && sliced.unwrap().odds == whole);
}

#[test]
fn the_best_guess_is_not_just_the_lowest_risk() {
    assert_eq!(
        best(&view(
            "9x9x10 HHHHHHHHH HHHHHHHHH HHHHHHHHH HHHHHHHHH HHHHHHHHH HHHHHHHHH HHHHHHHHH HHHHHHHHH HHHHHHHHH"
        )),
        at(0, 0)
    );
    // Every cell is as risky, but only from an end of the row is the mine sure to be found.
    assert_eq!(best(&view("4x1x1 HHHH")).x % 3, 0);
    // The pair on the left can never be told apart, so it goes before the safer cells on the right.
    assert_eq!(best(&view("12x2x5 H12HHHHHHHHH H12HHHHHHHHH")).x, 0);
}

#[test]
fn autoplay_makes_the_guesses_that_solve_calls_best() {
    let (board, first, mut guessed) = (Level::Intermediate.board(), at(0, 0), 0);
    for seed in 0..25 {
        let mut game =
            Game::new(Options { board, seed, first_click: FirstClick::Safe, ..Options::default() });
        game.play(Move::Open(first));
        let mut guesses = Vec::new();
        while game.status() == Status::Playing {
            let mut cells: Vec<_> = analyse(&game.view()).unwrap().certain(Fact::Safe).collect();
            if cells.is_empty() {
                cells.push(best(&game.view()));
                guesses.extend(cells.clone());
            }
            cells.into_iter().for_each(|cell| _ = game.play(Move::Open(cell)));
        }
        let (layout, mut player) = (game.layout().unwrap(), Player::new(board));
        let mut next = Some(first);
        while let Some(cell) = next.filter(|&cell| !layout.is_mine(cell)) {
            next = finish(async |work| player.answer(cell, layout.number(cell), work).await);
        }
        assert_eq!(player.guesses, guesses, "seed {seed}");
        guessed += guesses.len();
    }
    assert!(guessed > 20);
}

#[test]
fn a_total_out_of_reach_is_an_error_also_where_the_position_is_too_large_to_count() {
    let text = include_str!("../fixtures/cases/impossible-total.mine").replace('\n', " ");
    let is_exact = |total: u32| {
        analyse(&view(&text.replace("41x41x20", &format!("41x41x{total}"))))
            .map(|found| found.exact)
    };
    assert_eq!(
        [20, 620, 1200].map(is_exact),
        [Err(Contradiction::Total), Ok(false), Err(Contradiction::Total)]
    );
}
