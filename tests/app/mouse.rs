//! Playing with the mouse.

use bevy::{
    input::{keyboard::Key, touch::TouchPhase},
    prelude::{MouseButton::*, *},
    window::WindowOccluded,
    winit::RawWinitWindowEvent,
};
use minesweeper::{
    app::{
        board::{CellLayer, Look, Tile},
        core::{GameState, Pacing},
        features::effects::Particle,
        widgets::{Mood, Picture},
    },
    rules::{Ending, Move},
};
use winit::{event as raw, keyboard::ModifiersState};

use crate::{harness::Harness, platform::Shared, support::*};

fn center_open(ending: Ending) -> Harness {
    let mut game = Harness::playing(near_corner(ending));
    game.open(at(1, 1));
    game
}

fn drawn(game: &mut Harness, Tile(index): Tile) -> usize {
    game.tiles::<CellLayer>().into_iter().filter(|&tile| tile == index).count()
}

#[test]
fn the_frame_that_reads_a_click_draws_the_whole_flood_and_the_verdict() {
    let mut game = Harness::playing(far_corner());
    game.aim(at(0, 0)).click(Left).app.update();
    assert_eq!(game.state(), GameState::Won);
    assert_eq!(drawn(&mut game, Tile::of(Look::Number(0))), 21);
    assert_eq!(drawn(&mut game, Tile::of(Look::Flag)), 1);
    assert!(game.all::<Picture>().contains(&Picture::Face(Mood::Won)));
    game.assert_shows("0");
    game.assert_shows("You won in 0.00 seconds!");
    game.settle().assert_won("0.00", "Your first record!");
}

#[test]
fn a_flag_stops_the_flood_and_a_click_on_a_zero_chords() {
    let mut game = Harness::playing(far_corner());
    game.flag(at(1, 1)).open(at(0, 0));
    assert_eq!((game.game().opened(), game.look(at(1, 1))), (23, Look::Flag));
    game.open(at(1, 1));
    assert_eq!(game.state(), GameState::Playing);
    game.flag(at(1, 1)).open(at(0, 0));
    assert_eq!(game.state(), GameState::Won);
}

#[test]
fn flags_go_down_on_the_press_and_cells_open_where_the_release_is() {
    let mut game = center_open(Ending::Classic);
    game.aim(at(2, 0)).down(Right).settle();
    assert_eq!(game.look(at(2, 0)), Look::Flag);
    game.up(Right).aim(at(0, 0)).down(Left).settle();
    assert_eq!((game.look(at(0, 0)), drawn(&mut game, Tile::PRESSED)), (Look::Covered, 1));
    assert!(game.all::<Picture>().contains(&Picture::Face(Mood::Tense)));
    game.aim(at(1, 1)).settle();
    assert_eq!(drawn(&mut game, Tile::PRESSED), 7, "a number presses its unflagged neighbours");
    game.aim(at(1, 0)).up(Left).settle();
    assert_eq!((game.look(at(0, 0)), game.look(at(1, 0))), (Look::Covered, Look::Number(1)));
}

#[test]
fn both_buttons_make_one_chord_in_every_order_and_at_any_speed() {
    let mut game = Harness::new("");
    for [a, b, c, d] in [
        [Left, Right, Left, Right],
        [Left, Right, Right, Left],
        [Right, Left, Left, Right],
        [Right, Left, Right, Left],
    ] {
        for frames_between in [false, true] {
            game.start(game_with(5, 3, &[(0, 0), (3, 1)], Ending::Classic));
            game.open(at(1, 1)).flag(at(0, 0)).aim(at(1, 1));
            for (index, button) in [a, b, c, d].into_iter().enumerate() {
                if index < 2 {
                    game.down(button)
                } else {
                    game.up(button)
                };
                if frames_between {
                    game.settle();
                }
            }
            game.settle();
            let chords = game.moves().iter().filter(|made| matches!(made, Move::Chord(_))).count();
            assert_eq!((chords, game.game().opened()), (1, 8));
            let zeros = game
                .game()
                .size()
                .cells()
                .filter(|&cell| game.game().number(cell) == Some(0))
                .count();
            assert_eq!(drawn(&mut game, Tile::PRESSED), zeros);
        }
    }
}

#[test]
fn the_one_and_a_half_click_flags_and_chords() {
    let mut game = center_open(Ending::Classic);
    game.aim(at(0, 0)).down(Right).aim(at(1, 1)).down(Left).up(Left).up(Right).settle();
    assert_eq!(game.state(), GameState::Won);
}

#[test]
fn a_middle_click_chords_when_left_clicks_are_set_not_to() {
    let mut game = center_open(Ending::Classic);
    game.show("Settings").press("Click numbers to clear around").leave_pages();
    game.flag(at(2, 2)).open(at(1, 1));
    assert_eq!(game.state(), GameState::Playing);
    game.click(Middle).settle();
    assert_eq!((game.look(at(0, 0)), game.look(at(2, 2))), (Look::HitMine, Look::WrongFlag));
    game.assert_shows("You lost: you trusted a wrong flag.");
}

