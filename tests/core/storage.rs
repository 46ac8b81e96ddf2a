//! Stored games and the history: nothing is lost, whatever happens to the files.

use std::{fs, path::Path};

use minesweeper::{
    formats::FileError,
    record::{Record, history::History},
    rules::{Mark, Move},
    storage::{
        Sink, Source, Store, Trouble, history,
        keeper::{Keeper, Update},
    },
};
use pollster::block_on;
use tempfile::{TempDir, tempdir};

use crate::support::{at, far_corner, finished, recorded};

pub fn profile() -> (TempDir, Store) {
    let folder = tempdir().unwrap();
    let store = Store::new(Some(folder.path().into()));
    (folder, store)
}

fn under_way(id: u64) -> Record {
    Record { id, ..recorded(&far_corner(), &[Move::Open(at(3, 3))]) }
}

fn flag(x: u16, from: usize) -> Update {
    let events = recorded(&far_corner(), &[Move::Mark(at(x, 0), Mark::Flag)]).events;
    Update::Events { from, events, clock_ms: 5, assisted: false }
}

fn update(keeper: &mut Keeper, store: &Store, updates: impl Into<Vec<Update>>) {
    block_on(keeper.update(store, updates.into())).unwrap();
}

/// As a window loads it, mending what it can.
pub fn history_of(store: &Store) -> (History, Vec<Trouble>) {
    let (mut history, mut troubles) = (History::default(), Vec::new());
    history.extend(block_on(history::Follower::default().all(store, &mut troubles)));
    (history, troubles)
}

fn only_file(folder: &Path) -> std::path::PathBuf {
    let mut files: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(files.len(), 1);
    files.remove(0)
}

#[test]
fn a_kill_at_any_byte_of_an_append_costs_that_move_at_most() {
    let (folder, store) = profile();
    let mut keeper = Keeper::default();
    update(&mut keeper, &store, [Update::Whole(under_way(1)), flag(0, 1)]);
    let path = only_file(&folder.path().join("playing"));
    let before = fs::read(&path).unwrap();
    update(&mut keeper, &store, [flag(1, 2)]);
    let after = fs::read(&path).unwrap();
    assert!(after.starts_with(&before));
    for length in before.len()..=after.len() {
        fs::write(&path, &after[..length]).unwrap();
        let stored = block_on(store.load());
        assert_eq!(
            (stored.games[0].events.len(), stored.troubles.len()),
            (2 + usize::from(length == after.len()), 0)
        );
    }
}

#[test]
fn two_windows_keep_their_own_games_and_share_the_history() {
    let (_folder, store) = profile();
    let (mut first, mut second) = (Keeper::default(), Keeper::default());
    update(&mut first, &store, [Update::Whole(under_way(1))]);
    update(&mut second, &store, [Update::Forget(1), Update::Whole(under_way(2))]);
    update(&mut first, &store, [flag(0, 1), Update::Finished(finished(3, true, 5))]);
    update(&mut second, &store, [flag(1, 1), flag(2, 2), Update::Finished(finished(4, false, 5))]);
    let mut games: Vec<_> =
        block_on(store.load()).games.iter().map(|game| (game.id, game.events.len())).collect();
    games.sort_unstable();
    assert_eq!(games, [(1, 2), (2, 3)]);
    assert_eq!(history_of(&store).0.games().len(), 2);
}

#[test]
fn a_finished_game_waits_until_it_can_be_stored() {
    let (folder, store) = profile();
    let (mut keeper, game) = (Keeper::default(), finished(1, true, 5));
    fs::write(folder.path().join("replays"), "in the way").unwrap();
    let updates = vec![
        Update::Whole(game.clone()),
        Update::Finished(game),
        Update::Forget(1),
        Update::Whole(under_way(2)),
    ];
    assert!(block_on(keeper.update(&store, updates)).is_err());
    assert_eq!(block_on(store.load()).games.len(), 2, "its journal stays, in case of a kill");
    fs::remove_file(folder.path().join("replays")).unwrap();
    update(&mut keeper, &store, [flag(0, 1)]);
    assert_eq!((history_of(&store).0.games().len(), block_on(store.load()).games.len()), (1, 1));
}

