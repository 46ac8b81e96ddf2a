//! The Learn page: its pictures, its drills and the player's own mistakes.

use std::fs;

use bevy::{input::keyboard::Key, prelude::*};
use minesweeper::{
    app::{
        board::Look,
        core::{Clock, GameState, Screen},
        features::learn::{ActiveDrill, Mistakes, diagram_rows},
        game::{PauseGame, Session},
        persistence::{GameHistory, LearningProgress},
    },
    formats::journal,
    rules::{Cell, Ending, Size},
    solver::{Analysis, Fact, proof::Pattern},
    support::work::finish,
};

use crate::{
    harness::Harness,
    keeping::deep_in_a_game,
    oracle,
    platform::Shared,
    proofs::REDUCED_PAIR,
    support::{at, game_with, random_record},
};

impl Harness {
    fn analysis(&self) -> Analysis {
        finish(async |work| Analysis::of(&self.game().view(), work).await).unwrap()
    }

    /// Makes a move that can be proved.
    pub fn answer(&mut self) -> &mut Self {
        let analysis = self.analysis();
        let mine = analysis.certain(Fact::Mine).find(|&cell| !self.game().view().is_flagged(cell));
        let safe = analysis.certain(Fact::Safe).next();
        if let Some(safe) = safe { self.open(safe) } else { self.flag(mine.unwrap()) }
    }

    /// A safe cell that cannot be proved so.
    pub fn lucky_cell(&self) -> Cell {
        let analysis = self.analysis();
        self.safe_cells().into_iter().find(|&cell| analysis.fact(cell).is_none()).unwrap()
    }

    fn skill(&self, pattern: Pattern) -> (u32, u32) {
        let skill = self.get::<LearningProgress>().skill(pattern);
        (skill.right(), skill.tries)
    }

    fn drill(&mut self, name: &str) -> &mut Self {
        self.show("Learn").press(name).press("Practise it")
    }
}

#[test]
fn each_picture_s_numbers_prove_its_signs() {
    for pattern in Pattern::ALL {
        let rows = diagram_rows(pattern);
        let size = Size::new(rows[0].len() as u16, rows.len() as u16);
        let symbol =
            |cell: Cell| char::from(rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)]);
        let covered: Vec<_> = size.cells().filter(|&cell| "HFxs".contains(symbol(cell))).collect();
        let rule = |at| {
            let around = size.neighbors(at).filter(|cell| covered.contains(cell));
            match symbol(at) {
                'F' => Some((vec![at], 1)),
                digit => Some((around.collect(), digit.to_digit(10)? as usize)),
            }
        };
        let mut rules: Vec<_> = size.cells().filter_map(rule).collect();
        rules.extend((pattern == Pattern::Count).then(|| (covered.clone(), 1)));
        let mut ways = 0;
        oracle::each_way(&covered, &rules, &mut |mines| {
            ways += 1;
            let is_wrong =
                |(&cell, &is_mine): (&Cell, &bool)| symbol(cell) == if is_mine { 's' } else { 'x' };
            assert!(!covered.iter().zip(mines).any(is_wrong), "{pattern:?}");
        });
        assert!(ways > 0, "{pattern:?}");
    }
}

#[test]
fn drills_go_on_for_ever_and_the_page_shows_accuracy_and_speed() {
    let mut game = Harness::new("");
    let first = game.drill("1-2-1").game().clone();
    game.wait(2.5).answer().assert_shows("Right, in 2.5 seconds.");
    assert_ne!(game.wait(9.0).key(Key::Space).game(), &first);

    let (second, lucky) = (game.game().clone(), game.lucky_cell());
    assert!(game.open(lucky).said().contains("A guess is wrong here, even a lucky one."));
    assert_eq!(game.game(), &second);
    assert!(game.keys("tt").said().contains("The 1-2-1 pattern."), "{}", game.said());
    game.press("Answer")
        .press("Next drill")
        .keys("g")
        .keys("t")
        .assert_shows("That is it, but only an unaided first try counts.");
    game.press("Close").press("Back").assert_shows("1 of 3 right · 2.5 s");
    assert_eq!(game.relaunch("").skill(Pattern::OneTwoOne), (1, 3));
}

