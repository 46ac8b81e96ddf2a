//! What counts toward the statistics, and what does not.

use std::fs;

use bevy::input::keyboard::Key;
use minesweeper::{
    app::{core::GameState, game::Scoreboard, persistence::GameHistory},
    record::history::Summary,
};

use crate::{
    endings::{HELPED, PRACTICE},
    harness::Harness,
    support::at,
};

impl Harness {
    /// Starts a fresh Beginner game, and lets these seconds pass in it.
    fn start_fresh(&mut self, seconds: f32) -> &mut Self {
        self.key(Key::F2).open(at(5, 5)).wait(seconds);
        assert_eq!(self.state(), GameState::Playing);
        self
    }

    /// Games, wins, streak, the times that count and practice games, as the page has them.
    fn statistics(&mut self) -> (u32, u32, u32, Vec<u32>, u32) {
        self.show("Statistics").sync().leave_pages();
        let Summary { games, wins, streak, times_ms, practice, .. } =
            self.get::<GameHistory>().summary(self.get::<Scoreboard>().mode);
        (games, wins, streak, times_ms, practice)
    }
}

#[test]
fn a_game_that_is_won_after_a_later_one_was_lost_starts_a_streak() {
    let mut game = Harness::new("");
    game.start_fresh(4.0).start_fresh(2.0).lose().keys("b").wait(1.0).win();
    assert_eq!(game.statistics(), (2, 1, 1, vec![5000], 0));
}

#[test]
fn a_loss_that_is_undone_counts_the_same_after_export_and_import() {
    let (mut game, mut other) = (Harness::new(""), Harness::new(""));
    game.start_fresh(1.0).win().start_fresh(1.0).lose().keys("u").win();
    game.assert_won("1.00", PRACTICE);
    other.receive(game.ask("Save a backup"));
    assert_eq!([game.statistics(), other.statistics()], [(); 2].map(|()| (2, 1, 0, vec![1000], 1)));
}

#[test]
fn starting_a_board_again_is_help_and_its_first_ending_counts() {
    let mut game = Harness::new("");
    game.start_fresh(3.0).key(Key::F3).lose().keys("b").win();
    game.assert_won("3.00", PRACTICE);
    assert_eq!(game.statistics(), (1, 0, 0, vec![], 1));

    game.start_fresh(3.0).key(Key::F3).keys("b").win().assert_won("3.00", HELPED);
    game.start_fresh(3.0).key(Key::F3).key(Key::F3).win().assert_won("0.00", HELPED);
    assert_eq!(game.statistics(), (3, 2, 0, vec![], 1));
}

#[test]
fn playing_on_from_a_replay_is_practice() {
    let (mut game, mut other) = (Harness::new(""), Harness::new(""));
    let file = game.start_fresh(3.0).win().ask("Save the replay");
    for window in [game.keys("v"), other.receive(file)] {
        window.key(Key::End).press("Play from here").win();
        window.assert_won("0.00", PRACTICE);
        assert_eq!(window.get::<Scoreboard>().result.unwrap().stats.clicks(), 1);
    }
    assert_eq!(
        [game.statistics(), other.statistics()],
        [(1, 1, 1, vec![3000], 1), (0, 0, 0, vec![], 1)]
    );
}

#[test]
fn a_position_that_was_won_is_nobody_s_win() {
    let (mut game, mut other) = (Harness::new(""), Harness::new(""));
    other.receive(game.start_fresh(3.0).win().ask("Copy this position"));
    other.assert_shows("This position is already cleared.");
    assert_eq!(other.sync().get::<GameHistory>().games(), []);
    assert_eq!(other.press("Play this board").game().opened(), 0);
}

#[test]
fn two_windows_that_finish_one_game_count_it_once() {
    let mut first = Harness::new("");
    let journal = include_str!("../fixtures/cases/one-move-left.msgame");
    fs::write(first.sync().folder().join("playing/9-1.msgame"), journal).unwrap();
    let mut first = first.relaunch("");
    let mut second = first.second_window("");
    first.keys("p").wait(5.0).win().assert_won("78.20", "Your first record!");
    second.keys("p").wait(5.0).win().assert_won("78.20", PRACTICE);
    assert_eq!(
        [first.statistics(), second.statistics()],
        [(); 2].map(|()| (1, 1, 1, vec![78_200], 1))
    );
}

#[test]
fn a_best_time_has_to_beat_those_of_other_windows() {
    let mut first = Harness::new("");
    let mut second = first.start_fresh(30.0).win().second_window("");
    first.start_fresh(5.0).win().assert_won("5.00", "A new best! It was 30.00 s.");
    second.start_fresh(10.0).win().assert_won("10.00", "Your best is 5.00 seconds.");
}

#[test]
fn what_a_copy_in_another_window_shows_is_help() {
    let peeks: [fn(&mut Harness) -> &mut Harness; 3] =
        [|copy| copy.keys("t"), |copy| copy.open(copy.safe_cells()[1]), |copy| copy.wait(20.0)];
    for peek in peeks {
        let mut first = Harness::new("");
        peek(first.start_fresh(3.0).second_window("").keys("p")).sync();
        first.win().assert_won("3.00", HELPED);
        assert_eq!(first.relaunch("").statistics(), (1, 1, 0, vec![], 0));
    }
}

#[test]
fn copying_or_saving_a_game_before_its_end_is_help_and_the_file_is_practice() {
    let mut game = Harness::new("");
    for share in ["Copy a code for this board", "Copy this position", "Board (.mbf)"] {
        game.start_fresh(3.0).ask(share);
        game.win().assert_won("3.00", HELPED);
    }
    // Before the first click a saved game holds its seed, and so its mines.
    let unopened = game.key(Key::F2).ask("Save the replay");
    game.open(at(5, 5)).win().assert_won("0.00", HELPED);
    game.receive(unopened).open(at(5, 5)).win().assert_won("0.00", PRACTICE);
}

#[test]
fn the_daily_board_shows_its_date_and_is_resumed() {
    let mut game = Harness::new("");
    game.show("Daily boards").assert_shows("Not won yet");
    let under_way = game.press("Daily board").flag(at(0, 0)).game().clone();
    assert_eq!(game.keys("p").show("Daily boards").press("Daily board").game(), &under_way);
    assert_eq!(game.keys("3").show("Daily boards").press("Daily board").game(), &under_way);
    assert_eq!(game.state(), GameState::Playing);

    game.flag(at(0, 0)).keys("p").wait(24.0 * 3600.0);
    let mut game = game.relaunch("");
    game.assert_shows("Daily · Jan 1");
    game.assert_shows("This is the board of Jan 1, not today's.");
    game.press("Today's board").win().assert_won("0.00", "Daily streak: 1.");
    game.keys("b").win().assert_won("0.00", "That was the board of Jan 1.");
    game.show("Daily boards").assert_shows("Won in 0.00 s · Streak: 2");
}