#[test]
fn ctrl_click_flags_even_if_ctrl_went_down_in_another_window() {
    let mut game = center_open(Ending::Classic);
    game.holding(ModifiersState::CONTROL, |game| game.aim(at(2, 2)).click(Left)).settle();
    assert_eq!(game.look(at(2, 2)), Look::Flag);

    let (device_id, button) = (raw::DeviceId::dummy(), raw::MouseButton::Left);
    let press =
        raw::WindowEvent::MouseInput { device_id, state: raw::ElementState::Pressed, button };
    for event in [raw::WindowEvent::ModifiersChanged(ModifiersState::CONTROL.into()), press] {
        game.app.world_mut().write_message(RawWinitWindowEvent { window_id: 0.into(), event });
    }
    game.open(at(0, 0));
    assert_eq!(game.look(at(0, 0)), Look::Flag);
}

#[test]
fn no_move_comes_of_a_release_off_the_board_or_after_lost_focus() {
    let mut game = Harness::playing(far_corner());
    game.aim(at(0, 0)).down(Left).point(vec2(5.0, 300.0)).up(Left).settle();
    game.aim(at(0, 0)).down(Left).lose_focus().wait(2.0).up(Left).settle();
    let face = game.control("New game").center();
    game.point(face).down(Left).aim(at(0, 0)).up(Left).settle();
    assert_eq!((game.moves(), game.game().size().width), (vec![], 5));
}

#[test]
fn a_press_on_one_board_makes_no_move_on_the_next() {
    let mut game = center_open(Ending::Classic);
    let mine = game.key(Key::F2).center_of(at(0, 0));
    game.point(mine).down(Left).touch(0, TouchPhase::Started, mine).keys("b");
    game.up(Left).touch(0, TouchPhase::Ended, mine).settle();
    assert_eq!(game.moves(), [Move::Open(at(1, 1))]);
}

#[test]
fn a_click_in_the_frame_that_a_pasted_board_arrives_belongs_to_the_old_one() {
    let mut game = Harness::new("--level expert");
    game.aim(at(29, 15)).click(Left).receive(Shared::Text("4x1x1\nmHHH".into()));
    assert_eq!((game.game().size().width, game.moves()), (4, vec![]));
    assert_eq!(game.keys("b").moves(), [Move::Open(at(29, 15))]);
}

#[test]
fn two_quick_clicks_both_count() {
    let mut game = center_open(Ending::Classic);
    game.open(at(1, 0)).wait(0.02).open(at(0, 1));
    assert_eq!(game.game().opened(), 3);
}

#[test]
fn the_counter_shows_surplus_flags_and_they_start_no_clock() {
    let mut game = Harness::new("");
    for n in 0..13 {
        game.aim(at(n % 10, n / 10)).click(Right);
    }
    game.wait(5.0).assert_shows("-3");
    game.flag(at(0, 0)).assert_shows("-2");
    game.assert_shows("0:00");
}

#[test]
fn the_last_flag_is_announced_and_decides() {
    let mut game = center_open(Ending::LastFlag);
    game.assert_shows("One flag left. Placing it decides the game.");
    game.aim(at(2, 2)).click(Right).app.update();
    assert_eq!((game.look(at(0, 0)), game.look(at(2, 2))), (Look::Mine, Look::WrongFlag));
    game.assert_shows("You lost: 1 flag was wrong.");
    game.assert_shows("0");
    game.key(Key::F3).open(at(1, 1)).flag(at(0, 0));
    assert_eq!(game.state(), GameState::Won);
}

#[test]
fn the_clock_waits_while_paused_hidden_or_on_a_page() {
    let mut game = center_open(Ending::Classic);
    let window = game.window;
    assert_eq!(game.keys("o").wait(0.25).shown_tile_layers(), 2);
    game.wait(9.75).send(WindowOccluded { window, occluded: true }).settle().wait(3600.0);
    assert_eq!(game.shown_tile_layers(), 0);
    game.send(WindowOccluded { window, occluded: false }).open(at(0, 0)).wait(5.0);
    assert_eq!(
        (game.seconds(), game.look(at(0, 0))),
        (15.0, Look::Covered),
        "the click only resumes"
    );
    game.keys("p").wait(60.0).keys("p").key(Key::F1).wait(60.0).key(Key::Escape).wait(50.0);
    game.assert_shows("1:05");
}

#[test]
fn sleep_pauses_the_game_and_a_slow_frame_does_not() {
    let mut game = center_open(Ending::Classic);
    assert_eq!(game.wait(2.0).stall(3.0).open(at(1, 0)).game().opened(), 2);
    game.stall(8.0 * 3600.0).settle();
    assert_eq!((game.state(), game.seconds()), (GameState::Paused, 6.0));
}

#[test]
fn frames_are_asked_for_only_by_the_clock_and_by_effects() {
    let next_frame =
        |game: &Harness| game.get::<Pacing>().next_frame().map(|time| time.as_secs_f32());
    let mut game = Harness::playing(near_corner(Ending::Classic));
    assert_eq!(next_frame(game.settle()), None);
    assert_eq!(next_frame(game.wait(0.5).open(at(1, 1)).wait(0.25)), Some(1.5));
    assert_eq!(next_frame(game.open(at(0, 0))), Some(0.0));
    assert_eq!(next_frame(game.wait(2.0).settle()), None);
}

#[test]
fn effects_can_be_turned_off() {
    let sparks = |game: &mut Harness| {
        let world = game.key(Key::F3).open(at(0, 0)).app.world_mut();
        world.query::<&Particle>().iter(world).count()
    };
    let mut game = center_open(Ending::Classic);
    assert!(sparks(&mut game) > 0);
    game.show("Settings").press("Animations");
    assert_eq!(sparks(&mut game), 0);
}