#[test]
fn damaged_files_are_kept_aside_and_newer_ones_left_alone() {
    let (folder, store) = profile();
    let path = |name: &str| folder.path().join(name);
    update(
        &mut Keeper::default(),
        &store,
        [1, 2].map(|id| Update::Finished(finished(id, true, 5))),
    );
    let table = fs::read(path("history.jsonl")).unwrap();
    fs::write(path("history.jsonl"), &table[..table.len() - 9]).unwrap();
    fs::create_dir(path("playing")).unwrap();
    fs::write(path("playing/1-0a.msgame"), "{\"version\":1,\"id\"\n").unwrap();
    fs::write(path("playing/2-0b.msgame"), "{\"version\":3}\n").unwrap();

    let troubles = block_on(store.load()).troubles;
    assert!(matches!(troubles[..], [Trouble::Newer(_), Trouble::Damaged { .. }]), "{troubles:?}");
    assert!(path("damaged/1-playing-1-0a.msgame").exists() && path("playing/2-0b.msgame").exists());
    let (history, troubles) = history_of(&store);
    assert!(history.games().len() == 2 && matches!(troubles[..], [Trouble::Damaged { .. }]));
    assert!(history_of(&store).1.is_empty());

    fs::write(path("history.jsonl"), "{\"version\":3}").unwrap();
    update(&mut Keeper::default(), &store, [Update::Finished(finished(3, true, 5))]);
    assert_eq!(history_of(&store).0.games().len(), 3);
    assert_eq!(fs::read_to_string(path("history.jsonl")).unwrap(), "{\"version\":3}");
}

pub fn import(store: &Store, path: &Path) -> (usize, Option<FileError>) {
    let done = block_on(history::import(store, Source::open(path).unwrap(), async |_, _| {}));
    (done.added, done.fault)
}

/// Returns how many stored files were missing or damaged.
pub fn export(store: &Store, path: &Path) -> Result<usize, FileError> {
    block_on(history::export(store, &[], Sink::create(path).unwrap(), async |_, _| {}))
        .map(|faults| faults.len())
}

fn with_three_games() -> (TempDir, Store) {
    let (folder, store) = profile();
    update(
        &mut Keeper::default(),
        &store,
        [1, 2, 3].map(|id| Update::Finished(finished(id, id > 1, 5))),
    );
    (folder, store)
}

#[test]
fn a_history_moves_to_another_profile_whole_and_without_doubles() {
    let ((_old_folder, old), (folder, new)) = (with_three_games(), profile());
    let [whole, cut, edited] = ["whole", "cut", "edited"].map(|name| folder.path().join(name));
    assert_eq!(export(&old, &whole), Ok(0));
    let text = fs::read_to_string(&whole).unwrap();
    fs::write(&cut, &text[..text.len() - 30]).unwrap();
    let in_notepad = format!("\u{feff}{}", text.replace('\n', "\r\n\r\n"));
    fs::write(&edited, in_notepad.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
        .unwrap();

    assert_eq!(import(&new, &cut), (2, Some(FileError::Cut)));
    assert_eq!([import(&new, &edited), import(&new, &whole)], [(1, None), (0, None)]);
    assert_eq!(history_of(&new).0, history_of(&old).0);
}

#[test]
fn a_lost_replay_costs_no_result_and_no_backup() {
    let ((folder, old), (_new_folder, new)) = (with_three_games(), profile());
    let path = |name: &str| folder.path().join(name);
    assert_eq!(export(&old, &path("backup")), Ok(0));
    assert_eq!(export(&new, &path("backup")), Err(FileError::NoGames));
    fs::remove_file(path("replays/0000000000000001.msgame")).unwrap();
    fs::write(path("replays/0000000000000002.msgame"), "{\"version\":2,\"id\":2").unwrap();
    assert_eq!(export(&old, &path("backup")), Err(FileError::Incomplete(2)));

    assert_eq!(export(&old, &path("second")), Ok(2));
    assert_eq!(import(&new, &path("second")), (3, None));
    assert_eq!(history_of(&new).0, history_of(&old).0);
    assert_eq!(import(&old, &path("backup")), (0, None));
    assert_eq!(export(&old, &path("backup")), Ok(0));
}

#[test]
fn one_replay_that_cannot_be_read_costs_no_other_game() {
    let (folder, store) = with_three_games();
    let path = |name: &str| folder.path().join(name);
    fs::remove_file(path("replays/0000000000000001.msgame")).unwrap();
    for id in [1, 4] {
        fs::create_dir(path(&format!("replays/{id:016x}.msgame"))).unwrap();
    }
    let (history, troubles) = history_of(&store);
    assert!(history.games().len() == 3 && matches!(troubles[..], [Trouble::Unavailable(_)]));
    assert_eq!(export(&store, &path("backup")), Ok(2));
}

#[test]
fn a_finished_journal_mends_its_cut_replay() {
    let (folder, store) = with_three_games();
    fs::write(folder.path().join("replays/0000000000000003.msgame"), "{").unwrap();
    update(&mut Keeper::default(), &store, [Update::Finished(finished(3, true, 5))]);
    assert_eq!(block_on(history::replay(&store, 3)).unwrap(), Some(finished(3, true, 5)));
}
