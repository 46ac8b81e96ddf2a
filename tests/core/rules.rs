//! Moves, floods and endings.

use minesweeper::rules::{
    Move::{Chord, Open},
    *,
};
use proptest::prelude::*;

use crate::support::*;

fn flag(x: u16, y: u16) -> Move {
    Move::Mark(at(x, y), Mark::Flag)
}

fn with_center_open(ending: Ending, moves: &[Move]) -> Game {
    played(played(near_corner(ending), &[Open(at(1, 1))]), moves)
}

#[test]
fn a_flood_stops_at_a_flag_and_a_chord_on_zero_finishes_it() {
    let game = played(far_corner(), &[flag(1, 1), Open(at(0, 0))]);
    assert_eq!((game.opened(), game.mines_left(), game.status()), (23, 0, Status::Playing));
    assert_eq!(game.mark(at(1, 1)), Some(Mark::Flag));

    let game = played(game, &[Move::Mark(at(1, 1), Mark::Blank), Chord(at(0, 0))]);
    assert_eq!((game.status(), game.mines_left()), (Status::Won, 0));
    assert_eq!(game.mark(at(4, 4)), Some(Mark::Flag));
}

#[test]
fn a_move_yields_its_mines_then_its_waves_then_the_flags_of_a_win() {
    let mut game = game_with(4, 1, &[(3, 0)], Ending::Classic);
    let layout = game.layout().cloned().unwrap();
    assert_eq!(
        game.play_in_steps(Open(at(0, 0))).collect::<Vec<_>>(),
        [
            Change::MinesLaid(layout.into()),
            Change::Wave(vec![at(0, 0)]),
            Change::Wave(vec![at(1, 0)]),
            Change::Wave(vec![at(2, 0)]),
            Change::Marked(vec![at(3, 0)], Mark::Flag),
        ]
    );
}

#[test]
fn a_mark_is_one_change_and_an_idle_move_is_none() {
    let mut game = far_corner();
    let mut changes = |action| game.play_in_steps(action).collect::<Vec<_>>();
    assert_eq!(changes(flag(0, 0)), [Change::Marked(vec![at(0, 0)], Mark::Flag)]);
    for idle in [flag(0, 0), Open(at(0, 0)), Chord(at(1, 1)), flag(9, 9), Open(at(9, 9))] {
        assert_eq!(changes(idle), []);
    }
}

#[test]
fn a_move_goes_only_as_far_as_its_changes_are_taken() {
    let opened_after = |changes| {
        let mut game = far_corner();
        game.play_in_steps(Open(at(0, 0))).take(changes).for_each(drop);
        game.opened()
    };
    assert_eq!([0, 1, 2, 3].map(opened_after), [0, 0, 1, 4]);
}

#[test]
fn a_flagged_cell_never_opens_and_does_not_start_the_game() {
    let flagged = with_center_open(Ending::Classic, &[flag(0, 0)]);
    assert_eq!(played(flagged.clone(), &[Open(at(0, 0))]), flagged);
    assert_eq!(played(far_corner(), &[flag(0, 0), Open(at(0, 0))]).status(), Status::Ready);
}

