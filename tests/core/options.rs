//! Boards as people type them, in the game and on the command line.

use clap::Parser;
use minesweeper::{cli::Cli, rules::*, settings::Choice};

fn launch(args: &[&str]) -> Result<Vec<Choice>, String> {
    let cli = Cli::try_parse_from(["minesweeper"].iter().chain(args));
    cli.and_then(|cli| cli.launch()).map(|launch| launch.choices).map_err(|error| {
        assert_eq!(error.exit_code(), 2);
        error.to_string()
    })
}

#[test]
fn a_bad_side_gets_the_range() {
    for side in ["0", "", "10000", "99999999999999999999", "-3", "2.5", "wide"] {
        let error = Board::parse(side, "10", "5").unwrap_err();
        assert!(
            error.to_string().contains("width must be a whole number from 1 to 1000"),
            "{side}"
        );
        assert_eq!(Board::parse("10", side, "5"), Err(BoardError::Height));
    }
    assert_eq!(Board::parse("1", "1", "1"), Err(BoardError::OneCell));
}

#[test]
fn spaces_and_full_width_digits_are_read() {
    for side in [" 30 ", "３０", "\u{3000}3０"] {
        assert_eq!(Board::parse(side, "16", "99"), Ok(Level::Expert.board()));
    }
}

#[test]
fn options_name_a_board() {
    let expert = Ok(vec![Choice::Board(Level::Expert.board())]);
    assert_eq!(launch(&["--level", "Expert"]), expert);
    for size in ["30x16", "30X16", "３０×１６", " 30 x 16 "] {
        assert_eq!(launch(&["--size", size, "--mines", "99"]), expert);
    }
}

#[test]
fn bad_options_name_the_cause_and_the_range() {
    for (args, says) in [
        (&["--size", "5x5", "--mines", "25"][..], "from 1 to 24"),
        (&["--size", "5x5", "--mines", "-1"], "from 1 to 24"),
        (&["--size", "0x5", "--mines", "1"], "from 1 to 1000"),
        (&["--size", "5", "--mines", "1"], "such as 30x16"),
        (&["--size", "5x5"], "--mines"),
        (&["--size", "101x100", "--mines", "9", "--guesses", "fair"], "up to 10000 cells"),
        (&["--level", "hard"], "beginner, beginner-9x9, beginner-8x8, intermediate, expert"),
        (&["--seed", "-1"], "from 0 to 18446744073709551615"),
        (&["--lang", "fr"], "en, zh-CN"),
        (&["--levl", "expert"], "--level"),
    ] {
        let error = launch(args).unwrap_err();
        assert!(error.contains(says), "{args:?} gave {error}");
    }
}
