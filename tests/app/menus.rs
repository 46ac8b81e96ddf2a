//! Difficulty, settings and languages.

use bevy::{
    input::keyboard::Key,
    prelude::*,
    window::{WindowTheme, WindowThemeChanged},
};
use minesweeper::{
    app::{
        board::Look,
        core::{Device, GameState, Preferences},
        widgets::Palette,
    },
    rules::{Board, Ending, FirstClick, Level},
    settings::Theme,
    support::i18n::Language,
};

use crate::{
    harness::Harness,
    support::{at, near_corner},
};

fn board(game: &Harness) -> Board {
    game.game().options().board
}

#[test]
fn a_burst_runs_through_a_menu_and_onto_the_new_board() {
    let expert = Level::Expert.board();
    let mut scout = Harness::new("");
    let menu = scout.control("Difficulty").center();
    let entry = scout.press("Difficulty").control("Expert").center();
    let corner = scout.press("Expert").center_of(at(29, 15));

    let mut game = Harness::new("");
    game.point(menu).click(MouseButton::Left).point(entry).click(MouseButton::Left);
    game.point(corner).click(MouseButton::Right).settle();
    assert_eq!((board(&game), game.look(at(29, 15))), (expert, Look::Flag));
    game.assert_shows("98");
}

#[test]
fn the_face_restarts_with_other_mines_and_f3_with_the_same() {
    let mut game = Harness::new("--seed 1 --level expert");
    let start = game.open(at(5, 5)).game().clone();
    let first = start.layout().cloned();
    assert_eq!(game.flag(at(29, 15)).key(Key::F3).game(), &start);
    assert_ne!(game.press("New game").open(at(5, 5)).game().layout(), first.as_ref());
}

#[test]
fn choices_persist_and_launch_options_do_not() {
    let mut game = Harness::new("--lang zh-CN --first-click safe");
    game.keys("2").press("菜单").press("设置").press("深色");
    let game = game.relaunch("");
    let preferences = game.get::<Preferences>();
    assert_eq!((preferences.theme(), board(&game)), (Theme::Dark, Level::Intermediate.board()));
    assert_eq!(
        (preferences.language(), preferences.first_click),
        (Language::default(), FirstClick::Opening)
    );
}

#[test]
fn the_next_launch_has_the_level_that_was_last_played() {
    let mut game = Harness::new("");
    game.keys("3").open(at(5, 5)).keys("2").press("Back to last game").press("New game");
    let mut game = game.relaunch("");
    assert_eq!(board(&game), Level::Expert.board());

    game = game.relaunch("--level intermediate");
    game.open(at(5, 5)).press("New game");
    assert_eq!(board(&game.relaunch("")), Level::Expert.board(), "an option lasts for one run");
}

#[test]
fn a_new_ending_applies_at_once_only_before_the_first_open() {
    let choose = |game: &mut Harness, ending| {
        game.show("Settings").press(ending);
        (game.shows("From the next game"), game.leave_pages().game().options().ending)
    };
    let mut game = Harness::new("--level expert");
    assert_eq!(choose(&mut game, "Never ends it"), (false, Ending::Classic));
    assert_eq!(choose(game.open(at(5, 5)), "Decides the game"), (true, Ending::Classic));
}

#[test]
fn the_same_board_again_has_the_ending_that_is_chosen_now() {
    let mut game = Harness::playing(near_corner(Ending::LastFlag));
    game.open(at(1, 1)).flag(at(2, 2)).show("Settings");
    game.press("Never ends it").key(Key::F3).flag(at(2, 2));
    assert_eq!(game.state(), GameState::Playing);

    game.key(Key::F3).show("Settings").press("Decides the game");
    assert_eq!(game.leave_pages().flag(at(2, 2)).state(), GameState::Lost);
}

#[test]
fn language_and_theme_follow_the_system_and_switch_live() {
    let mut game = Harness::on(
        Device { language: Language::from_tag("zh-CN").unwrap(), dark: true, ..default() },
        "",
    );
    game.assert_shows("初级");
    assert_eq!(game.get::<ClearColor>().0, Palette::of(Theme::Dark).window);
    let changed = WindowThemeChanged { window: game.window, theme: WindowTheme::Light };
    game.app.world_mut().write_message(changed);
    game.press("菜单").press("设置").press("English");
    game.assert_shows("Settings");
    assert_eq!(game.all::<Window>()[0].title, "Minesweeper");
    assert_eq!(game.get::<ClearColor>().0, Palette::of(Theme::Light).window);
}
