//! Playing and working the menus by keyboard.

use bevy::{
    input::{ButtonState, keyboard::Key},
    input_focus::InputFocusVisible,
};
use minesweeper::{
    app::{
        board::{Look, Viewport},
        core::{GameState, Screen},
        input::Cursor,
    },
    rules::{Cell, Ending, Level},
};
use winit::keyboard::ModifiersState;

use crate::{harness::Harness, support::*};

fn cursor(game: &Harness) -> Cell {
    game.get::<Cursor>().0
}

#[test]
fn three_sets_of_keys_move_the_cursor_and_edges_stop_it() {
    let mut game = Harness::new("");
    assert_eq!(cursor(game.keys("wwa")), at(4, 3));
    assert_eq!(cursor(game.keys("jllkhsd")), at(6, 4));
    assert_eq!(cursor(game.key(Key::ArrowUp).key(Key::End).key(Key::ArrowRight)), at(9, 3));
    assert_eq!(
        cursor(game.holding(ModifiersState::SHIFT, |game| game.keys("SA")).settle()),
        at(0, 9)
    );
}

#[test]
fn a_game_is_won_by_keys_and_a_flag_protects_its_cell() {
    let mut game = Harness::playing(near_corner(Ending::Classic));
    game.key(Key::Space).keys("waf").key(Key::Enter);
    assert_eq!((game.look(at(0, 0)), game.state()), (Look::Flag, GameState::Playing));
    assert_eq!(game.keys("sdc").state(), GameState::Won);
}

#[test]
fn the_jump_visits_covered_cells_beside_numbers() {
    let mut game = Harness::playing(game_with(7, 1, &[(1, 0), (5, 0)], Ending::Classic));
    game.stroke(Key::Space);
    assert_eq!(cursor(game.keys("n")), at(5, 0), "it sees a move of the same frame");
    assert_eq!(cursor(game.keys("n")), at(1, 0));
    assert_eq!(cursor(game.keys("fnn")), at(5, 0));
}

#[test]
fn the_view_follows_the_cursor() {
    let mut game = Harness::new("--size 200x200 --mines 10");
    game.key(Key::End).key(Key::PageDown);
    assert_eq!(game.get::<Viewport>().cell_at(game.center_of(at(199, 199))), Some(at(199, 199)));
}

#[test]
fn menus_work_with_tab_arrows_enter_and_escape() {
    let mut game = Harness::new("");
    game.key(Key::Tab).key(Key::Enter).key(Key::ArrowDown).key(Key::ArrowDown).key(Key::Enter);
    assert_eq!(game.game().options().board, Level::Expert.board());
    assert_eq!(game.focused_name(), "Minefield");
    assert_eq!(game.keys("?").screen(), Screen::Keys);
    assert_eq!(game.key(Key::Escape).screen(), Screen::Game);
}

#[test]
fn a_click_on_the_face_does_not_make_space_restart() {
    let mut game = Harness::new("");
    assert!(game.press("New game").key(Key::Space).game().opened() > 0);
}

#[test]
fn a_modifier_that_comes_up_under_another_name_does_not_stick() {
    let mut game = Harness::new("");
    game.key_event(Key::Alt, ButtonState::Pressed).key_event(Key::Shift, ButtonState::Pressed);
    assert_eq!(
        cursor(game.modifiers(ModifiersState::ALT | ModifiersState::SHIFT).keys("w")),
        at(5, 5)
    );
    game.key_event(Key::Meta, ButtonState::Released).key_event(Key::Shift, ButtonState::Released);
    assert_eq!(cursor(game.modifiers(ModifiersState::empty()).keys("w")), at(5, 4));
}

#[test]
fn no_key_works_a_focus_or_a_cursor_that_cannot_be_seen() {
    let mut game = Harness::playing(near_corner(Ending::Classic));
    game.key(Key::Tab).key(Key::Tab);
    assert_eq!(game.focused_name(), "New game");
    assert_eq!(game.open(at(1, 1)).key(Key::Space).game().opened(), 1);

    // The mouse leaves the cursor on the mine.
    game.flag(at(0, 0)).flag(at(0, 0)).key(Key::Space);
    assert!(game.state() == GameState::Playing && game.get::<InputFocusVisible>().0);

    game.press("Difficulty").key(Key::Enter);
    assert_eq!((game.screen(), game.game().opened()), (Screen::Difficulty, 1));
    assert_eq!(game.key(Key::Enter).game().options().board, Level::Beginner.board());
}

#[test]
fn enter_brings_a_focus_that_was_scrolled_away_into_view_before_it_acts() {
    let mut game = Harness::new("");
    game.resize(320.0, 320.0, 1.0).keys("m").key(Key::End).key(Key::Enter);
    assert_eq!((game.screen(), game.focused_name()), (Screen::Menu, "Daily boards, 0 of 2 won"));
    assert_eq!(game.key(Key::Enter).screen(), Screen::Dailies);
}

#[test]
fn down_stays_in_its_column() {
    let mut game = Harness::new("");
    game.resize(1024.0, 490.0, 1.0).show("Settings");
    (0..3).for_each(|_| _ = game.key(Key::ArrowRight));
    assert_eq!(game.focused_name(), "Classic");
    assert_eq!(game.key(Key::ArrowDown).focused_name(), "简体中文");
}
