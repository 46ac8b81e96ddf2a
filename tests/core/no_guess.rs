//! No-guess boards, checked by a plain solver of their own.

use std::collections::{HashMap, HashSet};

use minesweeper::{
    formats::code,
    generator::{Unmet, deal},
    record::{Daily, Record, patterns_needed},
    rules::{Board, Cell, Ending, Grid, Layout, Logic, Options},
    solver::proof::Pattern,
    support::{
        calendar::{Date, day_of_date},
        work::finish,
    },
};

use crate::{
    oracle::{clears, hard_moments},
    support::at,
};

fn options((width, height, mines): (u32, u32, u32), logic: Logic, seed: u64) -> Options {
    Options {
        board: Board::new(width, height, mines).unwrap(),
        no_guess: Some(logic),
        seed,
        ..Options::default()
    }
}

fn dealt(options: Options, first: Cell) -> Result<Layout, Unmet> {
    let layout = finish(async |work| deal(options, first, work).await)?;
    assert_eq!(layout.board(), Ok(options.board));
    Ok(layout)
}

#[test]
fn every_board_clears_without_a_guess_from_any_first_cell() {
    let boards = [
        ((6, 6, 10), 1000),
        ((9, 18, 36), 1000),
        ((30, 16, 99), 10),
        ((30, 16, 170), 10),
        ((9, 9, 60), 30),
        ((20, 1, 3), 30),
    ];
    for (board, seeds) in boards {
        for seed in 0..seeds {
            let options = options(board, Logic::Any, seed);
            let first = options.board.size().cell(seed as u32 * 7 % options.board.size().area());
            assert!(clears(&dealt(options, first).unwrap(), first, 3), "{board:?}, seed {seed}");
        }
    }
}

#[test]
fn a_board_needs_its_level_of_logic_and_no_more() {
    for (logic, numbers) in [(Logic::Single, 1), (Logic::Pairs, 2), (Logic::Deep, 3)] {
        for (board, seed) in
            [(10, 10, 10), (16, 16, 40), (16, 16, 80)].into_iter().cycle().zip(0..15)
        {
            let layout = dealt(options(board, logic, seed), at(4, 4)).unwrap();
            assert!(clears(&layout, at(4, 4), numbers), "{logic:?} {board:?} {seed}");
            assert!(
                numbers == 1 || !clears(&layout, at(4, 4), numbers - 1),
                "{logic:?} {board:?} {seed}"
            );
        }
    }
}

#[test]
fn small_boards_are_drawn_uniformly_among_the_solvable() {
    let (board, first) = ((4, 3, 2), at(0, 0));
    let mut counts = HashMap::<Vec<Cell>, u32>::new();
    for seed in 0..4000 {
        *counts
            .entry(dealt(options(board, Logic::Any, seed), first).unwrap().mines().collect())
            .or_default() += 1;
    }
    let size = options(board, Logic::Any, 0).board.size();
    let free: Vec<_> = size.cells().filter(|cell| !cell.touches(first)).collect();
    let pairs =
        free.iter().flat_map(|&a| free.iter().filter(move |&&b| a < b).map(move |&b| [a, b]));
    let solvable = pairs.filter(|&mines| clears(&Layout::new(size, mines), first, 3)).count();
    assert_eq!(counts.len(), solvable);
    assert!(
        counts
            .values()
            .all(|&count| (0.75..1.25).contains(&(f64::from(count) * solvable as f64 / 4000.0)))
    );
}

#[test]
fn repairs_leave_no_line_empty_and_pile_nothing_on_the_edges() {
    let size = options((51, 50, 600), Logic::Any, 0).board.size();
    let mut counts = Grid::filled(size, 0.0);
    for seed in 0..200 {
        dealt(options((51, 50, 600), Logic::Any, seed), size.center())
            .unwrap()
            .mines()
            .for_each(|mine| counts[mine] += 1.0);
    }
    let rows = (0..50).map(|y| (0..51).map(|x| counts[at(x, y)]).sum::<f64>() / 51.0);
    let columns = (0..51).map(|x| (0..50).map(|y| counts[at(x, y)]).sum::<f64>() / 50.0);
    for mean in rows.chain(columns) {
        assert!((0.85..1.15).contains(&(mean / (200.0 * 600.0 / 2550.0))), "{mean}");
    }
}

#[test]
fn what_cannot_be_dealt_is_refused_with_an_offer_that_can() {
    let too_dense = dealt(options((5, 5, 20), Logic::Any, 0), at(2, 2)).unwrap_err().offer.unwrap();
    assert_eq!(too_dense.board.mines(), 16);
    assert!(clears(&dealt(too_dense, at(2, 2)).unwrap(), at(2, 2), 3));
    let too_simple = dealt(options((4, 4, 12), Logic::Deep, 0), at(0, 0)).unwrap_err();
    assert_eq!(too_simple.offer, Some(options((4, 4, 12), Logic::Any, 0)));
    assert_eq!(dealt(options((2, 2, 1), Logic::Any, 0), at(0, 0)), Err(Unmet { offer: None }));
}