#[test]
fn only_a_drill_s_first_answer_counts_and_a_given_flag_is_none() {
    let mut game = Harness::new("");
    let view = game.drill("Reduced").game().view();
    let flag = view.board.size().cells().find(|&cell| view.is_flagged(cell)).unwrap();
    assert_eq!(game.flag(flag).flag(flag).skill(Pattern::Reduced), (0, 0));
    let lucky = game.lucky_cell();
    game.flag(lucky).open(lucky).key(Key::Escape).answer();
    assert_eq!(game.skill(Pattern::Reduced), (0, 1));
    game.key(Key::F2).keys("o").answer();
    assert_eq!(game.skill(Pattern::Reduced), (0, 2), "the odds are help");
}

#[test]
fn a_double_space_for_the_next_drill_does_not_answer_it() {
    let mut game = Harness::new("");
    game.drill("1-2");
    for drills in 1..=8 {
        game.wait(1.0).answer().keys("wd").key(Key::Space).wait(0.13).key(Key::Space);
        assert_eq!(game.skill(Pattern::OneTwo), (drills, drills));
    }
}

#[test]
fn a_drill_s_clock_waits_behind_a_page_and_while_the_player_is_away() {
    let mut game = Harness::new("");
    game.drill("1-1").wait(1.0).press("Menu").wait(5.0).leave_pages();
    let since = game.get::<Clock>().now();
    assert_eq!(game.trigger(PauseGame { since }).wait(500.0).state(), GameState::Paused);
    game.press("Resume").wait(1.0).answer().assert_shows("Right, in 2.0 seconds.");
}

#[test]
fn drills_touch_neither_the_game_in_progress_nor_the_statistics() {
    let mut game = deep_in_a_game();
    let own = game.get::<Session>().record().game();
    game.show("Learn").press("Mixed drill");
    let mut patterns = Vec::new();
    for _ in 0..8 {
        patterns.push(game.get::<ActiveDrill>().drill.pattern);
        game.keys("g").keys("t").keys("u").press("New game");
    }
    patterns.dedup();
    assert!(patterns.len() > 3 && !game.get::<Session>().record().assisted);
    let mut game = game.relaunch("");
    assert_eq!((game.game(), game.get::<GameHistory>().games().len()), (&own, 0));
    assert_eq!(game.key(Key::F2).game().size(), own.size());
}

#[test]
fn two_windows_share_their_drills() {
    let mut first = Harness::new("");
    let mut second = first.second_window("");
    first.drill("1-1").wait(1.0).answer().sync();
    second.drill("1-1").wait(3.0).answer().sync();
    for game in [&mut first, &mut second] {
        game.press("Close").press("Back").sync().assert_shows("2 of 2 right · 2.0 s");
    }
}

#[test]
fn a_hint_links_to_its_pattern_and_is_still_there_afterwards() {
    let mut game = Harness::new("");
    game.receive(Shared::Text(REDUCED_PAIR.into())).keys("g").press("Learn: Reduced");
    assert!(game.screen() == Screen::Pattern && game.shows("Reduced"));
    game.press("Back").assert_shows("So the red ▩ cell is a mine.");
}

/// Two games, each won by a needless guess where the count of mines showed a safe cell.
fn with_two_mistakes() -> Harness {
    let mut game = Harness::new("");
    for width in [4, 5] {
        game.start(game_with(width, 1, &[(0, 0)], Ending::Classic));
        game.open(at(1, 0)).open(at(2, 0)).wait(1.0);
    }
    game
}

#[test]
fn a_mistake_comes_back_until_it_is_solved_without_help() {
    let mut game = with_two_mistakes();
    game.show("Learn").sync().press("Your mistakes").assert_shows("2 to solve");
    assert!(game.shows("Mine count") && !game.shows("Chain"));
    assert_eq!(
        (game.press("Mine count").game().size().width, game.look(at(2, 0))),
        (5, Look::Covered)
    );
    game.open(at(2, 0))
        .keys("g")
        .press("Done")
        .open(at(3, 0))
        .assert_shows("Mine count · It will come again");
    assert_eq!(game.press("Next").game().size().width, 4);
    game.open(at(3, 0)).assert_shows("Mine count · Solved for good");
    game.press("Next").keys("g").keys("t").assert_shows("Mine count · It will come again");
    assert_eq!(game.press("Next").screen(), Screen::Mistakes, "and not at once");

    let mut game = game.relaunch("");
    game.show("Learn").sync().press("Your mistakes").assert_shows("1 to solve");
    game.press("Try them again").open(at(4, 0)).press("Next").assert_shows("None to solve");
    assert_eq!((game.screen(), game.get::<GameHistory>().games().len()), (Screen::Mistakes, 2));
}

