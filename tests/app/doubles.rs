//! Double clicks, taps and key presses on controls.

use bevy::{
    input::{keyboard::Key, touch::TouchPhase},
    prelude::*,
};
use minesweeper::{
    app::{
        coach::ActiveExplanation,
        core::{GameState, Preferences, Screen},
    },
    rules::Ending,
};

use crate::{harness::Harness, support::*};

type Press = fn(&mut Harness, Vec2) -> &mut Harness;

const CLICK: Press = |game, point| game.point(point).click(MouseButton::Left);
const TAP: Press =
    |game, point| game.touch(0, TouchPhase::Started, point).touch(0, TouchPhase::Ended, point);

/// The second half comes a little later and a little aside.
fn double<'a>(game: &'a mut Harness, press: Press, control: &str) -> &'a mut Harness {
    let point = game.wait(1.0).control(control).center();
    press(press(game, point).settle().wait(0.25), point + 4.0).settle()
}

fn expert_under_way() -> Harness {
    let mut game = Harness::new("--level expert --seed 4");
    game.open(at(0, 0));
    game
}

#[test]
fn the_second_half_does_not_land_on_what_replaced_the_control() {
    for press in [CLICK, TAP] {
        let game = &mut expert_under_way();
        assert_eq!(double(game, press, "Pause").state(), GameState::Paused);
        assert_eq!(double(game, press, "Resume").state(), GameState::Playing);
        double(game.press("Menu"), press, "Show the chance of a mine");
        assert_eq!(double(game.show("Settings"), press, "Back").screen(), Screen::Menu);
        double(game, press, "Back");
        double(game.press("Difficulty"), press, "No guessing");
        assert!(game.get::<Preferences>().no_guess && game.screen() == Screen::Difficulty);
        assert_eq!(game.moves().len(), 1);
        assert_eq!(double(game, press, "Beginner").moves(), []);
    }
}

#[test]
fn a_slow_frame_does_not_let_it_through_and_a_later_click_counts() {
    let mut game = expert_under_way();
    let point = game.keys("p").control("Resume").center();
    CLICK(CLICK(&mut game, point).settle().stall(0.9).settle(), point).settle();
    assert_eq!(game.moves().len(), 1);
    assert_eq!(CLICK(&mut game, point).settle().moves().len(), 2);
}

#[test]
fn a_second_enter_makes_no_move() {
    let mut game = expert_under_way();
    game.keys("ddddddddp").key(Key::Enter).wait(0.2).key(Key::Enter);
    assert_eq!((game.state(), game.moves().len()), (GameState::Playing, 1));
    assert_eq!(game.wait(0.5).key(Key::Enter).moves().len(), 2);
}

#[test]
fn steppers_take_every_click_and_a_hint_stops_short_of_its_move() {
    let game = &mut Harness::playing(near_corner(Ending::Classic));
    double(game.open(at(1, 1)), CLICK, "Hint");
    assert!(game.get::<ActiveExplanation>().is_on_last_page() && game.moves().len() == 1);

    game.press("Difficulty").press("Custom");
    double(game, CLICK, "Width: 1 more").key(Key::Enter);
    assert_eq!(game.game().size().width, 5);
}
