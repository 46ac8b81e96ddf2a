//! The options for the board and for input.

use bevy::{input::keyboard::Key, prelude::*, sprite_render::TilemapChunkTileData};
use minesweeper::{
    app::{
        board::{CellLayer, Look, Viewport},
        core::{ChangeSetting, GameState},
        widgets::Picture,
    },
    rules::{Cell, Ending, Game},
    settings::Choice,
};

use crate::{harness::Harness, support::*};

fn with_option(label: &str, board: Game) -> Harness {
    let mut game = Harness::new("");
    game.show("Settings").press(label).leave_pages().start(board);
    game
}

fn dimmed(game: &mut Harness) -> Vec<Cell> {
    let cells: Vec<_> = game.get::<Viewport>().visible_cells().collect();
    let world = game.app.world_mut();
    let mut layers = world.query_filtered::<&TilemapChunkTileData, With<CellLayer>>();
    let tiles = cells.into_iter().zip(layers.single(world).unwrap().iter().flatten());
    tiles.filter(|(_, tile)| tile.color.alpha() < 1.0).map(|(cell, _)| cell).collect()
}

#[test]
fn a_number_dims_with_just_its_count_of_flags_right_or_wrong() {
    let mut game = with_option("Dim finished numbers", near_corner(Ending::Classic));
    assert_eq!(dimmed(game.open(at(1, 1))), []);
    assert_eq!(dimmed(game.flag(at(2, 2))), [at(1, 1)]);
    assert_eq!(dimmed(game.flag(at(0, 0))), []);
    let mut plain = Harness::playing(near_corner(Ending::Classic));
    assert_eq!(dimmed(plain.open(at(1, 1)).flag(at(0, 0))), []);
}

/// Opening (0, 0) leaves a 2 at (1, 0) whose only covered neighbours are the two mines.
fn wall(ending: Ending) -> Game {
    game_with(4, 2, &[(2, 0), (2, 1)], ending)
}

#[test]
fn a_click_on_a_number_flags_only_what_must_be_mines() {
    let mut game = with_option("Click numbers to flag around", wall(Ending::Classic));
    game.open(at(3, 0)).open(at(3, 0));
    assert_eq!(game.game().mines_left(), 2, "three cells for two mines");
    game.open(at(0, 0)).open(at(1, 0));
    assert_eq!([at(2, 0), at(2, 1)].map(|cell| game.look(cell)), [Look::Flag; 2]);
    assert_eq!(game.open(at(3, 0)).state(), GameState::Won, "a click still clears around");

    for format in ["Save the replay", "Replay (.evf)"] {
        let mut other = Harness::new("");
        other.receive(game.ask(format)).key(Key::End);
        assert_eq!(other.game().view(), game.game().view(), "{format}");
    }
    let mut plain = Harness::playing(wall(Ending::Classic));
    assert_eq!(plain.open(at(0, 0)).open(at(1, 0)).game().mines_left(), 2);
}

#[test]
fn such_a_click_never_places_the_deciding_flag() {
    let mut game = with_option("Click numbers to flag around", wall(Ending::LastFlag));
    game.open(at(0, 0)).open(at(1, 0)).assert_shows("One flag left. Placing it decides the game.");
    assert_eq!(game.open(at(1, 0)).game().mines_left(), 1);
    assert_eq!(game.flag(at(2, 1)).state(), GameState::Won);
}

#[test]
fn a_hidden_clock_runs_and_shows_at_the_end() {
    let mut game = with_option("Hide the clock", far_corner());
    assert!(!game.open(at(3, 3)).wait(7.0).shows("0:07"));
    game.open(at(0, 0)).assert_shows("0:07");
}

#[test]
fn keys_act_at_the_pointer_until_the_cursor_is_moved() {
    let mut game = with_option("Keys act at the pointer", wall(Ending::Classic));
    game.aim(at(0, 0)).stroke(Key::Space).aim(at(2, 0)).keys("f");
    assert_eq!((game.look(at(1, 1)), game.look(at(2, 0))), (Look::Number(2), Look::Flag));
    assert_eq!(game.key(Key::ArrowDown).keys("f").look(at(2, 1)), Look::Flag);
    assert_eq!(game.aim(at(3, 0)).key(Key::Space).look(at(3, 0)), Look::Number(2));
}

#[test]
fn keys_at_the_pointer_never_fall_back_on_an_old_cursor() {
    let mut game = with_option("Keys act at the pointer", wall(Ending::Classic));
    game.open(at(0, 0)).aim(at(2, 0)).keys("ff");
    let before = game.game().clone();
    game.point(Vec2::ZERO).keys("f").keys("f").key(Key::Space).key(Key::Space);
    assert_eq!(game.game(), &before);
    game.aim(at(3, 0)).keys("m").key(Key::Escape).key(Key::Space);
    assert_eq!((game.state(), game.look(at(3, 0))), (GameState::Playing, Look::Number(2)));
}

#[test]
fn a_cell_size_holds_across_levels_windows_and_launches() {
    let side = |game: &Harness| game.get::<Viewport>().cell_pixels();
    let mut game = Harness::new("--level expert");
    let fitted = side(game.resize(1920.0, 1080.0, 1.0));
    game.show("Settings").press("Smaller cells").press("Smaller cells").assert_shows("44 px");
    assert!(fitted > 48.0 && side(game.leave_pages()) == 44.0);
    assert_eq!(side(game.keys("1")), 44.0);
    assert_eq!(side(game.resize(700.0, 500.0, 2.0)), 88.0);
    let mut game = game.relaunch("");
    assert_eq!(side(&game), 44.0);
    assert_eq!(side(game.show("Settings").press("Fit")), 50.0);
    for (typed, kept) in [(0, 16.0), (u16::MAX, 96.0)] {
        assert_eq!(side(game.trigger(ChangeSetting(Choice::CellSize(Some(typed)))).settle()), kept);
    }
}

#[test]
fn the_classic_gauges_are_segments() {
    let mut game = with_option("Classic", far_corner());
    let pictures = game.open(at(3, 3)).flag(at(0, 0)).flag(at(0, 1)).wait(75.0).all::<Picture>();
    let digit = |picture| if let Picture::Segments(digit) = picture { Some(digit) } else { None };
    let mut digits: Vec<_> = pictures.into_iter().filter_map(digit).collect();
    digits.sort_unstable();
    assert_eq!(String::from_iter(digits), "-00157", "-01 and 075");
    assert!(!game.shows("1:15"));
}