#[test]
fn a_key_too_many_after_the_last_mistake_leaves_the_game_that_waits() {
    let mut game = with_two_mistakes();
    let own = game.keys("2").open(at(5, 5)).game().clone();
    game.show("Learn").sync().press("Your mistakes").press("Try them again");
    game.open(at(3, 0)).key(Key::F2).open(at(3, 0)).key(Key::F2).assert_shows("None to solve");
    assert_eq!(game.key(Key::F2).key(Key::F3).leave_pages().game(), &own);
}

#[test]
fn a_mistake_that_undo_and_redo_repeat_is_one() {
    let mut game = Harness::playing(game_with(4, 1, &[(0, 0)], Ending::Classic));
    game.open(at(1, 0)).open(at(0, 0)).keys("u").point(Vec2::ZERO).wait(1.0).keys("y");
    assert_eq!(game.sync().get::<GameHistory>().games().len(), 2);
    game.show("Learn").sync().press("Your mistakes").assert_shows("1 to solve");
    game.press("Try them again").open(at(3, 0)).press("Next").assert_shows("None to solve");
}

#[test]
fn in_a_mistake_a_hint_is_for_what_was_missed_and_not_for_the_easiest_step() {
    let mut game = Harness::new("");
    // The 1-1 on the left shows that its third cell is safe, and a lone 1 on the right a mine.
    game.receive(Shared::Text("8x3x3\nHmHHHH1m\n111Hm111\n00011100".into())).flag(at(2, 0)).lose();
    game.show("Learn").sync().press("Your mistakes").press("Try them again");
    game.flag(at(7, 0)).assert_shows("Not yet what you missed. Go on.");
    game.flag(at(7, 0)).keys("g").keys("t");
    assert!(
        game.shows("That is it, but only an unaided first try counts.")
            && game.game().is_open(at(2, 0))
    );
}

#[test]
fn a_backup_carries_drills_and_solved_mistakes_to_another_device() {
    let mut game = with_two_mistakes();
    game.drill("1-1").answer().press("Close").press("Back").sync().press("Your mistakes");
    game.press("Try them again").open(at(3, 0)).key(Key::Escape).leave_pages();
    let mut other = Harness::new("");
    other.receive(game.ask("Save a backup"));
    other.assert_shows("Games added to the history: 2. Learning progress was added too.");
    other.show("Learn").sync().assert_shows("1 to solve");
    assert_eq!(other.skill(Pattern::OneOne), (1, 1));
}

#[test]
fn a_mistake_whose_replay_has_gone_is_passed_over() {
    let mut game = with_two_mistakes();
    let latest = game.show("Learn").sync().get::<GameHistory>().games()[1].id;
    fs::remove_file(game.folder().join(format!("replays/{latest:016x}.msgame"))).unwrap();
    assert_eq!(game.press("Your mistakes").press("Try them again").game().size().width, 4);
}

#[test]
fn a_long_history_is_reviewed_while_the_page_takes_input_and_only_once() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("replays")).unwrap();
    let finished = (0..).map(random_record).filter(|record| record.game().status().is_over());
    for record in finished.take(450) {
        fs::write(
            folder.path().join(format!("replays/{:016x}.msgame", record.id)),
            journal::whole(&record),
        )
        .unwrap();
    }
    let reviewed = || {
        fs::read_to_string(folder.path().join("mistakes.jsonl"))
            .unwrap_or_default()
            .trim()
            .lines()
            .count()
    };
    let mut game = Harness::in_folder(folder.path());
    let learn = game.press("Menu").control("Learn").center();
    assert_eq!(reviewed(), 0, "nothing is done unasked");
    game.point(learn).click(MouseButton::Left).app.update();
    assert!(game.get::<Mistakes>().is_busy());
    game.stroke(Key::Escape).app.update();
    assert!(game.screen() == Screen::Menu && (game.sync(), reviewed()).1 < 450);

    let texts = game.wait(1.0).press("Learn").sync().texts();
    let count = texts.into_iter().find(|text| text.ends_with(" to solve")).unwrap();
    assert_ne!(count, "None to solve");
    Harness::in_folder(folder.path()).show("Learn").sync().assert_shows(&count);
    assert_eq!(reviewed(), 450);
}
