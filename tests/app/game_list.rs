//! The records, the chart and the list of games: each leads to a replay.

use std::fs;

use bevy::{input::keyboard::Key, prelude::*, window::WindowFocused};
use minesweeper::{
    app::{core::Screen, persistence::GameHistory},
    formats::journal,
};

use crate::{harness::Harness, support::at};

impl Harness {
    /// Wins a game in each of these times. A negative one is a loss.
    fn with_games(times: &[f32]) -> Self {
        let mut game = Self::new("");
        for &seconds in times {
            game.key(Key::F2).open(at(5, 5)).wait(seconds.abs());
            if seconds < 0.0 { game.lose() } else { game.win() }.wait(1.0);
        }
        game.show("Statistics");
        game
    }

    /// The times in the list, from the top.
    fn listed(&mut self) -> Vec<u32> {
        let time = |name: &str| {
            name.strip_prefix("Won in ")
                .or(name.strip_prefix("Lost after "))?
                .split('.')
                .next()?
                .parse()
                .ok()
        };
        self.controls().iter().filter_map(|control| time(&control.name)).collect()
    }

    fn watched_ms(&mut self) -> u32 {
        assert_eq!(self.sync().screen(), Screen::Replay);
        self.shown_session().record().duration_ms()
    }
}

#[test]
fn a_record_is_dated_and_opens_its_replay() {
    let mut game = Harness::with_games(&[30.0, 10.0, 20.0, 40.0, 25.0]);
    assert!(game.shows("25.00") && game.shows("Last 5"));
    assert_eq!(game.press("Time: No flags, 10.00 s 2027-01-01").watched_ms(), 10_000);
    assert_eq!(
        game.key(Key::Escape).press("Time: With flags, – ").sync().screen(),
        Screen::Statistics
    );
}

#[test]
fn a_point_of_the_chart_names_its_game_and_opens_it() {
    let mut game = Harness::with_games(&[30.0, 10.0, 20.0]);
    assert!(["10", "20", "30", "40"].iter().all(|tick| game.shows(tick)));
    let plot = game.scroll_to("A chart of your winning times");
    game.point(vec2(plot.center().x + 18.0, plot.max.y - 8.0))
        .settle()
        .assert_shows("10.00 s · 2027-01-01");
    assert_eq!(game.click(MouseButton::Left).settle().watched_ms(), 10_000);
}

#[test]
fn the_list_sorts_filters_and_is_found_again_as_it_was_left() {
    let mut game = Harness::with_games(&[30.0, -5.0, 10.0, 20.0]);
    assert_eq!(game.press("Games and replays").listed(), [20, 10, 5, 30]);
    assert_eq!(game.press("Time").listed(), [10, 20, 30, 5]);
    assert_eq!(game.press("Time ↑").listed(), [30, 20, 10, 5]);
    assert_eq!(game.press("Lost").listed(), [5]);
    assert_eq!(game.press("Won").press("Won in 20.00 s").watched_ms(), 20_000);
    assert_eq!(game.key(Key::Escape).listed(), [30, 20, 10]);
}

#[test]
fn the_list_fills_the_window_and_moves_by_wheel_key_and_button() {
    let mut game = Harness::with_games(&(1..=20).map(|seconds| seconds as f32).collect::<Vec<_>>());
    game.press("Games and replays").assert_shows("1–9 of 20");
    game.press("Next page").assert_shows("10–18 of 20");
    assert!(game.wheel(0.0, 1.0).settle().listed()[0] > 11);
    assert_eq!(game.key(Key::End).listed().last(), Some(&1));
    game.resize(880.0, 900.0, 1.0).assert_shows("7–20 of 20");
}

#[test]
fn a_deleted_game_leaves_every_window_and_undo_brings_it_back() {
    let mut game = Harness::with_games(&[30.0, 20.0, 10.0]);
    let mut other = game.second_window("");
    other.show("Statistics").press("Games and replays").sync();
    let bin = game.press("Games and replays").control("Delete this game").center();
    game.point(bin).click(MouseButton::Left).settle().click(MouseButton::Left).settle();
    assert_eq!(game.listed(), [20, 30], "a double click deletes one");
    game.wait(1.0)
        .press("Delete this game")
        .press("Delete this game")
        .sync()
        .assert_shows("No games");
    other.app.world_mut().write_message(WindowFocused { window: other.window, focused: true });
    other.settle().sync().assert_shows("No games");

    game.leave_pages().keys("2").open(at(5, 5)).lose().show("Statistics").press("Next mode");
    game.keys("u").press("Games and replays").press("Undo delete").leave_pages().keys("1");
    let mut game = game.relaunch("");
    game.show("Statistics").sync().find("Time: No flags, 20.00 s 2027-01-01");
    assert_eq!(game.press("Games and replays").listed(), [20, 30]);
    assert_eq!(game.press("Won in 20.00 s").watched_ms(), 20_000);
}

#[test]
fn a_deleted_loss_does_not_return_with_the_board_that_it_is_on() {
    let mut game = Harness::with_games(&[-5.0]);
    game.press("Games and replays").press("Delete this game").sync();
    assert_eq!(game.relaunch("").sync().get::<GameHistory>().games(), []);
}

#[test]
fn the_games_of_an_older_release_gain_their_breakdown_once() {
    let mut game = Harness::new("");
    let folder = game.sync().folder().to_owned();
    let replay = include_str!("../fixtures/data-4/replays/5c0fdf91ec9a7bfc.msgame");
    let id = journal::read(replay).unwrap().id;
    fs::create_dir_all(folder.join("replays")).unwrap();
    fs::write(folder.join(format!("replays/{id:016x}.msgame")), replay).unwrap();
    fs::write(folder.join("history.jsonl"), include_str!("../fixtures/data-4/history.jsonl"))
        .unwrap();

    let mut game = game.relaunch("");
    let zinis = |game: &mut Harness| {
        let games = game.sync().sync().sync().get::<GameHistory>().games();
        games.iter().map(|game| game.breakdown.and_then(|it| it.zini)).collect::<Vec<_>>()
    };
    assert_eq!(zinis(&mut game), [Some(117), None, None]);
    let table = fs::read(folder.join("history.jsonl")).unwrap();
    let mut game = game.relaunch("");
    assert_eq!(
        (zinis(&mut game)[0], fs::read(folder.join("history.jsonl")).unwrap()),
        (Some(117), table)
    );
}
