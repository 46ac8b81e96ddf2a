//! The calendar, the hard daily, and the line that a win gives.

use bevy::input::keyboard::Key;
use minesweeper::{
    app::{core::Screen, game::Scoreboard, persistence::TransferResult},
    rules::{Guesses, Level, Logic},
};

use crate::{harness::Harness, platform::Shared, support::at};

const DAY: f32 = 24.0 * 3600.0;

#[test]
fn a_past_day_shows_as_won_and_does_not_mend_the_streak() {
    let mut game = Harness::new("");
    game.show("Daily boards")
        .press("Daily board")
        .win()
        .wait(2.0 * DAY)
        .show("Daily boards")
        .press("Daily board")
        .win();
    game.show("Daily boards").press("Jan 2").press("Daily board").assert_shows("Daily · Jan 2");
    game.win().key(Key::F3).win().press("Menu").assert_shows("1 of 2 won");
    game.press("Daily boards").assert_shows("Won in 0.00 s · Streak: 1");
    game.find("Jan 1, daily board: Won, hard daily: Not won yet");
    game.find("Jan 2, daily board: Won on a later day, hard daily: Not won yet");
    game.press("Jan 4").press("Later month").assert_shows("The boards of Jan 3");
    game.press("Earlier month").assert_shows("The boards of Dec 31");
    game.assert_shows("December 2026");
}

#[test]
fn another_try_on_the_next_day_does_not_mend_the_streak() {
    let mut game = Harness::new("");
    game.show("Daily boards").press("Daily board").lose().wait(DAY).key(Key::F3).win();
    assert!(game.show("Daily boards").texts().iter().all(|text| !text.contains("Streak")));
}

#[test]
fn the_hard_daily_has_its_own_game_and_streak() {
    let mut game = Harness::new("--guesses strict");
    let mine = game
        .show("Daily boards")
        .press("Daily board")
        .game()
        .layout()
        .unwrap()
        .mines()
        .next()
        .unwrap();
    let under_way = game.flag(mine).game().clone();
    let mode = game.show("Daily boards").press("Hard daily").get::<Scoreboard>().mode;
    assert_eq!(
        (mode.board, mode.no_guess, mode.guesses),
        (Level::Expert.board(), Some(Logic::Hard), Guesses::Luck)
    );
    game.win().show("Daily boards").assert_shows("Won in 0.00 s · Streak: 1");
    game.assert_shows("Under way");
    assert_eq!(game.press("Daily board").game(), &under_way);
}

#[test]
fn a_win_gives_a_line_whose_code_opens_that_daily() {
    let mut game = Harness::new("");
    let start = game.show("Daily boards").press("Hard daily").game().clone();
    let first = game.safe_cells()[0];
    let line = game.open(first).wait(61.5).win().ask_here("Copy result");
    let Shared::Text(text) = &line else { panic!("it is no text") };
    assert_eq!(text, "Minesweeper hard daily 2027-01-01: 61.50 s hard-daily-2027-01-01");
    let Shared::Text(again) = game.wait(1.0).key(Key::F3).win().ask_here("Copy result") else {
        panic!()
    };
    assert!(again.contains("0.00 s, at a later try "), "{again}");
    let mut game = game.relaunch("");
    let copied = game.show("Daily boards").ask_here("Copy the hard daily's result");
    assert!(matches!(copied, Shared::Text(later) if later == *text), "the page has the first win");

    let mut friend = Harness::new("");
    assert_eq!(friend.receive(line).game(), &start);
    friend.receive(Shared::Text("https://example.org/#daily-2027-01-02".into()));
    friend.assert_shows("That board's day has not begun here yet.");
    assert_eq!((friend.screen(), friend.game()), (Screen::Game, &start));
}

#[test]
fn copying_a_result_is_no_help_to_the_game_that_is_under_way() {
    let mut game = Harness::new("");
    game.show("Daily boards").press("Daily board").win().keys("1").open(at(5, 5));
    game.show("Daily boards").ask_here("Copy result");
    game.trigger(TransferResult::Copied).settle();
    game.assert_shows("Copied. Whoever opens it gets the same board.");
    game.ask("Copy a code for this board");
    game.trigger(TransferResult::Copied).settle();
    game.assert_shows(
        "Copied. The code holds the mines, so this game now counts as one with help.",
    );
}

#[test]
fn a_lost_daily_is_tried_again_from_its_start() {
    let mut game = Harness::new("");
    let start = game.show("Daily boards").press("Daily board").game().clone();
    assert_eq!(game.lose().press("Start again").game(), &start);
    assert_eq!(game.lose().wait(1.0).key(Key::Enter).game(), &start);
    game.safe_cells().into_iter().take(40).for_each(|cell| _ = game.flag(cell));
    game.assert_shows("Classic ending");
    assert_eq!(game.wait(1.0).key(Key::Enter).game(), &start, "also from the last flag's lesson");
    game.win().assert_shows("Daily streak: 1.");
    game.show("Daily boards").assert_shows("Won at a later try · Streak: 1");
}

#[test]
fn copying_a_daily_s_mines_says_that_it_is_help() {
    let mut game = Harness::new("");
    game.show("Daily boards").press("Daily board").ask("Copy a code for this board");
    game.trigger(TransferResult::Copied).settle();
    game.assert_shows(
        "Copied. The code holds the mines, so this game now counts as one with help.",
    );
    game.win().assert_shows("With help. Daily streak: 1.");
    game.show("Daily boards").assert_shows("Won with help · Streak: 1");
}

#[test]
fn a_page_left_open_overnight_offers_the_new_day() {
    let mut game = Harness::new("");
    game.show("Daily boards").wait(DAY).press("Daily board").assert_shows("Daily · Jan 2");
}
