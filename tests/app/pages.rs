//! The popover, the menu, tooltips, the help and the zoom.

use bevy::{input::keyboard::Key, prelude::*};
use minesweeper::app::{board::Look, core::Screen};

use crate::{harness::Harness, keeping::deep_in_a_game, support::*};

#[test]
fn the_levels_leave_the_board_in_view_with_its_clock_running_and_take_all_input() {
    let mut game = deep_in_a_game();
    let (before, seconds) = (game.game().clone(), game.seconds());
    game.press("Difficulty").wait(5.0);
    assert!(game.shows("0:15") && game.seconds() == seconds + 5.0);
    for key in [Key::Tab, Key::ArrowUp, Key::ArrowRight] {
        for _ in 0..8 {
            let name = game.key(key.clone()).focused_name();
            let is_rule = ["Luck", "Fair", "Strict", "No guessing"].contains(&name);
            assert!(name.contains('×') || is_rule, "{name}");
        }
    }
    let covered = *game.safe_cells().iter().max_by_key(|cell| cell.x).unwrap();
    game.keys("fu").flag(covered).open(covered).open(covered);
    assert_eq!((game.screen(), game.game()), (Screen::Game, &before));
}

#[test]
fn enter_in_the_menu_just_opened_leaves_the_game_alone() {
    let mut game = Harness::new("");
    let covered = game.open(at(5, 5)).safe_cells()[0];
    let before = game.flag(covered).game().clone();
    assert_eq!(game.keys("m").key(Key::Enter).game(), &before);
    assert!(game.screen().is_page());
}

#[test]
fn the_menu_s_rows_keep_their_places() {
    let places = |game: &mut Harness| game.controls().iter().map(|it| it.rect).collect::<Vec<_>>();
    let mut game = Harness::new("");
    let at_first = places(game.press("Menu"));
    assert_eq!(game.press("Undo").screen(), Screen::Menu, "there is nothing to undo");
    game.leave_pages().open(at(5, 5)).key(Key::F2).open(at(5, 5)).lose();
    assert_eq!(places(game.press("Menu")), at_first);
}

#[test]
fn a_picture_button_is_named_with_its_key_after_a_rest_and_not_after_a_press() {
    let mut game = Harness::new("");
    for (name, key) in [("Hint", "T"), ("Pause", "P"), ("Menu", "M"), ("New game", "F2")] {
        let center = game.control(name).center();
        assert!(!game.point(center).settle().wait(0.2).shows(name));
        assert!(game.wait(0.3).shows(name) && game.shows(key), "{name}");
    }
    assert!(!game.click(MouseButton::Left).settle().wait(1.0).shows("F2"));
    game.key(Key::Tab).key(Key::Tab).settle().wait(0.5).assert_shows("F2");
    assert!(!game.key(Key::F1).settle().wait(1.0).shows("Esc"));
}

#[test]
fn the_help_follows_the_settings() {
    let help = |game: &mut Harness| game.key(Key::F1).texts().concat();
    let mut game = Harness::new("");
    let changes = [
        ("Click numbers to clear around", "the middle one"),
        ("Click numbers to flag around", "click it to flag them"),
        ("Question marks", "question mark"),
        ("Keys act at the pointer", "at the pointer"),
        ("Never ends it", "Opening a mine loses the game."),
    ];
    for (option, sentence) in changes {
        assert!(!help(&mut game).contains(sentence), "{sentence}");
        game.leave_pages().show("Settings").press(option);
        assert!(help(&mut game).contains(sentence), "{sentence}");
    }
}

#[test]
fn a_large_window_zooms_the_interface_and_a_mouse_at_rest_keeps_its_place() {
    let mut game = Harness::new("--level expert");
    game.resize(1920.0, 1080.0, 1.0);
    assert_eq!(game.get::<UiScale>().0, 1.5);
    let in_window = game.center_of(at(3, 3)) * 1.5;
    game.resize(880.0, 640.0, 1.0).point(in_window).settle().resize(1920.0, 1080.0, 1.0);
    assert_eq!(game.click(MouseButton::Right).settle().look(at(3, 3)), Look::Flag);
}