/// Players on different releases compare their daily boards, so the generator must not drift.
#[test]
fn the_daily_board_is_pinned_and_needs_no_guess() {
    let of_kind = |day, is_hard| {
        Daily { day: day_of_date(Date::constant(2027, 1, day)), is_hard }.record(Ending::Classic)
    };
    let daily = |day| of_kind(day, false);
    assert_eq!(
        code::of_board(&daily(1)).unwrap(),
        include_str!("../fixtures/daily-2027-01-01.txt").trim()
    );
    assert_eq!(
        code::of_board(&of_kind(1, true)).unwrap(),
        include_str!("../fixtures/hard-daily-2027-01-01.txt").trim()
    );
    assert_ne!(daily(1).layout, daily(2).layout);
    assert!(clears(&daily(2).layout.unwrap(), at(8, 8), 3));
}

#[test]
fn a_hard_board_has_its_moments_spread_through_the_game() {
    for (board, wanted, seeds) in
        [((30, 16, 99), 6, 8), ((16, 16, 40), 3, 6), ((10, 10, 10), 1, 10), ((30, 30, 180), 6, 1)]
    {
        for seed in 0..seeds {
            let options = options(board, Logic::Hard, seed);
            let first = options.board.size().cell(seed as u32 * 67 % options.board.size().area());
            let layout = dealt(options, first).unwrap();
            let moments = hard_moments(&layout, first, 3).expect("it needs no guess");
            assert!(layout.number(first) == 0 && moments.len() >= wanted, "{board:?} {seed}");
            let third = |moment: &usize| 3 * moment / options.board.safe_cells() as usize;
            let thirds: HashSet<_> = moments.iter().map(third).collect();
            assert!(wanted < 6 || thirds.len() == 3, "{board:?} {seed}: {moments:?}");
        }
    }
}

#[test]
fn a_board_with_no_room_for_hard_moments_is_refused_with_an_offer() {
    for board in [(4, 4, 12), (101, 100, 1000)] {
        let unmet = dealt(options(board, Logic::Hard, 0), at(0, 0)).unwrap_err();
        assert_eq!(unmet.offer, Some(options(board, Logic::Any, 0)));
    }
}

#[test]
fn a_board_names_the_patterns_of_its_level() {
    let needed = |logic, seed| {
        let options = options((16, 16, 40), logic, seed);
        let layout = Some(dealt(options, at(4, 4)).unwrap().into());
        let record = Record { layout, ..Record::new(options) }.opened_at(at(4, 4));
        finish(async |work| patterns_needed(&record, work).await).unwrap()
    };
    for seed in 0..4 {
        assert!(needed(Logic::Single, seed).is_empty());
        let pairs = needed(Logic::Pairs, seed);
        assert!(!pairs.is_empty() && pairs.keys().all(|&pattern| pattern <= Pattern::Overlap));
        let hard = needed(Logic::Hard, seed);
        assert!(
            hard.range(Pattern::Three..=Pattern::Chain).map(|(_, count)| count).sum::<u32>() >= 3
        );
    }
}

/// The sums are of the boards that a generator with no sweep, only trials, deals for seeds 0 to 19.
/// The sizes reach across several words of a row, and take both draws and repairs.
#[test]
fn a_seed_keeps_its_no_guess_board() {
    let pinned = [
        ((30, 20, 130), Logic::Any, 0x1c3a_4b92),
        ((16, 16, 40), Logic::Single, 0xcaa0_52b5),
        ((16, 16, 40), Logic::Pairs, 0x7641_584d),
        ((30, 16, 99), Logic::Deep, 0x88fc_c30a),
        ((120, 7, 90), Logic::Any, 0xb98d_8c05),
        ((3, 70, 25), Logic::Pairs, 0xf78c_b49b),
        ((60, 60, 400), Logic::Pairs, 0xa0e1_835c),
        ((113, 20, 270), Logic::Deep, 0x67ac_f919),
        ((30, 16, 170), Logic::Any, 0xe5c5_b625),
        ((4, 4, 9), Logic::Any, 0x787f_f436),
    ];
    for (board, logic, expected) in pinned {
        let mut sum = crc32fast::Hasher::new();
        for seed in 0..20 {
            for mine in dealt(options(board, logic, seed), at(0, 0)).unwrap().mines() {
                sum.update(&[mine.x as u8, mine.y as u8]);
            }
        }
        assert_eq!(sum.finalize(), expected, "{board:?}, {logic:?}");
    }
}
