//! Stored games and the history: nothing is lost, whatever happens to the files.

use std::{fs, path::Path};

use minesweeper::{
    formats::FileError,
    record::{Record, history::History},
    rules::{Mark, Move},
    storage::{
        Sink, Source, StorageError, Store,
        autosave::{Autosave, SaveRequest},
        history,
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

fn flag(x: u16, from: usize) -> SaveRequest {
    let events = recorded(&far_corner(), &[Move::Mark(at(x, 0), Mark::Flag)]).events;
    SaveRequest::Events { from, events, clock_ms: 5, assisted: false }
}

fn save(autosave: &mut Autosave, store: &Store, requests: impl Into<Vec<SaveRequest>>) {
    block_on(autosave.save(store, requests.into())).unwrap();
}

/// As a window loads it, mending what it can.
pub fn history_of(store: &Store) -> (History, Vec<StorageError>) {
    let (mut history, mut errors) = (History::default(), Vec::new());
    history.extend(block_on(history::Follower::default().all(store, &mut errors)));
    (history, errors)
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
    let mut autosave = Autosave::default();
    save(&mut autosave, &store, [SaveRequest::Whole(under_way(1)), flag(0, 1)]);
    let path = only_file(&folder.path().join("playing"));
    let before = fs::read(&path).unwrap();
    save(&mut autosave, &store, [flag(1, 2)]);
    let after = fs::read(&path).unwrap();
    assert!(after.starts_with(&before));
    for length in before.len()..=after.len() {
        fs::write(&path, &after[..length]).unwrap();
        let stored = block_on(store.load());
        assert_eq!(
            (stored.games[0].events.len(), stored.errors.len()),
            (2 + usize::from(length == after.len()), 0)
        );
    }
}

#[test]
fn two_windows_keep_their_own_games_and_share_the_history() {
    let (_folder, store) = profile();
    let (mut first, mut second) = (Autosave::default(), Autosave::default());
    save(&mut first, &store, [SaveRequest::Whole(under_way(1))]);
    save(&mut second, &store, [SaveRequest::Forget(1), SaveRequest::Whole(under_way(2))]);
    save(&mut first, &store, [flag(0, 1), SaveRequest::Finished(finished(3, true, 5))]);
    save(
        &mut second,
        &store,
        [flag(1, 1), flag(2, 2), SaveRequest::Finished(finished(4, false, 5))],
    );
    let mut games: Vec<_> =
        block_on(store.load()).games.iter().map(|game| (game.id, game.events.len())).collect();
    games.sort_unstable();
    assert_eq!(games, [(1, 2), (2, 3)]);
    assert_eq!(history_of(&store).0.games().len(), 2);
}

#[test]
fn a_finished_game_waits_until_it_can_be_stored() {
    let (folder, store) = profile();
    let (mut autosave, game) = (Autosave::default(), finished(1, true, 5));
    fs::write(folder.path().join("replays"), "in the way").unwrap();
    let requests = vec![
        SaveRequest::Whole(game.clone()),
        SaveRequest::Finished(game),
        SaveRequest::Forget(1),
        SaveRequest::Whole(under_way(2)),
    ];
    assert!(block_on(autosave.save(&store, requests)).is_err());
    assert_eq!(block_on(store.load()).games.len(), 2, "its journal stays, in case of a kill");
    fs::remove_file(folder.path().join("replays")).unwrap();
    save(&mut autosave, &store, [flag(0, 1)]);
    assert_eq!((history_of(&store).0.games().len(), block_on(store.load()).games.len()), (1, 1));
}

#[test]
fn damaged_files_are_kept_aside_and_newer_ones_left_alone() {
    let (folder, store) = profile();
    let path = |name: &str| folder.path().join(name);
    save(
        &mut Autosave::default(),
        &store,
        [1, 2].map(|id| SaveRequest::Finished(finished(id, true, 5))),
    );
    let table = fs::read(path("history.jsonl")).unwrap();
    fs::write(path("history.jsonl"), &table[..table.len() - 9]).unwrap();
    fs::create_dir(path("playing")).unwrap();
    fs::write(path("playing/1-0a.msgame"), "{\"version\":1,\"id\"\n").unwrap();
    fs::write(path("playing/2-0b.msgame"), "{\"version\":99}\n").unwrap();

    let errors = block_on(store.load()).errors;
    assert!(
        matches!(errors[..], [StorageError::Newer(_), StorageError::Damaged { .. }]),
        "{errors:?}"
    );
    assert!(path("damaged/1-playing-1-0a.msgame").exists() && path("playing/2-0b.msgame").exists());
    let (history, errors) = history_of(&store);
    assert!(history.games().len() == 2 && matches!(errors[..], [StorageError::Damaged { .. }]));
    assert!(history_of(&store).1.is_empty());

    fs::write(path("history.jsonl"), "{\"version\":99}").unwrap();
    save(&mut Autosave::default(), &store, [SaveRequest::Finished(finished(3, true, 5))]);
    assert_eq!(history_of(&store).0.games().len(), 3);
    assert_eq!(fs::read_to_string(path("history.jsonl")).unwrap(), "{\"version\":99}");
}

pub fn import(store: &Store, path: &Path) -> (usize, Option<FileError>) {
    let done = block_on(history::import(store, Source::open(path).unwrap(), async |_, _| {}));
    (done.added, done.fault)
}

/// Returns how many stored files were missing or damaged.
pub fn export(store: &Store, path: &Path) -> Result<usize, FileError> {
    block_on(history::export(
        store,
        &Default::default(),
        Sink::create(path).unwrap(),
        async |_, _| {},
    ))
    .map(|faults| faults.len())
}

fn with_three_games() -> (TempDir, Store) {
    let (folder, store) = profile();
    save(
        &mut Autosave::default(),
        &store,
        [1, 2, 3].map(|id| SaveRequest::Finished(finished(id, id > 1, 5))),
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
    assert_eq!(export(&old, &path("backup")), Err(FileError::WouldLose(2)));

    assert_eq!(export(&old, &path("second")), Ok(2));
    assert_eq!(import(&new, &path("second")), (3, None));
    assert_eq!(history_of(&new).0, history_of(&old).0);
    assert_eq!(import(&old, &path("backup")), (0, None));
    assert_eq!(export(&old, &path("backup")), Ok(0));
}

#[test]
fn a_backup_is_replaced_just_when_nothing_is_lost_with_it() {
    let ((folder, old), (_new_folder, new)) = (with_three_games(), profile());
    let backup = folder.path().join("backup");
    fs::remove_file(folder.path().join("replays/0000000000000001.msgame")).unwrap();
    assert_eq!([export(&old, &backup), export(&old, &backup)], [Ok(1), Ok(1)]);

    let before = fs::read(&backup).unwrap();
    save(&mut Autosave::default(), &new, [SaveRequest::Finished(finished(9, true, 5))]);
    assert_eq!(export(&new, &backup), Err(FileError::WouldLose(3)));
    assert_eq!(fs::read(&backup).unwrap(), before);
    assert_eq!((import(&new, &backup), export(&new, &backup)), ((3, None), Ok(1)));
}

#[test]
fn a_newer_release_s_backup_is_not_replaced() {
    let (folder, store) = with_three_games();
    let (backup, newer) = (folder.path().join("backup"), "{\"version\":99}\n{\"version\":9}");
    fs::write(&backup, newer).unwrap();
    assert_eq!(export(&store, &backup), Err(FileError::Newer));
    assert_eq!(fs::read_to_string(backup).unwrap(), newer);
}

#[test]
fn an_import_does_not_count_a_result_that_a_newer_table_cannot_take() {
    let ((folder, old), (new_folder, new)) = (with_three_games(), profile());
    let backup = folder.path().join("backup");
    fs::remove_file(folder.path().join("replays/0000000000000001.msgame")).unwrap();
    export(&old, &backup).unwrap();
    fs::write(new_folder.path().join("history.jsonl"), r#"{"version":99}"#).unwrap();
    let (added, fault) = import(&new, &backup);
    assert_eq!((added, history_of(&new).0.games().len()), (2, 2));
    assert!(fault.unwrap().to_string().contains("newer version"));
}

#[test]
fn one_replay_that_cannot_be_read_costs_no_other_game() {
    let (folder, store) = with_three_games();
    let path = |name: &str| folder.path().join(name);
    fs::remove_file(path("replays/0000000000000001.msgame")).unwrap();
    for id in [1, 4] {
        fs::create_dir(path(&format!("replays/{id:016x}.msgame"))).unwrap();
    }
    let (history, errors) = history_of(&store);
    assert!(history.games().len() == 3 && matches!(errors[..], [StorageError::Unavailable(_)]));
    assert_eq!(export(&store, &path("backup")), Ok(2));
}

#[test]
fn a_finished_journal_mends_its_cut_replay() {
    let (folder, store) = with_three_games();
    fs::write(folder.path().join("replays/0000000000000003.msgame"), "{").unwrap();
    save(&mut Autosave::default(), &store, [SaveRequest::Finished(finished(3, true, 5))]);
    assert_eq!(block_on(history::replay(&store, 3)).unwrap(), Some(finished(3, true, 5)));
}

#[test]
fn a_deletion_lasts_goes_into_a_backup_and_is_undone_by_an_older_one() {
    let ((folder, store), (_other_folder, other)) = (profile(), profile());
    let (path, mut autosave) = (|name| folder.path().join(name), Autosave::default());
    save(&mut autosave, &store, [1, 2].map(|id| SaveRequest::Finished(finished(id, true, 5))));
    export(&store, &path("older")).unwrap();
    let deleted = history_of(&store).0.games()[0].deleted(0);
    save(&mut autosave, &store, [SaveRequest::Revised(deleted)]);

    let replays_after = |days: i64| {
        let mut follower = history::Follower::default();
        block_on(follower.all(&store, &mut Vec::new()));
        block_on(follower.remove_deleted(&store, days * 24 * 3600 * 1000)).unwrap();
        fs::read_dir(path("replays")).unwrap().count()
    };
    assert_eq!([6, 8].map(replays_after), [2, 1]);
    assert_eq!(export(&store, &path("newer")), Ok(0));
    assert_eq!(import(&other, &path("newer")), (1, None));
    assert_eq!(
        (history_of(&other).0.games().len(), history_of(&other).0),
        (1, history_of(&store).0)
    );

    assert_eq!(
        [import(&store, &path("older")), import(&store, &path("newer"))],
        [(1, None), (0, None)]
    );
    assert_eq!((history_of(&store).0.games().len(), replays_after(9)), (2, 2));
}

#[test]
fn a_window_finds_a_game_that_another_has_stored_but_failed_to_list() {
    let ((_folder, store), mut follower) = (profile(), history::Follower::default());
    save(&mut Autosave::default(), &store, [SaveRequest::Finished(finished(1, true, 5))]);
    block_on(follower.all(&store, &mut Vec::new()));
    block_on(history::add_replay(&store, &finished(2, true, 5))).unwrap();
    let news = block_on(follower.news_and_unlisted(&store, &mut Vec::new()));
    assert!(news.iter().any(|game| game.id == 2));
}
