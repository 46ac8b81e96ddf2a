//! Difficulty, settings and languages.

use bevy::{
    input::keyboard::Key,
    prelude::*,
    window::{WindowTheme, WindowThemeChanged},
};
use minesweeper::{
    app::old::{
        board::Look,
        core::{
            preferences::{Device, Preferences},
            state::GameState,
        },
        ui::{Action, Field, Nudge, Palette, Screen},
    },
    rules::{Board, Ending, FirstClick, Level},
    settings::{Choice, Theme},
    support::i18n::Language,
};

use crate::{
    harness::Harness,
    support::{at, near_corner},
};

fn board(game: &Harness) -> Board {
    game.game().options().board
}

fn custom_form() -> Harness {
    let mut game = Harness::new("");
    game.press(Action::Show(Screen::Levels)).press(Action::Show(Screen::Custom));
    game
}

#[test]
fn a_burst_runs_through_a_menu_and_onto_the_new_board() {
    let expert = Level::Expert.board();
    let mut scout = Harness::new("");
    let menu = scout.control(Action::Show(Screen::Levels)).center();
    let entry = scout.press(Action::Show(Screen::Levels)).control(Action::Play(expert)).center();
    let corner = scout.press(Action::Play(expert)).center_of(at(29, 15));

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
    assert_ne!(game.press(Action::NewGame).open(at(5, 5)).game().layout(), first.as_ref());
}

#[test]
fn a_custom_board_is_typed_and_its_faults_are_shown_beside_the_field() {
    let mut game = custom_form();
    for wrong in ["0", "10000", "99999999999999999999"] {
        game.press(Action::Edit(Field::Width)).keys(wrong).assert_shows("Enter 1 to 1000");
        game.press(Action::PlayCustom);
        assert_eq!(*game.get::<Screen>(), Screen::Custom);
    }
    game.press(Action::Edit(Field::Width))
        .keys("5")
        .key(Key::Backspace)
        .assert_shows("Enter 1 to 1000");
    game.key(Key::Space).keys("３０").key(Key::Space).press(Action::Edit(Field::Height)).keys("2");
    game.assert_shows("Enter 1 to 59");
    game.press(Action::Edit(Field::Mines)).keys("15").assert_shows("25.0% of the cells are mines.");
    assert_eq!(board(game.key(Key::Enter)), Board::new(30, 2, 15).unwrap());
}

#[test]
fn a_custom_board_needs_no_keyboard() {
    let mut game = custom_form();
    for _ in 0..20 {
        game.press(Action::Nudge(Field::Width, Nudge::FarUp));
    }
    game.press(Action::Nudge(Field::Height, Nudge::FarDown))
        .press(Action::Nudge(Field::Mines, Nudge::Up));
    assert_eq!(board(game.press(Action::PlayCustom)), Board::new(1000, 10, 71).unwrap());
}

#[test]
fn choices_persist_and_launch_options_do_not() {
    let mut game = Harness::new("--lang zh-CN --first-click safe");
    game.keys("2").show(Screen::Settings).press(Action::Choose(Choice::Theme(Some(Theme::Dark))));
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
    game.keys("3").open(at(5, 5)).keys("2").press(Action::BringBack).press(Action::NewGame);
    let mut game = game.relaunch("");
    assert_eq!(board(&game), Level::Expert.board());

    game = game.relaunch("--level intermediate");
    game.open(at(5, 5)).press(Action::NewGame);
    assert_eq!(board(&game.relaunch("")), Level::Expert.board(), "an option lasts for one run");
}

#[test]
fn a_new_ending_applies_at_once_only_before_the_first_open() {
    let choose = |game: &mut Harness, ending| {
        game.show(Screen::Settings).press(Action::Choose(Choice::Ending(ending)));
        (game.shows("From the next game"), game.press(Action::Back).game().options().ending)
    };
    let mut game = Harness::new("--level expert");
    assert_eq!(choose(&mut game, Ending::Classic), (false, Ending::Classic));
    assert_eq!(choose(game.open(at(5, 5)), Ending::LastFlag), (true, Ending::Classic));
}

#[test]
fn the_same_board_again_has_the_ending_that_is_chosen_now() {
    let mut game = Harness::playing(near_corner(Ending::LastFlag));
    game.open(at(1, 1)).flag(at(2, 2)).show(Screen::Settings);
    game.press(Action::Choose(Choice::Ending(Ending::Classic))).key(Key::F3).flag(at(2, 2));
    assert_eq!(game.state(), GameState::Playing);

    game.key(Key::F3)
        .show(Screen::Settings)
        .press(Action::Choose(Choice::Ending(Ending::LastFlag)));
    assert_eq!(game.press(Action::Back).flag(at(2, 2)).state(), GameState::Lost);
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
    game.show(Screen::Settings).press(Action::Choose(Choice::Language(Some(Language::default()))));
    game.assert_shows("Settings");
    assert_eq!(game.all::<Window>()[0].title, "Minesweeper");
    assert_eq!(game.get::<ClearColor>().0, Palette::of(Theme::Light).window);
}
