//! Playing by touch.

use std::time::Duration;

use bevy::{input::touch::TouchPhase::*, prelude::*};
use minesweeper::{
    app::{
        board::{Look, Viewport},
        core::{Clock, Device, GameState, Preferences},
        input::TouchTimes,
    },
    rules::{Cell, Ending},
};

use crate::{harness::Harness, support::*};

pub fn phone(args: &str) -> Harness {
    let mut game = Harness::on(Device { touch: true, ..default() }, args);
    game.resize(360.0, 640.0, 2.0);
    game
}

impl Harness {
    pub fn hold(&mut self, cell: Cell, seconds: f32) -> &mut Self {
        let point = self.center_of(cell);
        self.touch(0, Started, point).settle().touch(0, Moved, point + 3.0).wait(seconds);
        self.touch(0, Ended, point + 3.0).settle()
    }

    pub fn tap(&mut self, cell: Cell) -> &mut Self {
        self.hold(cell, 0.05)
    }

    fn tap_control(&mut self, name: &str) -> &mut Self {
        let point = self.scroll_to(name).center();
        self.touch(0, Started, point).settle().touch(0, Ended, point).settle().wait(0.5)
    }
}

#[test]
fn tap_opens_hold_flags_and_a_tap_on_a_number_chords() {
    let mut game = phone("");
    game.start(near_corner(Ending::Classic));
    game.tap(at(1, 1)).hold(at(0, 0), 0.5).tap(at(0, 0));
    assert_eq!((game.look(at(0, 0)), game.game().opened()), (Look::Flag, 1));
    assert_eq!(game.tap(at(1, 1)).state(), GameState::Won);
}

#[test]
fn the_switch_swaps_tap_and_hold() {
    let mut game = phone("");
    game.start(near_corner(Ending::Classic));
    game.tap_control("Flag").hold(at(1, 1), 0.5).tap(at(0, 0));
    assert_eq!((game.look(at(1, 1)), game.look(at(0, 0))), (Look::Number(1), Look::Flag));
    assert_eq!(game.tap(at(1, 1)).state(), GameState::Won);
}

#[test]
fn a_tap_on_its_way_to_the_switch_does_not_press_an_ending_s_button() {
    let mut game = phone("");
    game.start(near_corner(Ending::LastFlag));
    game.tap(at(1, 1)).tap_control("Flag").tap(at(2, 2)).wait(0.3).tap_control("Classic ending");
    assert_eq!(game.get::<Preferences>().ending, Ending::LastFlag);
    assert_eq!(game.tap_control("Classic ending").get::<Preferences>().ending, Ending::Classic);
}

#[test]
fn the_long_press_is_adjustable() {
    let mut game = phone("");
    game.tap_control("Menu").tap_control("Settings").tap_control("Long");
    game.tap_control("Back").tap_control("Back").hold(at(0, 0), 0.7).hold(at(5, 5), 0.5);
    assert_eq!((game.look(at(0, 0)), game.look(at(5, 5))), (Look::Flag, Look::Number(0)));
}

#[test]
fn a_drag_and_a_pinch_move_only_the_view() {
    let mut game = phone("--level expert");
    let (point, before) = (vec2(180.0, 300.0), game.get::<Viewport>().board_rect());
    let dragged = point + vec2(0.0, 30.0);
    game.touch(0, Started, point)
        .settle()
        .touch(0, Moved, dragged)
        .wait(1.0)
        .touch(0, Ended, dragged)
        .settle();
    assert_eq!(game.get::<Viewport>().board_rect().min, before.min + vec2(0.0, 30.0));

    let (near, far) = (point + vec2(60.0, 0.0), point + vec2(90.0, 0.0));
    game.touch(1, Started, point).touch(2, Started, near).touch(2, Moved, far).touch(2, Ended, far);
    game.wait(1.0).touch(1, Ended, point).settle();
    assert_eq!(game.get::<Viewport>().board_rect().size(), before.size() * 1.5);
    assert_eq!(game.moves(), []);
}

#[test]
fn a_cancelled_or_interrupted_touch_makes_no_move() {
    let mut game = phone("");
    let point = game.center_of(at(3, 3));
    game.touch(0, Started, point).touch(0, Canceled, point).wait(2.0);
    game.touch(1, Started, point).settle().lose_focus().wait(2.0).touch(1, Ended, point).settle();
    assert_eq!(game.moves(), []);
}

