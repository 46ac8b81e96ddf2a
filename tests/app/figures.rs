//! The figures beside the board and on their page, and what a replay shows.

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};
use minesweeper::{
    app::{
        board::{Aim, Viewport},
        coach::ActiveExplanation,
        core::{ChangeSetting, Clock, Pacing, Screen},
        features::replay::{Arrow, Playback, ReviewMarks, TrailLine},
        game::{Scoreboard, WatchRecord},
        widgets::window_rect,
    },
    record::Record,
    rules::{Ending, Level, Move},
    settings::Choice,
};

use crate::{
    harness::Harness,
    made_files,
    platform::Shared,
    support::{at, game_with, recorded},
};

impl Harness {
    /// What the panel has after each of these names.
    fn panel<const N: usize>(&mut self, names: [&str; N]) -> [String; N] {
        let rows: Vec<_> = self.all::<bevy::a11y::AccessibilityNode>();
        let rows: Vec<_> =
            rows.iter().filter(|it| !it.is_hidden()).filter_map(|it| it.value()).collect();
        names.map(|name| {
            let value = rows.iter().find_map(|row| row.strip_prefix(name)?.strip_prefix(", "));
            value.unwrap_or_else(|| panic!("{name} is not among {rows:?}")).into()
        })
    }

    fn shown_rects<C: Component>(&mut self) -> Vec<Rect> {
        let world = self.app.world_mut();
        let mut nodes = world.query_filtered::<(&ComputedNode, &UiGlobalTransform), With<C>>();
        nodes
            .iter(world)
            .filter(|(node, _)| !node.is_empty())
            .map(|(node, place)| window_rect(node, place))
            .collect()
    }

    fn next_frame_in(&self) -> Option<Duration> {
        self.get::<Pacing>().next_frame().map(|time| time.saturating_sub(self.get::<Clock>().now()))
    }

    /// Opens a 1, takes this long to flag its mine and as long again to flag wrongly, and then loses.
    fn lose_slowly(&mut self, seconds: f32) -> &mut Self {
        self.start(game_with(7, 1, &[(0, 0), (3, 0), (5, 0)], Ending::Classic));
        self.open(at(4, 0))
            .wait(2.0 * seconds)
            .flag(at(3, 0))
            .wait(seconds)
            .flag(at(6, 0))
            .open(at(0, 0))
    }
}

#[test]
fn the_small_beginners_are_one_click_or_key_from_the_first() {
    let mut game = Harness::new("--size 9x9 --mines 10");
    game.assert_shows("Beginner 9×9");
    game.press("Difficulty").press("Beginner 8×8");
    assert_eq!(game.game().options().board, Level::Beginner8x8.board());
    game.keys("9");
    assert_eq!(game.relaunch("").game().options().board, Level::Beginner9x9.board());
}

#[test]
fn the_panel_is_off_at_first_and_then_costs_no_frames() {
    let mut game = Harness::new("");
    game.open(at(5, 5)).wait(2.0).settle();
    assert_eq!((game.texts().len(), game.controls().len()), (3, 6), "the first screen is plain");
    assert_eq!(game.next_frame_in(), Some(Duration::from_secs(1)));
    game.show("Settings").press("Live figures").leave_pages().settle();
    assert!(game.shows("Chords") && game.next_frame_in() < Some(Duration::from_millis(50)));
    assert_eq!(game.keys("p").wait(1.0).next_frame_in(), None);
    assert!(game.relaunch("").shows("Chords"));
}

#[test]
fn during_play_the_panel_tells_nothing_of_covered_cells() {
    let mut game = Harness::new("");
    game.trigger(ChangeSetting(Choice::LiveFigures(true)));
    let names = [
        "Time",
        "Left",
        "Right",
        "Chords",
        "Wasted",
        "3BV",
        "3BV/s",
        "Efficiency",
        "Estimate",
        "ZiNi",
    ];
    assert_eq!(
        game.lose_slowly(1.25).panel(names),
        ["3.75", "2", "2", "0", "2", "1/4", "0.27", "25%", "15.00", "4"]
    );
    let playing =
        game.keys("u").open(at(4, 0)).wait(0.5).panel(["Time", "Left", "Right", "Chords"]);
    assert_eq!(playing, ["4.25", "1", "2", "1"]);
    assert!(names[4..].iter().all(|name| !game.shows(name)));
    assert_eq!(game.keys("x").screen(), Screen::Game);
    assert_eq!(
        game.trigger(ChangeSetting(Choice::HideClock(true))).settle().panel(["Time"]),
        ["–"]
    );
}

#[test]
fn the_panel_moves_no_cell_from_the_first_click_to_the_review() {
    let mut game = Harness::new("--level expert");
    let board = game
        .trigger(ChangeSetting(Choice::LiveFigures(true)))
        .settle()
        .get::<Viewport>()
        .board_rect();
    assert_eq!(game.open(at(5, 5)).lose().get::<Viewport>().board_rect(), board);
    assert_eq!(game.press("Why?").get::<Viewport>().board_rect(), board);
}

#[test]
fn a_result_its_replay_and_its_file_have_the_same_sheet() {
    let (mut game, mut other) = (Harness::new(""), Harness::new(""));
    let file = game.lose_slowly(1.0).ask("Replay (.rawvf)");
    let names = ["3.000", "12.00", "1/4", "4", "2", "25%", "Yes"];
    let sheet = game.keys("x").panel(names);
    assert!(sheet[4].ends_with("left 1, right 1, chords 0."), "{sheet:?}");
    assert_eq!(game.leave_pages().keys("v").press("Figures of this game").panel(names), sheet);
    assert_eq!(other.receive(file).keys("x").panel(names), sheet);
}

