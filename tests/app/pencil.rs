//! Pencil marks, by mouse, touch and key.

use bevy::{
    ecs::system::RunSystemOnce,
    input::{keyboard::Key, touch::TouchPhase},
    prelude::*,
};
use minesweeper::{
    app::{
        board::Cells,
        core::{Device, GameState},
        features::pencil::PencilLayer,
        game::Session,
        widgets::MarkPicture,
    },
    rules::{Cell, Ending},
    solver::Fact::{self, Mine, Safe},
};
use winit::keyboard::ModifiersState;

use crate::{
    harness::Harness,
    support::{at, near_corner},
};

/// The centre's 1 is open, and the next flag decides.
fn begun(touch: bool) -> Harness {
    let mut game = Harness::on(Device { touch, ..default() }, "");
    game.start(near_corner(Ending::LastFlag));
    game.open(at(1, 1));
    game
}

fn pencil(game: &mut Harness, cell: Cell) -> Option<Fact> {
    game.app.world_mut().run_system_once(move |cells: Cells| cells.pencil(cell)).unwrap()
}

fn is_ringed(game: &mut Harness) -> bool {
    game.tiles::<PencilLayer>().contains(&MarkPicture::AT_FAULT.0)
}

#[test]
fn marks_touch_neither_the_counter_nor_a_chord_nor_the_ending() {
    let mut game = begun(false);
    let before = game.game().clone();
    game.keys("e").open(at(2, 2)).flag(at(0, 0)).open(at(1, 1));
    assert_eq!([at(2, 2), at(0, 0)].map(|cell| pencil(&mut game, cell)), [Some(Safe), Some(Mine)]);
    assert_eq!(game.press("Done").open(at(1, 1)).game(), &before);
    assert!(!game.get::<Session>().record().assisted);
    assert_eq!(pencil(game.open(at(1, 0)).flag(at(0, 0)), at(0, 0)), None);
    assert_eq!(game.state(), GameState::Won);
}

#[test]
fn a_click_that_began_with_shift_never_opens() {
    let mut game = begun(false);
    game.modifiers(ModifiersState::SHIFT).aim(at(0, 0)).down(MouseButton::Left).settle();
    game.modifiers(ModifiersState::empty()).up(MouseButton::Left).settle();
    assert_eq!((pencil(&mut game, at(0, 0)), game.state()), (Some(Safe), GameState::Playing));
    assert_eq!(game.open(at(0, 0)).state(), GameState::Lost);
}

#[test]
fn keys_and_taps_pencil_too() {
    let mut game = begun(true);
    game.key(Key::ArrowLeft).holding(ModifiersState::SHIFT, |game| game.keys("f"));
    assert_eq!(pencil(&mut game, at(0, 1)), Some(Mine));
    let cell = game.show("Pencil").center_of(at(0, 0));
    for wanted in [Some(Safe), Some(Mine), None] {
        game.wait(1.0)
            .touch(1, TouchPhase::Started, cell)
            .touch(1, TouchPhase::Ended, cell)
            .settle();
        assert_eq!(pencil(&mut game, at(0, 0)), wanted);
    }
    assert_eq!(game.moves().len(), 1);
}

#[test]
fn a_number_shows_when_the_marks_leave_it_too_many_mines_or_too_few() {
    let mut game = begun(false);
    assert!(!is_ringed(game.keys("e").flag(at(2, 2))));
    assert!(is_ringed(game.flag(at(2, 1))));
    assert_eq!(pencil(game.press("Wipe all"), at(2, 2)), None);
    assert!(is_ringed(game.press("Put back")));
    game.press("Wipe all");
    for cell in game.safe_cells() {
        assert!(!is_ringed(game.open(cell)));
    }
    assert!(is_ringed(game.open(at(0, 0))));
}

#[test]
fn marks_stay_with_their_game() {
    let mut game = begun(false);
    game.keys("e").flag(at(2, 2)).open(at(0, 0));
    assert_eq!(pencil(game.keys("1").open(at(9, 9)), at(0, 0)), None);
    assert!(game.game().opened() > 0, "a new game drops the pencil");
    let mut game = game.relaunch("");
    game.keys("b");
    assert_eq!([at(2, 2), at(0, 0)].map(|cell| pencil(&mut game, cell)), [Some(Mine), Some(Safe)]);
    assert_eq!(pencil(game.open(at(0, 0)).keys("u"), at(0, 0)), Some(Safe));
    game.key(Key::Delete);
    assert_eq!(pencil(game.relaunch("").keys("p"), at(2, 2)), None);
}

#[test]
fn the_first_mark_starts_a_daily_board_s_clock_and_keeps_the_game() {
    let mut game = Harness::new("");
    let cell = game.show("Daily boards").press("Daily board").safe_cells()[0];
    assert_eq!(game.wait(5.0).keys("e").open(cell).wait(7.0).seconds(), 7.0);
    assert_eq!(pencil(game.keys("1").show("Daily boards").press("Daily board"), cell), Some(Safe));
}
