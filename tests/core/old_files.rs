//! The fixtures were written by the game. They must open, unchanged, in every later release.

use std::{fs, path::PathBuf};

use minesweeper::{
    formats::{self, code, journal},
    record::{
        Daily, Record, Source,
        history::{GameSummary, History, Summary},
        learning::Entry,
        review::Mistake,
    },
    rules::{Guesses, Status},
    solver::{Fact, proof::Pattern},
    storage::{Store, history, learning, mistakes},
};
use pollster::block_on;

use crate::{
    storage::{export, history_of, import, profile},
    support::at,
};

fn fixture(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/fixtures", name].iter().collect()
}

/// The history and the game in progress. The summaries must agree with the replays, and with an export.
fn open(version: u32) -> (History, Record) {
    let stored = Store::new(Some(fixture(&format!("data-{version}"))));
    let found = block_on(history::read(&stored)).unwrap();
    let incomplete: Vec<_> = found.incomplete().map(|game| game.id).collect();
    let history::Found { mut history, faults, .. } = found;
    assert_eq!(faults, []);
    history.extend(block_on(history::summarize(&stored, &incomplete)));
    for game in history.games() {
        assert_eq!(
            GameSummary::of(&block_on(history::replay(&stored, game.id)).unwrap().unwrap()),
            Some(*game)
        );
    }
    let (folder, _) = profile();
    let exported_now = folder.path().join("now");
    assert_eq!(export(&stored, &exported_now), Ok(0));
    for exported in [fixture(&format!("history-{version}.mshistory")), exported_now] {
        let (_folder, fresh) = profile();
        assert_eq!(import(&fresh, &exported), (history.games().len(), None));
        // A game that was exported without its replay has only what its release knew.
        let mut imported = history_of(&fresh).0;
        let has_replay =
            |game: &GameSummary| block_on(history::replay(&fresh, game.id)).unwrap().is_some();
        imported.extend(
            history
                .games()
                .iter()
                .copied()
                .filter(|game| !has_replay(game) && imported.has(game.id))
                .collect::<Vec<_>>(),
        );
        assert_eq!(imported, history);
    }
    (history, block_on(stored.load()).games.remove(0))
}

#[test]
fn version_1_of_every_format_opens() {
    let (history, playing) = open(1);
    assert_eq!(history.games().iter().map(|game| game.won).collect::<Vec<_>>(), [true, false]);
    let game = playing.game();
    assert_eq!((game.status(), game.opened(), game.mines_left()), (Status::Playing, 81, 9));
    assert!(playing.assisted && playing.clock_ms > 0);
    let shared = code::read(&fs::read_to_string(fixture("code-1.txt")).unwrap()).unwrap();
    assert_eq!((shared.game().opened(), shared.layout), (81, playing.layout));
}

/// A win, a loss that was undone and won, and a daily board whose replay the export lacks.
#[test]
fn version_2_of_every_format_opens() {
    let (history, playing) = open(2);
    let summary =
        Summary { games: 2, wins: 1, streak: 0, best_streak: 1, times_ms: vec![4000], practice: 1 };
    assert_eq!((history.games().len(), history.summary(history.games()[0].mode)), (4, summary));
    assert_eq!((playing.game().mines_left(), playing.assisted, playing.clock_ms), (39, true, 8000));
}

/// Two won games with a mistake each, one of them solved, and a drill.
#[test]
fn version_3_of_the_backup_and_version_1_of_the_learning_open() {
    let (history, _) = open(3);
    let (stored, (_folder, fresh)) = (Store::new(Some(fixture("data-3"))), profile());
    import(&fresh, &fixture("history-3.mshistory"));
    let (learning, fault) = block_on(learning::read(&stored)).unwrap();
    assert_eq!((&learning, fault), (&block_on(learning::read(&fresh)).unwrap().0, None));
    assert_eq!(learning.skill(Pattern::OneOne).usual_ms(), Some(2000));
    assert!(learning.has(Entry::TutorialOpened) && learning.has(Entry::NextStepSuggested));

    let reviewed = block_on(mistakes::read(&stored)).unwrap();
    let (game, Mistake { id, pattern, .. }) = (reviewed[0].game, reviewed[0].mistakes[0]);
    assert_eq!((reviewed.len(), game, pattern), (2, history.games()[1].id, Pattern::Count));
    assert!(learning.has(Entry::Solved(id)));
}

/// A hard daily won late, a spared guess, a strict loss on a no-guess board, and a game with pencil marks.
#[test]
fn version_4_of_the_backup_and_version_3_of_the_games_open() {
    let (history, playing) = open(4);
    let rules: Vec<_> = history.games().iter().map(|game| (game.mode.guesses, game.won)).collect();
    assert_eq!(rules, [(Guesses::Luck, true), (Guesses::Fair, true), (Guesses::Strict, false)]);
    assert_eq!(history.won_dailies(), [(Daily { day: 20_820, is_hard: true }, false)].into());
    let stored = Store::new(Some(fixture("data-4")));
    let lost = block_on(history::replay(&stored, history.games()[2].id)).unwrap().unwrap();
    assert!(lost.dealt.is_some() && lost.dealt != lost.layout);
    assert_eq!(playing.pencil, [(at(5, 1), Fact::Mine), (at(6, 1), Fact::Safe)].into());
    assert_eq!(playing.covered_again, [at(6, 0)].into());
}

/// A win, a loss that was deleted, and another program's game.
#[test]
fn version_5_of_the_backup_and_version_4_of_the_games_open() {
    let (history, playing) = open(5);
    let games =
        history.with_deleted().map(|game| (game.is_deleted(), game.breakdown.unwrap().zini));
    assert_eq!(games.collect::<Vec<_>>(), [(false, Some(13)), (true, Some(10))]);
    assert_eq!(playing.game().mines_left(), 9);
    let converted =
        journal::read(&fs::read_to_string(fixture("converted-4.msgame")).unwrap()).unwrap();
    assert_eq!(
        converted.source,
        Some(Source { program: "Metasweeper".into(), mode: 11, won: Some(true) })
    );
}

#[test]
fn a_version_1_game_in_progress_shares_the_deal_of_its_earlier_loss() {
    let text = fs::read_to_string(fixture("data-1/replays/aa7de9a22684c685.msgame")).unwrap();
    let undone = journal::read(&text.replace("12285232241176790661", "7")).unwrap();
    let (history, _) = open(1);
    assert_eq!(
        history.games().iter().map(|game| game.deal == undone.deal).collect::<Vec<_>>(),
        [false, true]
    );
    assert_eq!(undone.deal, 7_725_434_277_843_991_380, "histories store this number");
}

#[test]
fn a_version_1_row_loses_the_clicks_that_set_up_its_position() {
    let (folder, store) = profile();
    let won = formats::read_text("4x1x1\nm100").unwrap();
    let line = fs::read_to_string(fixture("data-1/history.jsonl")).unwrap();
    let mut row: serde_json::Value =
        serde_json::from_str(line.trim().lines().next().unwrap()).unwrap();
    (row["id"], row["started"], row["figures"]["ms"]) = (0.into(), 0.into(), 0.into());
    fs::write(folder.path().join("history.jsonl"), row.to_string()).unwrap();
    assert_eq!(history_of(&store).0.games()[0].stats.clicks(), 10);

    block_on(history::add_replay(&store, &won)).unwrap();
    assert_eq!(history_of(&store).0.games()[0].stats.clicks(), 0);
    fs::remove_dir_all(folder.path().join("replays")).unwrap();
    assert_eq!(history_of(&store).0.games()[0].stats.clicks(), 0, "the table has the new row");
}
