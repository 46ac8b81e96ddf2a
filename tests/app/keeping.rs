//! Resume, undo, the history and replays.

use std::{fs, path::Path};

use bevy::{input::keyboard::Key, input::touch::TouchPhase, prelude::*};
use minesweeper::{
    app::{
        board::Look,
        core::GameState,
        features::replay::{Playback, ReviewMarks},
        game::{Replay, Session},
        persistence::GameHistory,
    },
    formats::Format,
    record::{GameStats, Origin, Point},
    rules::{Ending, Status},
};
use winit::keyboard::ModifiersState;

use crate::{
    endings::PRACTICE,
    harness::Harness,
    platform::Shared,
    random_play::assert_components_equal_rules,
    support::{at, far_corner, game_with},
};

/// Ten seconds into a game, with a flag set.
pub fn deep_in_a_game() -> Harness {
    let mut game = Harness::new("--seed 3");
    game.open(at(5, 5)).wait(4.0).flag(at(2, 0)).wait(6.0);
    game
}

fn results(game: &mut Harness) -> Vec<(bool, bool)> {
    game.sync().get::<GameHistory>().games().iter().map(|game| (game.won, game.assisted)).collect()
}

#[test]
fn a_game_comes_back_paused_with_its_time() {
    let game = deep_in_a_game();
    let before = game.game().clone();
    let mut game = game.relaunch("").relaunch("--lang en");
    assert_eq!((game.game(), game.state()), (&before, GameState::Paused));
    assert_components_equal_rules(game.wait(3600.0).keys("p").wait(5.0));
    assert_eq!(game.seconds(), 15.0);
}

#[test]
fn one_action_brings_back_a_game_however_it_was_dropped() {
    let drops: [fn(Harness) -> Harness; 4] = [
        |mut game| (game.key(Key::F2).key(Key::F2).state(), game).1,
        |mut game| (game.keys("3").state(), game.relaunch("")).1,
        |game| game.relaunch("--level expert"),
        |mut game| (game.show("Daily boards").press("Daily board").state(), game).1,
    ];
    for drop_it in drops {
        let game = deep_in_a_game();
        let before = game.game().clone();
        let mut game = drop_it(game);
        assert_ne!(game.game(), &before);
        assert_components_equal_rules(game.press("Back to last game"));
        assert_eq!((game.game(), game.seconds()), (&before, 10.0));
    }
}

#[test]
fn a_run_of_slips_does_not_cost_the_long_game() {
    let mut game = deep_in_a_game();
    let before = game.game().clone();
    for _ in 0..12 {
        game.keys("3").open(at(5, 5));
    }
    assert!((0..9).any(|_| game.keys("b").game() == &before));
}

#[test]
fn undo_and_redo_walk_the_moves_and_stop_at_the_opening() {
    let mut game = deep_in_a_game();
    let (flagged, end) = (game.game().clone(), game.open(at(5, 5)).open(at(0, 9)).game().clone());
    assert_eq!(game.keys("u").game(), &flagged);
    assert_components_equal_rules(game.keys("uuuu"));
    assert_eq!((game.look(at(2, 0)), game.game().opened()), (Look::Covered, 81));
    assert_eq!(game.keys("yyy").game(), &end);
    assert_eq!(game.keys("u").flag(at(4, 0)).keys("y").look(at(0, 9)), Look::Covered);
    let end = game.game().clone();
    assert_eq!(game.relaunch("").game(), &end);
}

#[test]
fn a_loss_that_is_undone_stays_in_the_history_on_every_device() {
    let mut game = deep_in_a_game();
    game.open(at(4, 0)).press("Undo");
    assert_eq!((game.state(), game.look(at(4, 0))), (GameState::Playing, Look::Covered));
    game.win();
    let mut game = game.relaunch("");
    let mut expected = results(&mut game);
    expected.sort_unstable();
    assert_eq!(expected, [(false, false), (true, true)]);

    let (file, mut other) = (game.ask("Save a backup"), Harness::new(""));
    other.receive(file.clone()).assert_shows("Games added to the history: 2.");
    other.receive(file).assert_shows("Games added to the history: 0.");
    assert_eq!(results(&mut other.relaunch("")).len(), 2);
}

#[test]
fn a_win_shows_its_stats_and_only_a_fresh_one_is_a_best() {
    let mut game = Harness::playing(game_with(5, 5, &[(4, 4)], Ending::LastFlag));
    game.open(at(3, 3)).wait(30.0).open(at(0, 0)).assert_won("30.00", "Your first record!");
    game.press("Figures of this game");
    for figure in [
        "30.000",
        "1",
        "0.03",
        "2",
        "50%",
        "Left 2, right 0, chords 0. A chord clears around a number.",
    ] {
        game.assert_shows(figure);
    }
    game.key(Key::F3).open(at(3, 3)).wait(2.0).open(at(0, 0)).assert_won("2.00", PRACTICE);
    game.show("Statistics").assert_shows("30.00 s");

    game.press("Games and replays").press("Won in 30.00 s").sync();
    assert_eq!(game.get::<Replay>().record().duration_ms(), 30_000);
}

