//! Ways to lose a game, none of which may work.

use std::{
    fs,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::SeqCst},
        mpsc,
    },
};

use bevy::{input::keyboard::Key, prelude::AppExit};
use minesweeper::{
    app::persistence::{Backup, GameHistory},
    formats::journal,
    rules::Game,
    storage::Store,
};

use crate::{
    display::eventually,
    harness::Harness,
    keeping::deep_in_a_game,
    platform::Shared,
    support::{at, finished},
};

/// What a launch would find now.
fn stored_games(game: &mut Harness) -> Vec<Game> {
    let stored = pollster::block_on(Store::new(Some(game.sync().folder().into())).load());
    stored.games.iter().map(|record| record.game()).collect()
}

/// A second window, on a disk that is full until the flag is cleared.
fn on_a_full_disk(first: &mut Harness) -> (Harness, Arc<AtomicBool>) {
    let is_full = Arc::new(AtomicBool::new(true));
    let flag = is_full.clone();
    let store = Store::new(Some(first.sync().folder().into()))
        .limited_by(move |bytes| if flag.load(SeqCst) { 0 } else { bytes });
    (Harness::unloaded(store, first.later_machine(), "").loaded(), is_full)
}

#[test]
fn a_game_that_is_left_while_the_disk_is_full_is_written_later() {
    let mut first = deep_in_a_game();
    let (mut game, is_full) = on_a_full_disk(&mut first);
    game.sync().assert_shows("The game cannot save here. You can still play.");
    game.key(Key::F2).sync();
    is_full.store(false, SeqCst);
    game.flag(at(5, 5)).sync();
    assert_eq!(stored_games(&mut first), [game.game().clone(), first.game().clone()]);
}

#[test]
fn a_link_does_not_wipe_the_one_warning_that_nothing_is_saved() {
    let mut first = Harness::new("");
    let (mut game, _) = on_a_full_disk(&mut first);
    game.sync().receive(Shared::Text(include_str!("../fixtures/code-1.txt").into()));
    game.assert_shows("The game cannot save here. You can still play.");
}

#[test]
fn quitting_stores_a_win_that_found_the_disk_full() {
    let mut first = deep_in_a_game();
    let (mut game, is_full) = on_a_full_disk(&mut first);
    game.keys("p").win().sync();
    is_full.store(false, SeqCst);
    game.app.world_mut().write_message(AppExit::Success);
    game.sync();
    assert_eq!(first.relaunch("").sync().get::<GameHistory>().games().len(), 1);
}

#[test]
fn a_window_that_takes_up_an_old_copy_leaves_the_newer_one() {
    let mut first = deep_in_a_game();
    let mut second = first.second_window("--level expert");
    let played_on = first.open(at(0, 9)).sync().game().clone();
    second.keys("b").sync();
    assert!(stored_games(&mut first).contains(&played_on));
}

#[test]
fn a_bad_line_costs_only_what_follows_it() {
    for (journal, seconds) in [
        (include_str!("../fixtures/cases/bad-last-line.msgame"), 3.003),
        (include_str!("../fixtures/cases/bad-middle-line.msgame"), 1.564),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("playing")).unwrap();
        fs::write(folder.path().join("playing/1-1.msgame"), journal).unwrap();
        for is_first_launch in [true, false] {
            let game = Harness::in_folder(folder.path());
            assert_eq!(
                (game.game().opened(), game.game().mines_left(), game.seconds()),
                (81, 9, seconds)
            );
            assert_eq!(game.said().contains("damaged/1-playing-1-1.msgame"), is_first_launch);
        }
        assert_eq!(
            fs::read_to_string(folder.path().join("damaged/1-playing-1-1.msgame")).unwrap(),
            journal
        );
    }
}

#[test]
fn a_board_from_a_link_is_kept_before_its_first_move() {
    let mut game = Harness::new("");
    let code = include_str!("../fixtures/code-1.txt");
    let shared = game.receive(Shared::Text(code.into())).game().clone();
    game.key(Key::F3).key(Key::F3).key(Key::F2);
    let mut game = game.relaunch("");
    assert_eq!(game.press("Back to last game").game(), &shared);
    assert_eq!(stored_games(&mut game), [shared]);
}

#[test]
fn a_launch_clears_the_temporary_files_of_a_kill_and_no_others() {
    let mut game = deep_in_a_game();
    let folder = game.sync().folder().to_owned();
    let left = ["playing/.1-01.msgame.aB3xYz", ".settings.json.000000"];
    let kept = [".notes.txt.aB3xYz", ".settings.json.swp", "playing/.2-02.msgame.BeInG0"];
    left.iter().chain(&kept).for_each(|name| fs::write(folder.join(name), "{").unwrap());
    let being_written = fs::File::open(folder.join(kept[2])).unwrap();
    being_written.lock().unwrap();
    game.second_window("").sync();
    assert_eq!(
        (left.map(|name| folder.join(name).exists()), kept.map(|name| folder.join(name).exists())),
        ([false; 2], [true; 3])
    );
}

#[test]
fn moves_are_stored_and_progress_is_shown_while_a_history_is_imported() {
    let games = (1..=400).map(|id| journal::whole(&finished(id, true, 5)));
    let bytes = (journal::history_head(400, 0) + &games.collect::<String>()).into_bytes();
    let mut first = deep_in_a_game();
    // This disk makes each write wait for its turn, so the import cannot get far by itself.
    let (turn, turns) = mpsc::channel::<()>();
    let turns = Mutex::new(turns);
    (0..30).for_each(|_| turn.send(()).unwrap());
    let store = Store::new(Some(first.sync().folder().into())).limited_by(move |bytes| {
        turns.lock().unwrap().recv().ok();
        bytes
    });
    let mut game = Harness::unloaded(store, first.later_machine(), "").loaded();
    // Declared after the game, so that a failure lets the disk go before the game waits for it.
    let turn = turn;
    game.begin_to_receive(Shared::File { name: "backup".into(), bytes }).keys("p");
    eventually("progress shows", || matches!(game.settle().get::<Backup>().0, Some((_, 1..))));
    assert!(game.texts().iter().any(|text| text.starts_with("Importing the history: ")));

    let flagged = game.flag(at(4, 0)).game().clone();
    (0..8).for_each(|_| turn.send(()).unwrap());
    eventually("the flag is stored", || stored_games(&mut first).contains(&flagged));
    drop(turn);
    game.sync().assert_shows("Games added to the history: 400.");
}
