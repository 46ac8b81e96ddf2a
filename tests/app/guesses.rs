//! Fair and strict guesses in the window.

use bevy::input::{keyboard::Key, mouse::MouseButton};
use minesweeper::{
    app::{board::Look, core::GameState, persistence::GameHistory},
    rules::{Cell, Game, Guesses, Logic},
    solver::{Analysis, Fact},
    support::work::finish,
};

use crate::{
    harness::Harness, platform::Shared, random_play::assert_components_equal_rules, support::at,
};

const SPARED: &str = "You had to guess, so you were spared.";

fn opened(args: &str, position: &str) -> Harness {
    let mut game = Harness::new(args);
    game.receive(Shared::Text(position.replace(' ', "\n")));
    game
}

fn numbers(game: &Game) -> Vec<(Cell, u8)> {
    game.size().cells().filter_map(|cell| Some((cell, game.number(cell)?))).collect()
}

fn analysis(game: &Harness) -> Analysis {
    finish(async |work| Analysis::of(&game.game().view(), work).await).unwrap()
}

#[test]
fn a_spared_guess_has_a_brief_sign_and_a_lucky_one_has_none() {
    let mut game = opened("--guesses fair", "7x2x3 m1H1mHH HHHHHmH");
    assert!(!game.open(at(6, 0)).shows(SPARED));
    game.keys("uo").aim(at(0, 0)).click(MouseButton::Left).app.update();
    assert!(matches!(game.look(at(0, 0)), Look::Number(_)), "it takes no second frame");
    game.settle().assert_shows(SPARED);
    assert_components_equal_rules(&mut game);
    assert!(!game.wait(3.0).shows(SPARED));
    // The number that undo covered has stayed.
    assert_eq!(game.open(at(6, 0)).look(at(6, 0)), Look::Number(1));
}

#[test]
fn no_number_changes_across_undo_resume_replay_and_sharing() {
    let mut game = Harness::new("--size 8x8 --mines 20 --guesses fair --first-click safe");
    let mut spared = 0;
    game.open(at(0, 0));
    while game.state() == GameState::Playing {
        let (analysis, mines) = (analysis(&game), game.game().layout().unwrap().clone());
        let safe: Vec<_> = analysis.certain(Fact::Safe).collect();
        if !safe.is_empty() {
            safe.into_iter().for_each(|cell| _ = game.open(cell));
            continue;
        }
        let before = numbers(game.game());
        game.open(mines.mines().find(|&mine| analysis.fact(mine).is_none()).unwrap());
        let after = numbers(game.game());
        assert!(after.len() > before.len() && before.iter().all(|it| after.contains(it)));
        assert_components_equal_rules(&mut game);
        spared += 1;
        if game.state() == GameState::Playing {
            assert_eq!(numbers(game.keys("u").game()), before);
            assert_eq!(numbers(game.keys("y").game()), after);
            game = game.relaunch("");
            assert_eq!(numbers(game.keys("p").game()), after);
        }
    }
    assert!(game.state() == GameState::Won && spared > 1, "{spared}");

    let won = numbers(game.game());
    for button in ["Save the replay", "Replay (.evf)", "Position (.mine)", "Copy this position"] {
        let mut other = Harness::new("");
        other.receive(game.ask(button)).key(Key::End);
        assert_eq!(numbers(other.game()), won, "{button}");
    }
    game.key(Key::Escape).keys("v").keys("n");
    assert!(numbers(game.game()).iter().all(|it| won.contains(it)));
    assert_components_equal_rules(&mut game);
}

#[test]
fn after_a_strict_loss_why_shows_the_cell_that_was_safe() {
    let mut game = opened("--guesses strict", "5x1x1 m1HHH");
    game.open(at(2, 0)).assert_shows("You lost: that move had no proof.");
    assert_eq!((game.look(at(0, 0)), game.look(at(2, 0))), (Look::Covered, Look::HitMine));
    game.press("Why?").keys("g").open(at(3, 0));
    assert!(game.game().is_open(at(3, 0)) && game.game().options().guesses == Guesses::Strict);
}

#[test]
fn undo_gives_a_no_guess_board_back_after_a_strict_loss() {
    let mut game = Harness::new("--level intermediate");
    game.press("Difficulty").press("No guessing").press("Any guess loses").leave_pages();
    let dealt = game.open(at(8, 8)).game().clone();
    let analysis = analysis(&game);
    let lucky = game.safe_cells().into_iter().find(|&cell| analysis.fact(cell).is_none());
    assert_eq!(game.open(lucky.unwrap()).state(), GameState::Lost);
    assert_eq!(game.keys("u").game(), &dealt);
    assert_components_equal_rules(&mut game);
    let mode = game.get::<GameHistory>().games()[0].mode;
    assert_eq!((mode.guesses, mode.no_guess), (Guesses::Strict, Some(Logic::Any)));
}

#[test]
fn the_choice_is_kept_and_the_statistics_keep_its_games_apart() {
    let mut game = Harness::new("");
    game.open(at(5, 5)).win().press("Difficulty").press("Fair").assert_shows("From the next game");
    game = game.relaunch("");
    game.assert_shows("Beginner · Fair");
    game.open(at(5, 5)).win().show("Statistics");
    game.assert_shows("First click opens an area\nLast flag decides · Fair guesses");
    assert_eq!(game.get::<GameHistory>().modes().len(), 2);
}

#[test]
fn a_board_that_is_too_large_says_so_before_play() {
    let mut game = Harness::new("--size 101x100 --mines 50");
    game.press("Difficulty").press("Strict").leave_pages();
    game.assert_shows("Fair and Strict need 10000 cells or fewer. This board goes by luck.");
    assert_eq!(game.game().options().guesses, Guesses::Luck);
    assert_eq!(game.keys("1").game().options().guesses, Guesses::Strict);
}

#[test]
fn only_a_no_guess_game_lists_its_patterns() {
    const HEADING: &str = "Patterns that this board needed";
    let mut game = Harness::new("--seed 1");
    assert!(!game.open(at(5, 5)).win().press("Figures of this game").shows(HEADING));
    game.leave_pages().press("Difficulty").press("No guessing").press("Hard").leave_pages();
    game.key(Key::F2).open(at(5, 5)).win().press("Patterns");
    (0..200).for_each(|_| game.app.update());
    game.assert_shows(HEADING);
    assert!(game.texts().iter().any(|it| it.contains("Three numbers ×") || it.contains("Chain ×")));
}

#[test]
fn the_level_s_button_says_what_becomes_of_guesses() {
    let mut game = Harness::new("--no-guess");
    game.assert_shows("Beginner · No guess");
    game.press("Difficulty").press("Hard").assert_shows("Beginner · Hard");
    game.press("Any guess loses").assert_shows("Beginner · Strict");
    game.press("Luck").assert_shows("Beginner");
}