#[test]
fn a_replay_plays_steps_seeks_and_leaves_the_game_alone() {
    let mut game = Harness::playing(game_with(7, 1, &[(0, 0), (6, 0)], Ending::Classic));
    game.open(at(1, 0)).wait(2.0).flag(at(4, 0)).wait(2.0).open(at(2, 0)).wait(4.0).open(at(6, 0));
    let lost = game.game().clone();
    game.press("Watch").wait(3.0);
    assert_eq!((game.game().opened(), game.look(at(4, 0)), game.seconds()), (1, Look::Flag, 3.0));
    assert_eq!(game.get::<Playback>().pointer.map(Point::cell), Some(at(4, 0)));
    assert_eq!(game.key(Key::ArrowUp).wait(1.0).key(Key::Space).wait(9.0).seconds(), 5.0);
    assert_eq!(game.open(at(5, 0)).key(Key::ArrowLeft).game().opened(), 1);
    assert_eq!(game.key(Key::End).game(), &lost);

    let bar = game.control("Seek bar");
    let early = bar.center() - vec2(bar.width() * 0.35, 0.0);
    game.touch(0, TouchPhase::Started, bar.center()).touch(0, TouchPhase::Moved, early).touch(
        0,
        TouchPhase::Ended,
        early,
    );
    assert_components_equal_rules(game.settle());
    assert_eq!((game.look(at(4, 0)), game.look(at(6, 0))), (Look::Covered, Look::Covered));

    assert_eq!(game.get::<ReviewMarks>().list.len(), 3);
    game.point(bar.center()).click(MouseButton::Left).settle().assert_shows("Next");
    assert_eq!(game.key(Key::Escape).key(Key::Escape).game(), &lost);
    assert_eq!(results(&mut game).len(), 1);

    game.keys("v").key(Key::End).press("Play from here").open(at(5, 0));
    assert_eq!(
        (game.game().status(), game.get::<Session>().record().assisted),
        (Status::Playing, true)
    );
}

#[test]
fn no_board_with_its_mines_laid_promises_a_safe_start() {
    let mut game = Harness::new("--level expert --no-guess");
    let start = game.open(at(3, 3)).game().clone();
    game.open(start.layout().unwrap().mines().next().unwrap()).keys("v").key(Key::Home);
    assert_eq!(game.press("Play from here").game(), &start);

    game.start(far_corner());
    game.assert_shows("The mines are already laid, so the first cell may be one.");
    game.open(at(0, 0)).key(Key::F3);
    game.assert_shows("The mines are already laid, so the first cell may be one.");
}

#[test]
fn codes_and_files_carry_a_game_and_bad_ones_leave_it() {
    let (mut game, mut other) = (deep_in_a_game(), Harness::new(""));
    let (view, layout) = (game.game().view(), game.game().layout().cloned());
    for share in ["Copy this position", "Position (.mine)"] {
        assert_eq!(other.receive(game.ask(share)).game().view(), view);
    }
    assert_eq!(
        other.receive(game.ask("Copy a code for this board")).game().layout(),
        layout.as_ref()
    );
    assert_eq!(
        (other.game().opened(), other.get::<Session>().record().origin),
        (81, Origin::Imported)
    );

    other
        .receive(Shared::Text("MS1-AQAKAAoo".into()))
        .assert_shows("Cannot open what you pasted: it is mistyped or incomplete.");
    other
        .receive(Shared::File { name: "a.EVF".into(), bytes: vec![4, 0] })
        .assert_shows("Cannot open a.EVF: it is cut short.");
    assert_eq!(other.game().layout(), layout.as_ref());
    assert!(other.receive(game.ask("Replay (.evf)")).get::<Playback>().is_playing());
}

#[test]
fn the_clock_waits_behind_a_dialog_and_no_answer_starts_it() {
    let history = Harness::playing(far_corner()).open(at(0, 0)).ask("Save a backup");
    let mut game = deep_in_a_game();
    game.holding(ModifiersState::CONTROL, |game| game.keys("o")).wait(60.0);
    assert_eq!((game.state(), game.seconds()), (GameState::Paused, 10.0));

    game.keys("p").show("Share and files").receive(history).wait(60.0);
    game.assert_shows("Games added to the history: 1.");
    assert_eq!((game.state(), game.seconds()), (GameState::Paused, 10.0));
}

/// `tests/interop.py` has an outside program read the replay that this leaves.
#[test]
fn every_means_of_input_counts_as_the_click_that_it_stands_for() {
    let mut game = Harness::new("--seed 3");
    game.show("Settings").press("Question marks").leave_pages();
    game.keys("cff")
        .flag(at(5, 5))
        .flag(at(2, 0))
        .flag(at(5, 0))
        .open(at(5, 5))
        .flag(at(5, 0))
        .flag(at(5, 0))
        .wait(0.7)
        .open(at(2, 1))
        .wait(70.0);
    game.flag(at(0, 9)).flag(at(0, 9)).flag(at(0, 9));
    game.aim(at(5, 5)).down(MouseButton::Right).click(MouseButton::Left).up(MouseButton::Right);
    game.point(vec2(5.0, 300.0)).click(MouseButton::Left).wait(0.1).keys("c");
    let safe = game.safe_cells();
    for &cell in &safe {
        let point = game.wait(0.3).center_of(cell);
        game.touch(0, TouchPhase::Started, point).touch(0, TouchPhase::Ended, point).settle();
    }
    let record = game.get::<Session>().record();
    let (GameStats { left, right, double, .. }, end) = GameStats::of(record);
    assert_eq!((end.status(), left + double, right), (Status::Won, 6 + safe.len() as u32, 10));
    fs::write(
        Path::new(env!("CARGO_TARGET_TMPDIR")).join("played.msgame"),
        Format::Replay.write(record).unwrap(),
    )
    .unwrap();
}

/// `tests/interop.py` has an outside program read this replay's result and time.
#[test]
fn a_game_can_be_won_by_flags_alone() {
    let mut game = deep_in_a_game();
    for mine in
        game.game().layout().unwrap().mines().filter(|&mine| mine != at(2, 0)).collect::<Vec<_>>()
    {
        game.wait(0.5).flag(mine);
    }
    assert_eq!((game.state(), game.game().opened(), game.seconds()), (GameState::Won, 81, 14.5));
    let replay = Format::Replay.write(game.get::<Session>().record()).unwrap();
    fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join("flagged.msgame"), replay).unwrap();
}
