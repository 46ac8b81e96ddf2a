//! No-guess boards, hints, the odds and the review of a loss, as the player meets them.

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};
use minesweeper::{
    app::{
        board::{CellLayer, Look, Tile},
        coach::{Highlights, Light},
        core::{Clock, GameState},
        features::odds::OddsLayer,
        game::{Dealing, Session},
        shell::Speech,
    },
    rules::{Cell, Ending, Level, Logic, Status},
    solver::{Fact, explanation::Sign},
};

use crate::{
    harness::Harness,
    support::{at, game_with},
};

/// A row of four with a mine first. Only the mine count shows that the last cell is safe.
fn row_of_four() -> Harness {
    let mut game = Harness::playing(game_with(4, 1, &[(0, 0)], Ending::Classic));
    game.open(at(1, 0));
    game
}

pub fn signs(game: &Harness) -> Vec<(Cell, Sign)> {
    game.get::<Highlights>().shown().map(|drawing| drawing.signs.clone()).unwrap_or_default()
}

fn is_assisted(game: &Harness) -> bool {
    game.get::<Session>().record().assisted
}

#[test]
fn hints_alone_win_a_no_guess_board_chosen_in_the_menu() {
    let mut game = Harness::new("--seed 5");
    game.press("Difficulty").press("No guessing");
    game.press("Deep").leave_pages().open(at(0, 9));
    assert_eq!(game.game().options().no_guess, Some(Logic::Deep));
    let mut heard = String::new();
    while game.state() == GameState::Playing {
        heard += &game.keys("t").get::<Speech>().0;
    }
    assert_eq!(game.state(), GameState::Won);
    assert!(
        heard.contains("it takes at least 1")
            && heard.contains("In practice")
            && !heard.contains("best guess"),
        "{heard}"
    );
}

#[test]
fn a_hint_shows_where_then_why_then_the_move() {
    let mut game = row_of_four();
    assert!(!is_assisted(&game));
    game.press("Hint").assert_shows("Look in the frame: a cell there is safe.");
    assert_eq!(game.all::<Light>(), [Light::Frame]);
    game.keys("t");
    assert!(
        game.all::<Light>().contains(&Light::Ring(at(1, 0)))
            && game.get::<Speech>().0.contains("row 1 column 2")
    );
    game.keys("t").assert_shows("So the green ▧ cell is safe.");
    assert_eq!(signs(&game), [(at(3, 0), Sign::Proved(Fact::Safe))]);
    assert_eq!((game.look(at(3, 0)), is_assisted(&game)), (Look::Covered, true));
    assert_eq!(game.keys("t").look(at(3, 0)), Look::Number(0));
    assert_eq!(game.all::<Light>(), []);
}

#[test]
fn a_move_or_escape_ends_a_hint() {
    let mut game = row_of_four();
    assert_eq!(game.keys("t").flag(at(0, 0)).all::<Light>(), []);
    assert_eq!(game.keys("t").key(Key::Escape).all::<Light>(), []);
}

#[test]
fn the_odds_follow_the_game_and_end_with_it() {
    let mut game = row_of_four();
    game.press("Menu").press("Show the chance of a mine").settle();
    assert_eq!((game.tiles::<OddsLayer>(), is_assisted(&game)), (vec![50, 50, 0], true));
    assert_eq!(game.flag(at(2, 0)).open(at(3, 0)).tiles::<OddsLayer>(), [100, 0]);
    game.start(game_with(4, 1, &[(0, 0)], Ending::Classic));
    assert_eq!(game.open(at(1, 0)).settle().state(), GameState::Playing);
    assert!(!is_assisted(&game) && game.wait(0.25).shown_tile_layers() == 1);
}

#[test]
fn a_loss_is_reviewed_on_request() {
    let mut game = row_of_four();
    game.open(at(0, 0)).press("Why?");
    game.assert_shows(
        "A mistake: the purple ▦ cell had a risk of 50%, and there was no need to guess.",
    );
    assert_eq!(signs(game.keys("ttt")), [(at(3, 0), Sign::Proved(Fact::Safe))]);
    assert!(!is_assisted(game.key(Key::Escape)) && game.shows("You lost: you opened a mine."));
}

