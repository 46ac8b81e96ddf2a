//! The tutorial, its offer, and the suggestion that follows a few wins.

use bevy::{
    input::{keyboard::Key, touch::TouchPhase::*},
    math::vec2,
};
use minesweeper::{
    app::{
        board::Look,
        core::{GameState, Screen},
        persistence::GameHistory,
    },
    rules::Level,
};

use crate::{harness::Harness, keeping::deep_in_a_game, support::at, touch::phone};

const OFFER: &str = "New here? Learn to play in two minutes.";

#[test]
fn by_mouse_it_teaches_each_move_and_lets_none_lose() {
    let mut game = Harness::new("");
    game.press("Tutorial").open(at(1, 1)).assert_shows("Start with the blue cell.");
    game.open(at(3, 3)).open(at(3, 3)).assert_shows("2 of 7");
    assert!(!game.shows("0:00"), "a clock that never runs is not shown");
    game.open(at(1, 3)).open(at(0, 0)).assert_shows("Not that one. Look for a 2.");
    game.open(at(3, 1)).open(at(1, 1)).assert_shows("Careful: that would open a mine.");
    game.flag(at(0, 1)).assert_shows("Nothing shows a mine there.");
    game.open(at(0, 5)).assert_shows("That comes later.");
    game.flag(at(1, 1)).open(at(0, 5)).assert_shows("4 of 7");
    game.flag(at(1, 1)).assert_shows("3 of 7");
    game.flag(at(1, 1)).open(at(1, 2)).assert_shows("5 of 7");
    game.open(at(0, 4)).open(at(0, 5)).assert_shows("6 of 7");
    game.win().assert_shows("7 of 7");
    assert_eq!(game.state(), GameState::Won);

    game.press("Play");
    assert_eq!(
        (game.screen(), game.game().options().board),
        (Screen::Game, Level::Beginner.board())
    );
    assert!(game.sync().get::<GameHistory>().games().is_empty());
    assert!(!game.shows(OFFER) && !game.relaunch("").shows(OFFER));
}

#[test]
fn by_keys_alone_a_screen_reader_hears_where_to_go() {
    let mut game = Harness::new("");
    while game.key(Key::Tab).focused_name() != "Tutorial" {}
    game.key(Key::Enter).wait(1.0);
    assert!(
        game.said().contains("Press Space on the cell at row 4 column 4 to open it."),
        "{}",
        game.said()
    );
    game.key(Key::Space).keys("ww").key(Key::Space);
    assert!(game.said().contains("Press F on the cell at row 2 column 2"), "{}", game.said());
    game.keys("aa")
        .keys("f")
        .keys("s")
        .key(Key::Space)
        .keys("asss")
        .key(Key::Space)
        .assert_shows("6 of 7");
    while game.state() == GameState::Playing {
        game.keys("t");
    }
    assert!(game.said().contains("You won!"));
    assert_eq!(game.wait(1.0).key(Key::Enter).screen(), Screen::Game);
}

#[test]
fn a_thumb_that_keeps_a_long_press_from_flagging_is_pointed_out() {
    let mut game = phone("");
    let mine =
        game.show("How to play").press("Tutorial").tap(at(3, 3)).tap(at(2, 1)).center_of(at(1, 1));
    let edge = vec2(1.0, mine.y);
    game.touch(0, Started, edge).settle().wait(1.0).touch(1, Started, mine).settle().wait(1.0);
    game.touch(1, Ended, mine).settle().assert_shows("Lift your other finger first.");
    game.touch(0, Ended, edge).touch(1, Started, mine).settle().wait(1.0).assert_shows("4 of 7");
}

#[test]
fn a_hint_answers_the_step_that_is_asked() {
    let mut game = Harness::new("");
    game.press("Tutorial").open(at(3, 3)).open(at(4, 1));
    for step in 4..=6 {
        game.keys("g").keys("t").assert_shows(&format!("{step} of 7"));
    }
}

#[test]
fn by_touch_it_speaks_of_taps_in_the_chosen_language() {
    let mut game = phone("--lang zh-CN");
    game.press("新手教程").tap(at(3, 3)).tap(at(2, 1));
    assert!(game.texts().iter().any(|text| text.contains("长按黄格 ▤")), "{:?}", game.texts());
    game.hold(at(1, 1), 0.6).tap(at(1, 2)).tap(at(0, 5)).assert_shows("6 / 7");
}

#[test]
fn it_leaves_the_game_in_progress_as_it_was() {
    let mut game = deep_in_a_game();
    let (own, seconds) = (game.game().clone(), game.seconds());
    game.show("How to play")
        .press("Tutorial")
        .open(at(3, 3))
        .wait(9.0)
        .keys("uv2")
        .key(Key::F3)
        .key(Key::F2);
    assert_eq!((game.screen(), game.look(at(3, 3))), (Screen::Exercise, Look::Covered));
    assert_eq!(game.second_window("").game(), &own);
    game.press("Close");
    assert_eq!((game.game(), game.seconds(), game.state()), (&own, seconds, GameState::Paused));
}

#[test]
fn an_exercise_and_the_game_that_waits_each_keep_their_tap_switch() {
    let mut game = phone("--seed 3");
    game.tap(at(4, 4))
        .press("Flag")
        .show("How to play")
        .press("Tutorial")
        .tap(at(3, 3))
        .assert_shows("2 of 7");
    assert_eq!(
        game.press("Close").press("Resume").wait(1.0).tap(at(2, 0)).look(at(2, 0)),
        Look::Flag
    );

    game.press("Open")
        .show("Learn")
        .press("Mixed drill")
        .press("Flag")
        .press("Close")
        .leave_pages();
    assert_eq!(game.press("Resume").wait(1.0).tap(at(3, 0)).look(at(3, 0)), Look::Number(2));
}

#[test]
fn the_offer_is_only_for_a_newcomer_and_never_in_the_way() {
    let mut game = Harness::new("");
    game.assert_shows(OFFER);
    assert!(!game.open(at(5, 5)).shows(OFFER) && game.game().opened() > 0);
    assert!(!game.lose().key(Key::F2).shows(OFFER) && !game.relaunch("").shows(OFFER));
}

#[test]
fn the_next_step_is_suggested_once_after_three_wins() {
    let (mut game, suggestion) = (Harness::new(""), "Ready for more than Beginner?");
    let win =
        |game: &mut Harness| game.open(at(5, 5)).wait(1.0).win().key(Key::F2).shows(suggestion);
    assert_eq!([(); 3].map(|()| win(&mut game)), [false, false, true]);
    assert_eq!(game.press("Learn").screen(), Screen::Learn);
    assert!(!win(game.leave_pages()) && !win(&mut game.relaunch("")));
}