#[test]
fn a_question_mark_protects_nothing() {
    let game = played(far_corner(), &[Move::Mark(at(1, 1), Mark::Question), Open(at(0, 0))]);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_chord_needs_exactly_its_number_of_flags() {
    let chord =
        |flags: &[Move]| played(with_center_open(Ending::Classic, flags), &[Chord(at(1, 1))]);
    assert_eq!(chord(&[]).opened(), 1);
    assert_eq!(chord(&[flag(0, 0), flag(2, 2)]).opened(), 1);
    assert_eq!(chord(&[flag(0, 0)]).status(), Status::Won);
    assert_eq!(chord(&[flag(2, 2)]).status(), Status::Lost(Loss::ChordedMine(at(0, 0))));
}

#[test]
fn the_counter_goes_below_zero() {
    let flags: Vec<_> = (0..13).map(|n| flag(n % 10, n / 10)).collect();
    let game = played(Game::new(Options::default()), &flags);
    assert_eq!((game.mines_left(), game.status()), (-3, Status::Ready));
    assert_eq!(played(game, &[Move::Mark(at(0, 0), Mark::Blank)]).mines_left(), -2);
}

#[test]
fn the_last_flag_settles_the_game() {
    assert!(with_center_open(Ending::LastFlag, &[]).next_flag_decides());
    let won = with_center_open(Ending::LastFlag, &[flag(0, 0)]);
    assert_eq!((won.status(), won.mines_left()), (Status::Won, 0));
    let lost = with_center_open(Ending::LastFlag, &[flag(2, 2)]);
    assert_eq!((lost.status(), lost.mines_left()), (Status::Lost(Loss::WrongFlags(1)), 0));
}

#[test]
fn reaching_zero_without_placing_a_flag_in_play_settles_nothing() {
    let early = played(near_corner(Ending::LastFlag), &[flag(2, 2), Open(at(1, 1))]);
    assert_eq!(early.status(), Status::Playing);
    let removed = played(early, &[flag(2, 1), Move::Mark(at(2, 1), Mark::Blank)]);
    assert_eq!((removed.status(), removed.mines_left()), (Status::Playing, 0));
}

#[test]
fn flags_cycle_through_a_question_mark_only_if_asked() {
    let game = played(far_corner(), &[flag(0, 0)]);
    let next = |question_marks| {
        Gesture::Flag.to_move(
            at(0, 0),
            &game,
            GestureOptions { question_marks, ..GestureOptions::default() },
        )
    };
    assert_eq!(next(false), Move::Mark(at(0, 0), Mark::Blank));
    assert_eq!(next(true), Move::Mark(at(0, 0), Mark::Question));
}

fn any_move() -> impl Strategy<Value = Move> {
    // Some of the cells are off the board.
    (0..9u16, 0..9u16, 0..6).prop_map(|(x, y, kind)| match kind {
        0 | 1 => Open(at(x, y)),
        2 => Chord(at(x, y)),
        3 => flag(x, y),
        4 => Move::Mark(at(x, y), Mark::Question),
        _ => Move::Mark(at(x, y), Mark::Blank),
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_play_keeps_the_game_consistent(
        (width, height, mines) in (3..9u32, 3..9u32, 1..8u32),
        (seed, classic) in any::<(u64, bool)>(),
        moves in prop::collection::vec(any_move(), 0..60),
    ) {
        let ending = if classic { Ending::Classic } else { Ending::LastFlag };
        let board = Board::new(width, height, mines).unwrap();
        let mut game = Game::new(Options { board, ending, seed, ..Options::default() });
        let size = game.size();
        for action in moves {
            let before = game.clone();
            game.play(action);
            if before.status().is_over() {
                prop_assert_eq!(&game, &before);
            }
            let count = |test: &dyn Fn(Cell) -> bool| size.cells().filter(|&c| test(c)).count() as u32;
            let flags = count(&|cell| game.mark(cell) == Some(Mark::Flag));
            prop_assert_eq!(game.mines_left(), mines as i32 - flags as i32);
            prop_assert_eq!(game.opened(), count(&|cell| game.number(cell).is_some()));
            let hit = count(&|cell| game.is_open(cell)) > game.opened();
            let by_mine = matches!(game.status(), Status::Lost(Loss::OpenedMine(_) | Loss::ChordedMine(_)));
            prop_assert_eq!(hit, by_mine);
            if classic && !hit {
                prop_assert_eq!(game.status() == Status::Won, game.opened() == board.safe_cells());
            }
            for cell in size.cells().filter(|&cell| game.is_open(cell) && !before.is_open(cell)) {
                prop_assert_ne!(before.mark(cell), Some(Mark::Flag));
                let settled = |other| game.is_open(other) || before.mark(other) == Some(Mark::Flag);
                prop_assert!(game.number(cell) != Some(0) || size.neighbors(cell).all(settled));
            }
        }
    }
}
