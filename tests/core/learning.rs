//! The player's learning and mistakes: their rules, their files and their way into a backup.

use std::fs;

use minesweeper::{
    formats::FileError,
    record::{
        drill::{Drill, unproved},
        learning::{Attempt, Entry, Learning},
        review::{self, Mistake, MistakeId},
    },
    rules::{Ending, Mark, Move},
    solver::proof::Pattern,
    storage::{
        StorageError, Store,
        autosave::{Autosave, SaveRequest},
        learning,
    },
    support::work::finish,
};
use pollster::block_on;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    storage::{export, import, profile},
    support::{at, game_with, played, recorded},
};

fn attempt(at: i64, pattern: Pattern, right: bool, ms: u32) -> Entry {
    Entry::Drill(Attempt { at, pattern, seed: u64::MAX, right, ms })
}

fn learn(store: &Store, entries: &[Entry]) -> Autosave {
    let (mut autosave, requests) =
        (Autosave::default(), entries.iter().map(|&it| SaveRequest::Learned(it)));
    block_on(autosave.save(store, requests.collect())).ok();
    autosave
}

fn stored(store: &Store) -> Vec<Entry> {
    block_on(learning::read(store)).unwrap().0.entries().collect()
}

#[test]
fn a_skill_is_the_latest_twenty_drills_of_its_pattern() {
    let early_misses = (0..30).map(|at| attempt(at, Pattern::OneTwo, false, 100));
    let lately = (30..45).map(|at| attempt(at, Pattern::OneTwo, true, 1000 * (at as u32 - 29)));
    let learning: Learning =
        lately.chain(early_misses).chain([attempt(50, Pattern::Chain, false, 5)]).collect();
    let (skill, other) = (learning.skill(Pattern::OneTwo), learning.skill(Pattern::Chain));
    assert_eq!((skill.right(), skill.tries, skill.usual_ms()), (15, 20, Some(8000)));
    assert_eq!((other.right(), other.tries, other.usual_ms()), (0, 1, None));
}

#[test]
fn a_mixed_drill_favours_the_missed_and_the_slow_and_leaves_none_out() {
    let drills = Pattern::ALL.into_iter().flat_map(|pattern| {
        let ms = if pattern == Pattern::Count { 60_000 } else { 2000 };
        (0..20).map(move |at| attempt(at, pattern, pattern != Pattern::Reduced, ms))
    });
    let (learning, mut rng) = (drills.collect::<Learning>(), Xoshiro256PlusPlus::seed_from_u64(1));
    let picks: Vec<_> = (0..1000).map(|_| learning.pick(&mut rng)).collect();
    let count = |pattern| picks.iter().filter(|&&pick| pick == pattern).count();
    assert!(
        count(Pattern::Reduced) > count(Pattern::Count)
            && count(Pattern::Count) > 5 * count(Pattern::OneOne)
    );
    assert!(Pattern::ALL.into_iter().all(|pattern| count(pattern) > 0));
}

#[test]
fn learning_travels_in_a_backup_and_merges_without_doubling() {
    let ((folder, first), (_folder, second)) = (profile(), profile());
    let entries = [
        attempt(1, Pattern::OneOne, true, 900),
        Entry::Solved(MistakeId { deal: u64::MAX, opened: 3, cell: [1, 2] }),
        Entry::TutorialOpened,
    ];
    learn(&first, &entries[..2]);
    learn(&second, &entries[1..]);
    let backup = folder.path().join("backup");
    assert_eq!(export(&first, &backup), Ok(0));
    for _ in 0..2 {
        assert_eq!((import(&second, &backup), stored(&second)), ((0, None), entries.to_vec()));
    }

    let text = fs::read_to_string(&backup).unwrap();
    fs::write(&backup, text.trim_end().rsplit_once('\n').unwrap().0).unwrap();
    assert_eq!(import(&profile().1, &backup), (0, Some(FileError::Cut)));
}

#[test]
fn a_damaged_line_costs_no_other_and_a_newer_file_is_left_alone() {
    let (folder, store) = profile();
    let path = folder.path().join("learning.jsonl");
    learn(&store, &[Entry::TutorialOpened]);
    fs::write(&path, fs::read_to_string(&path).unwrap() + "\n{\"version\":1,\"ki").unwrap();
    learn(&store, &[Entry::NextStepSuggested]);
    let mut errors = Vec::new();
    assert_eq!(block_on(learning::load(&store, &mut errors)).entries().len(), 2);
    assert!(matches!(errors[..], [StorageError::Damaged { .. }]));
    assert_eq!(block_on(learning::read(&store)).unwrap().1, None);

    let newer = r#"{"version":2,"kind":"exam"}"#;
    fs::write(&path, newer).unwrap();
    assert_eq!(
        learn(&store, &[Entry::TutorialOpened]).unstored_learning(),
        [Entry::TutorialOpened]
    );
    block_on(learning::load(&store, &mut errors));
    assert!(
        matches!(errors[1..], [StorageError::Newer(_)])
            && fs::read_to_string(&path).unwrap() == newer
    );
}

#[test]
fn what_a_full_disk_refuses_is_stored_with_the_next_save() {
    let (_folder, store) = profile();
    let mut autosave = learn(&store.clone().limited_by(|_| 0), &[Entry::TutorialOpened]);
    assert_eq!(stored(&store), []);
    block_on(autosave.save(&store, Vec::new())).unwrap();
    assert_eq!(stored(&store), [Entry::TutorialOpened]);
}

#[test]
fn a_lucky_move_is_unproved_and_a_forced_guess_is_no_mistake() {
    let (open, flag) = (|x| Move::Open(at(x, 0)), |x| Move::Mark(at(x, 0), Mark::Flag));
    let row = game_with(4, 1, &[(0, 0)], Ending::Classic);
    let game = played(row.clone(), &[open(1)]);
    let percent = |action| unproved(&game, action).map(|judgement| judgement.percent);
    assert_eq!(
        [open(2), flag(0), flag(3), open(3), open(1)].map(percent),
        [Some(50), Some(50), Some(0), None, None]
    );

    let mistakes = |game, moves: &[Move]| {
        finish(async |work| review::mistakes(&recorded(game, moves), work).await)
    };
    let by_count = |event, x| Mistake {
        id: MistakeId { deal: 0, opened: 1, cell: [x, 0] },
        event,
        pattern: Pattern::Count,
    };
    assert_eq!(mistakes(&row, &[open(1), flag(3), open(2)]), [by_count(1, 3), by_count(2, 2)]);
    assert_eq!(
        mistakes(&game_with(3, 1, &[(0, 0)], Ending::Classic), &[open(1), flag(2), open(0)]),
        []
    );

    let record = recorded(&row, &[open(1), open(2)]);
    let drill = finish(async |work| Drill::of_mistake(&record, 1, work).await).unwrap();
    assert_eq!(drill.record.game(), game);
    assert!(!drill.is_solved(&game) && drill.is_solved(&played(game, &[open(3)])));
}