#[test]
fn the_gap_is_to_the_best_of_the_other_games() {
    let mut game = Harness::new("");
    game.trigger(ChangeSetting(Choice::LiveFigures(true)));
    assert!(!game.open(at(5, 5)).wait(10.0).win().shows("Gap to best"));
    let gaps = [12.5, 9.0]
        .map(|seconds| game.key(Key::F2).open(at(5, 5)).wait(seconds).win().panel(["Gap to best"]));
    assert_eq!(gaps, [["+2.50"], ["−1.00"]]);
}

#[test]
fn a_replay_s_figures_follow_it_both_ways() {
    let mut game = Harness::new("");
    let names = ["Time", "Right", "Wasted"];
    assert_eq!(game.lose_slowly(1.0).keys("v").wait(2.5).panel(names), ["2.50", "1", "0"]);
    assert_eq!(game.key(Key::End).panel(names), ["3.00", "2", "2"]);
    assert_eq!(
        game.texts().iter().filter(|text| *text == "3.00").count(),
        2,
        "the clock has it too"
    );
    assert_eq!(game.key(Key::Home).wait(1.0).panel(names), ["0.00", "0", "0"]);
}

#[test]
fn a_wait_of_less_than_half_a_second_is_no_pause() {
    let mut game = Harness::new("");
    game.lose_slowly(0.25).keys("x").assert_shows("0.50 s at 0:00");
    assert!(!game.shows("0.25 s at 0:00"));
}

#[test]
fn a_pause_opens_the_replay_there_with_its_hint() {
    let mut game = Harness::new("");
    game.lose_slowly(1.0).keys("x").press("2.00 s at 0:00, Needed: All mines");
    let answer =
        |game: &Harness| game.get::<ActiveExplanation>().lesson().unwrap().explanation.answer();
    assert_eq!(
        (game.screen(), game.get::<Scoreboard>().mines_left, answer(&game)),
        (Screen::Replay, 3, Some(at(3, 0)))
    );
    assert!(game.seconds() < 0.1 && game.shown_rects::<Arrow>().is_empty());
    assert_eq!(game.keys("q").get::<Scoreboard>().mines_left, 2);
    assert_eq!(game.key(Key::Escape).key(Key::Escape).screen(), Screen::Details);
}

#[test]
fn the_speed_stops_at_its_ends_and_one_button_says_whether_it_plays() {
    let mut game = Harness::new("");
    game.lose_slowly(1.0).keys("v");
    (0..9).fold(&mut game, |game, _| game.press("Faster")).assert_shows("8×");
    (0..9).fold(&mut game, |game, _| game.key(Key::ArrowDown)).assert_shows("0.25×");
    let pause_buttons =
        |game: &mut Harness| game.controls().iter().filter(|it| it.name == "Pause").count();
    assert_eq!([pause_buttons(&mut game), pause_buttons(game.press("Pause"))], [1, 0]);
    assert_eq!(pause_buttons(game.press("Play").wait(20.0)), 0);
}

#[test]
fn the_pointer_leaves_a_trail_that_fades_and_presses_no_cell() {
    let mut game = Harness::new("");
    game.receive(Shared::Text(made_files::rawvf())).wait(0.45);
    let tip = game.get::<Viewport>().position_of(game.get::<Playback>().pointer.unwrap());
    assert!(game.shown_rects::<Arrow>()[0].min.distance(tip) < 4.0);
    assert!(!game.shown_rects::<TrailLine>().is_empty());
    assert_eq!(game.get::<Aim>().pending, None, "both buttons are down");
    assert!(game.lose_slowly(5.0).keys("v").wait(8.0).shown_rects::<TrailLine>().is_empty());
}

#[test]
fn the_seek_bar_has_marks_to_the_end_of_a_long_game() {
    let mines: Vec<_> = (0..300).map(|mine| (3 * mine, 0)).collect();
    let moves: Vec<_> = (0..299).map(|step| Move::Open(at(3 * step + 1, 0))).collect();
    let mut record: Record = recorded(&game_with(1000, 1, &mines, Ending::Classic), &moves);
    (0..).zip(&mut record.events).for_each(|(step, timed)| timed.ms = 1000 * step);
    let mut game = Harness::new("");
    assert!(game.trigger(WatchRecord(record)).settle().get::<ReviewMarks>().list.len() > 250);
    let bar = game.control("Seek bar");
    let marks = game
        .shown_rects::<Node>()
        .into_iter()
        .filter(|rect| rect.width() == 8.0 && bar.contains(rect.center()));
    assert!(marks.map(|rect| rect.max.x).fold(0.0, f32::max) > bar.max.x - 16.0);
}

#[test]
fn a_file_that_disagrees_with_its_clicks_says_so() {
    let mut game = Harness::new("");
    game.receive(Shared::File { name: "a.evf".into(), bytes: made_files::evf(3, 11, 4) });
    let is_told = |game: &mut Harness| {
        game.texts().iter().any(|text| text.contains("says that this game was won"))
    };
    assert!(is_told(&mut game) && is_told(game.keys("x")));
}

#[test]
fn each_text_form_pastes_and_a_link_is_copied() {
    let mut game = Harness::new("");
    for text in made_files::texts() {
        assert_eq!(game.keys("1").receive(Shared::Text(text)).game().options().board.mines(), 1);
    }
    let Shared::Text(link) = game.ask("Copy a PTTACG link") else { panic!("it is text") };
    assert!(link.ends_with("?b=88&m=g000000000000"));

    game.receive(Shared::Text(format!("{:?}", [[10; 16]; 16])));
    game.assert_shows("The position does not say how many mines it has, so it gets the usual 40.");
    assert_eq!(game.game().options().board, Level::Intermediate.board());
}