#[test]
fn expert_stands_upright_on_a_phone_with_cells_for_a_finger() {
    let mut game = phone("--level expert");
    let viewport = game.get::<Viewport>();
    assert_eq!(viewport.board_rect().size(), vec2(16.0, 30.0) * 44.0);
    assert_eq!(game.hold(at(14, 7), 0.5).look(at(14, 7)), Look::Flag);
}

#[test]
fn a_touch_in_a_stall_is_timed_by_its_own_events_or_makes_no_move() {
    for (lifted_ms, look) in
        [(Some(80), Look::Number(1)), (Some(420), Look::Flag), (None, Look::Covered)]
    {
        let mut game = phone("");
        game.start(near_corner(Ending::Classic));
        let (point, since) = (game.center_of(at(1, 1)), game.get::<Clock>().now());
        game.touch(0, Started, point).settle().stall(0.45);
        let lifted = lifted_ms.map(|ms| (0, Ended, since + Duration::from_millis(ms)));
        if lifted.is_some() {
            // A browser can draw frames before it delivers the events that waited.
            game.settle().wait(0.05).wait(0.05);
        }
        game.app.insert_resource(TouchTimes(lifted.into_iter().collect()));
        assert_eq!(game.touch(0, Ended, point).settle().look(at(1, 1)), look);
    }
}

#[test]
fn a_thumb_that_has_rested_still_drags_and_pinches() {
    let mut game = phone("--level expert --seed 4");
    let point = game.tap(at(15, 8)).center_of(at(15, 8));
    let (before, moves) = (game.get::<Viewport>().board_rect(), game.moves());
    game.touch(0, Started, point).settle().wait(0.6).touch(0, Moved, point + 3.0).settle();
    assert_eq!(game.get::<Viewport>().board_rect(), before);

    let dragged = point + vec2(0.0, 30.0);
    game.touch(0, Moved, dragged).settle();
    assert_eq!(game.get::<Viewport>().board_rect().min, before.min + vec2(0.0, 30.0));
    game.touch(0, Ended, dragged).touch(1, Started, dragged).settle().wait(0.6);

    let (near, far) = (dragged + vec2(100.0, 0.0), dragged + vec2(150.0, 0.0));
    game.touch(2, Started, near).settle().wait(0.6).touch(2, Ended, near);
    game.touch(3, Started, near).touch(3, Moved, far).touch(3, Ended, far).touch(1, Ended, dragged);
    assert_eq!(game.settle().get::<Viewport>().board_rect().size(), before.size() * 1.5);
    assert_eq!(game.moves(), moves);
}

#[test]
fn the_switch_holds_for_a_stylus_and_only_for_its_game() {
    let mut game = phone("");
    game.start(near_corner(Ending::Classic));
    game.tap(at(1, 1)).tap_control("Flag").open(at(0, 0));
    assert_eq!(game.look(at(0, 0)), Look::Flag);
    assert_eq!(game.open(at(1, 1)).state(), GameState::Won);
    assert_eq!(game.keys("1").tap(at(5, 5)).look(at(5, 5)), Look::Number(0));
}

#[test]
fn a_tap_counts_beside_a_resting_thumb_or_another_tap() {
    let mut game = phone("");
    game.start(game_with(5, 1, &[(0, 0), (2, 0), (4, 0)], Ending::Classic));
    let [first, second] = [at(1, 0), at(3, 0)].map(|cell| game.center_of(cell));
    game.touch(1, Started, first).touch(2, Started, second).settle().wait(0.1);
    assert_eq!(
        game.touch(1, Ended, first).touch(2, Ended, second).settle().moves(),
        [],
        "they landed as one"
    );

    let face = game.control("New game").center();
    game.touch(0, Started, face).settle().wait(1.5).touch(1, Started, first).settle().wait(0.08);
    game.touch(2, Started, second).settle().wait(0.03).touch(1, Ended, first).settle().wait(0.05);
    game.touch(2, Ended, second).touch(0, Ended, face).settle();
    assert_eq!(game.state(), GameState::Won);
}