#[test]
fn a_long_deal_keeps_clicks_and_can_be_cancelled() {
    let mut game = Harness::new("--size 300x300 --mines 20000 --no-guess --seed 1");
    game.aim(at(150, 150)).click(MouseButton::Left).app.update();
    assert!(
        matches!(game.get::<Dealing>(), Dealing::Busy { .. })
            && game.shows("Dealing a board that needs no guess...")
    );
    assert_eq!(game.key(Key::Escape).game().status(), Status::Ready);

    game.aim(at(150, 150))
        .click(MouseButton::Left)
        .aim(at(160, 155))
        .click(MouseButton::Right)
        .settle();
    assert_eq!((game.look(at(150, 150)), game.look(at(160, 155))), (Look::Number(0), Look::Flag));
}

#[test]
fn a_board_that_cannot_be_dealt_is_never_dealt_silently() {
    let mut game = Harness::new("--size 5x5 --mines 20 --no-guess");
    game.open(at(2, 2)).assert_shows("Use 16 mines");
    assert_eq!(game.game().status(), Status::Ready);
    assert_eq!(game.press("Use 16 mines").game().options().board.mines(), 16);
    assert_eq!(game.state(), GameState::Won);
}

#[test]
fn a_no_guess_board_is_repeated_from_its_own_start() {
    let mut game = Harness::new("--level expert --no-guess");
    let start = game.open(at(3, 3)).game().clone();
    assert_eq!(
        (game.wait(5.0).key(Key::F3).wait(5.0).game(), start.options().board),
        (&start, Level::Expert.board())
    );
    assert_eq!(game.seconds(), 0.0);
}

#[test]
fn a_hint_places_the_last_flag_only_if_that_wins() {
    // The mine at the left end can be proved, but not that the flag at the right end is wrong.
    let mines = [(0, 0), (5, 0), (7, 0)];
    let mut game = Harness::playing(game_with(10, 1, &mines, Ending::LastFlag));
    game.open(at(2, 0)).flag(at(5, 0)).flag(at(9, 0));
    game.keys("t").assert_shows("One flag left. Placing it decides the game.");
    assert!(game.get::<Speech>().0.contains("best guess"));

    game.flag(at(9, 0)).open(at(6, 0)).flag(at(7, 0));
    while game.state() == GameState::Playing {
        game.keys("t");
    }
    assert_eq!(game.state(), GameState::Won);
}

#[test]
fn a_hint_makes_no_move_while_a_pause_hides_it() {
    let mut game = row_of_four();
    game.keys("t").keys("t").keys("t").keys("p").keys("t");
    game.assert_shows("So the green ▧ cell is safe.");
    assert_eq!(game.moves().len(), 1);
}

#[test]
fn a_change_of_theme_leaves_a_deal_alone_and_a_change_of_rules_ends_it() {
    let mut game = Harness::new("--size 5x5 --mines 20 --no-guess");
    assert!(game.open(at(2, 2)).show("Settings").press("Dark").leave_pages().shows("Use 16 mines"));
    assert!(!game.press("Difficulty").press("Luck").leave_pages().shows("Use 16 mines"));
}

#[test]
fn impatient_clicks_during_a_long_deal_are_not_played_blind() {
    let mut game = Harness::new("--size 300x300 --mines 20000 --no-guess --seed 1");
    game.aim(at(150, 150)).click(MouseButton::Left).aim(at(151, 150)).click(MouseButton::Left);
    game.app.update();
    game.app.world_mut().resource_mut::<Clock>().advance(Duration::from_secs(1));
    game.aim(at(160, 155)).click(MouseButton::Left).stroke(Key::Character("t".into())).app.update();
    game.assert_shows("Dealing a board that needs no guess...");
    let cells: Vec<_> = game.settle().moves().into_iter().map(|made| made.cell()).collect();
    assert_eq!(cells, [at(150, 150), at(151, 150)]);
}

#[test]
fn a_replay_that_stops_at_a_mark_shows_its_cell_covered() {
    let mut game = row_of_four();
    game.wait(1.0).open(at(0, 0)).keys("v");
    assert!(game.said().starts_with("A game, 4 by 1."), "{}", game.said());
    assert!(!game.keys("n").tiles::<CellLayer>().contains(&Tile::PRESSED.0));
}
