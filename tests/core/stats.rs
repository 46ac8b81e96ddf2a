//! A game's figures beyond its time and its clicks.

use minesweeper::{
    formats::read_text,
    record::{Breakdown, GameEvent, Tally, Timed, human_zini, zini},
    rules::{Board, Cell, Ending, Game, Layout, Mark, Move, Options},
};
use proptest::prelude::*;

use crate::support::{at, game_with, recorded, seeded};

/// ZiNi as it is defined, with every premium worked out anew at each step.
fn slow_zini(layout: &Layout, order: &[Cell], is_human: bool) -> u32 {
    let size = layout.size();
    let options =
        Options { board: layout.board().unwrap(), ending: Ending::Classic, ..Options::default() };
    let start = Game::on(options, Some(layout.clone().into()));
    let is_zero = |cell| !layout.is_mine(cell) && layout.number(cell) == 0;
    let is_lone = |cell| !layout.is_mine(cell) && !size.block(cell).any(is_zero);
    let mines_around = |cell| size.neighbors(cell).filter(|&other| layout.is_mine(other));
    let premium = |game: &Game, cell: Cell| {
        let mut trial = game.clone();
        let gains = size
            .neighbors(cell)
            .filter(|&it| (is_zero(it) || is_lone(it)) && trial.play(Move::Open(it)))
            .count();
        let flags = mines_around(cell).filter(|&mine| game.mark(mine) != Some(Mark::Flag)).count();
        gains as i32 - flags as i32 - 1 - i32::from(!game.is_open(cell) && !is_lone(cell))
    };
    let (mut game, mut clicks) = (start, 0);
    let mut play = |game: &mut Game, action| clicks += u32::from(game.play(action));
    if is_human {
        size.cells()
            .filter(|&cell| is_zero(cell))
            .for_each(|cell| play(&mut game, Move::Open(cell)));
    }
    while !game.status().is_over() {
        let competes = |&cell: &Cell| {
            !layout.is_mine(cell) && !is_zero(cell) && (!is_human || game.is_open(cell))
        };
        let best = order.iter().copied().filter(competes).min_by_key(|&cell| -premium(&game, cell));
        if let Some(cell) = best.filter(|&cell| premium(&game, cell) >= 0) {
            play(&mut game, Move::Open(cell));
            mines_around(cell).for_each(|mine| play(&mut game, Move::Mark(mine, Mark::Flag)));
            play(&mut game, Move::Chord(cell));
        } else {
            let first =
                order.iter().find(|&&cell| !game.is_open(cell) && (is_zero(cell) || is_lone(cell)));
            play(&mut game, Move::Open(*first.unwrap()));
        }
    }
    clicks
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn zini_is_what_its_definition_gives(seed: u64, width in 5..9_u32, mines in 2..14_u32) {
        let board = Board::new(width, 6, mines).unwrap();
        let layout = Layout::deal(Options { board, seed, ..Options::default() }, at(0, 0));
        let order = |way: i32| {
            let mut cells: Vec<_> = board.size().cells().collect();
            cells.sort_by_key(|cell| {
                let (x, y) = (i32::from(cell.x) * (1 - way % 2 * 2), i32::from(cell.y) * (1 - way / 2 % 2 * 2));
                if way < 4 { (x, y) } else { (y, x) }
            });
            cells
        };
        prop_assert_eq!(Some(zini(&layout)), (0..8).map(|way| slow_zini(&layout, &order(way), false)).min());
        prop_assert_eq!(human_zini(&layout), slow_zini(&layout, &order(0), true));
    }
}

#[test]
fn a_click_that_does_no_work_is_wasted_and_a_loss_has_an_estimate() {
    let (flag, unflag) =
        (|x| Move::Mark(at(x, 0), Mark::Flag), |x| Move::Mark(at(x, 0), Mark::Blank));
    let (open, chord) = (|x| Move::Open(at(x, 0)), |x| Move::Chord(at(x, 0)));
    let moves = [
        open(1),
        open(1),
        chord(1),
        flag(2),
        unflag(2),
        flag(0),
        unflag(0),
        flag(0),
        chord(1),
        open(3),
    ];
    let mut record = recorded(&game_with(7, 1, &[(0, 0), (3, 0), (5, 0)], Ending::Classic), &moves);
    record.events[9].ms = 3000;
    let expected = Breakdown {
        left_wasted: 2,
        right_wasted: 4,
        double_wasted: 1,
        has_flags: true,
        estimated_ms: Some(6000),
        ..Breakdown::default()
    };
    assert_eq!(Tally::of_whole(&record).breakdown(), expected);

    let mut so_far = Tally::new(&record);
    so_far.count_until(&record, 5);
    assert_eq!((so_far.stats().bv_solved, so_far.breakdown().has_flags), (1, false));
}

#[test]
fn a_given_position_adds_no_flags_and_no_work_to_the_estimate() {
    let mut record = read_text("8x1x3\nM101mHmH").unwrap();
    record.events.push(Timed { ms: 1000, event: GameEvent::Move(Move::Open(at(5, 0))) });
    let Breakdown { has_flags, estimated_ms, openings, .. } = Tally::of_whole(&record).breakdown();
    assert_eq!((has_flags, estimated_ms, openings), (false, Some(2000), 1));
}
