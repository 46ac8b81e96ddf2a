//! Fair and strict guesses, against a list of all the layouts that fit.

use std::sync::Arc;

use minesweeper::{
    formats::{self, Format, code},
    record::{GameEvent, Record, Timed},
    rules::{
        Board, Cell, Ending, FirstClick, Game, Guesses, Layout, Logic, Mark, Move, Options, Seen,
        Status,
    },
    solver::{Analysis, Odds},
    support::work::finish,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::{
    oracle::{covered, layouts, mine_counts},
    sampling::assert_uniform,
    support::at,
};

fn position(text: &str, guesses: Guesses) -> Record {
    let record = formats::read_text(&text.replace(' ', "\n")).unwrap();
    Record { options: Options { guesses, ..record.options }, ..record }
}

/// Makes a move as the window does, and says whether that laid the mines again.
fn play(record: &mut Record, action: Move) -> bool {
    let mut game = record.game();
    let is_redealt = record.redeal(&mut game, action).is_some();
    game.play(action);
    record.layout = game.layout().cloned().map(Arc::new);
    record.events.push(Timed { ms: 0, event: GameEvent::Move(action) });
    is_redealt
}

fn is_lost(record: &Record) -> bool {
    matches!(record.game().status(), Status::Lost(_))
}

fn loses(mut record: Record, moves: &[Move]) -> bool {
    moves.iter().for_each(|&action| _ = play(&mut record, action));
    is_lost(&record)
}

fn numbers(game: &Game) -> Vec<(Cell, u8)> {
    game.size().cells().filter_map(|cell| Some((cell, game.number(cell)?))).collect()
}

const ALL: [Guesses; 3] = [Guesses::Luck, Guesses::Fair, Guesses::Strict];

#[test]
fn a_forced_guess_is_spared_and_a_needless_one_punished() {
    for (text, cell, lost) in [
        ("2x2x1 1m HH", at(1, 0), [true, false, false]),
        ("5x1x1 m1HHH", at(0, 0), [true, true, true]),
        ("5x1x1 m1HHH", at(2, 0), [false, false, true]),
        ("5x1x1 m1HHH", at(3, 0), [false, false, false]),
        // A proved mine is no guess, even where no cell is safe.
        ("4x1x2 1mmH", at(1, 0), [true, true, true]),
        ("3x1x1 mHH", at(0, 0), [true, false, false]),
    ] {
        assert_eq!(
            ALL.map(|rule| loses(position(text, rule), &[Move::Open(cell)])),
            lost,
            "{text}"
        );
    }
}

#[test]
fn each_cell_of_a_chord_is_judged() {
    let chord = [Move::Chord(at(1, 0))];
    assert_eq!(
        ALL.map(|rule| loses(position("3x2x1 F1m HHH", rule), &chord)),
        [true, false, false]
    );
    assert_eq!(ALL.map(|rule| loses(position("5x1x1 M1HHH", rule), &chord)), [false, false, true]);
}

#[test]
fn the_last_flag_is_a_guess_like_any_other() {
    let lost = |text, last| {
        ALL.map(|rule| {
            let mut record = position(text, rule);
            record.options.ending = Ending::LastFlag;
            play(&mut record, Move::Mark(last, Mark::Flag));
            assert!(record.game().status().is_over());
            is_lost(&record)
        })
    };
    assert_eq!(lost("2x2x1 1m HH", at(0, 1)), [true, false, false]);
    assert_eq!(lost("3x2x2 1FH mHm", at(1, 1)), [true; 3]);
    assert_eq!(lost("5x1x1 m1HHH", at(0, 0)), [false, false, true]);
    assert_eq!(lost("5x1x1 1mHHH", at(1, 0)), [false; 3]);
}

#[test]
fn the_mines_are_laid_again_uniformly_among_those_that_give_the_outcome() {
    for (text, guesses, cell, is_mine) in [
        ("7x2x3 m1H1mHH HHHHHmH", Guesses::Fair, at(0, 0), false),
        ("7x2x3 11HHmHH mHHHHmH", Guesses::Strict, at(4, 1), true),
    ] {
        let record = position(text, guesses);
        let mut all = layouts(&record.game().view());
        all.retain(|mines| mines.contains(&cell) == is_mine);
        assert_uniform(all, |seed| {
            let mut record =
                Record { options: Options { seed, ..record.options }, ..record.clone() };
            assert!(play(&mut record, Move::Open(cell)));
            Layout::clone(&record.layout.unwrap())
        });
    }
}

/// Mostly sound moves on a small board, each checked against the table. Returns the redeals too.
fn random_game(seed: u64, guesses: Guesses) -> (Record, u32) {
    let (board, first_click) = (Board::new(5, 4, 6).unwrap(), FirstClick::Safe);
    let options = Options { board, first_click, guesses, seed, ..Options::default() };
    let (mut record, mut redeals) = (Record::new(options), 0);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    play(&mut record, Move::Open(at(1, 1)));
    while record.game().status() == Status::Playing {
        let before = record.game();
        let ((counts, all), cells) = (mine_counts(&before.view()), covered(&before.view()));
        let safe: Vec<_> = cells.iter().copied().filter(|&cell| counts[cell] == 0).collect();
        let among = if safe.is_empty() || rng.random_ratio(1, 8) { &cells } else { &safe };
        let cell = *among.choose(&mut rng).unwrap();
        let is_mine = match guesses {
            _ if counts[cell] == 0 || counts[cell] == all => counts[cell] == all,
            _ if safe.is_empty() => false,
            Guesses::Strict => true,
            _ => before.layout().unwrap().is_mine(cell),
        };
        let is_redealt = play(&mut record, Move::Open(cell));
        assert_eq!(is_lost(&record), is_mine, "seed {seed}");
        assert_eq!(is_redealt, is_mine != before.layout().unwrap().is_mine(cell));
        assert_eq!(record.game_after(record.events.len() - 1).view(), before.view());
        redeals += u32::from(is_redealt);
    }
    (record, redeals)
}

#[test]
fn random_games_follow_the_table_and_no_number_changes_in_any_export() {
    let mut redeals = 0;
    for (seed, guesses) in (0..120).zip([Guesses::Fair, Guesses::Strict].into_iter().cycle()) {
        let (record, count) = random_game(seed, guesses);
        let game = record.game();
        redeals += count;
        for format in [Format::Replay, Format::Evf, Format::Position, Format::Mbf] {
            let read = formats::read("", &format.write(&record).unwrap()).unwrap();
            assert_eq!(read.layout, record.layout);
            assert!(format == Format::Mbf || numbers(&read.game()) == numbers(&game), "{format:?}");
        }
        let [board, shown] = [code::of_board(&record), code::of_position(&game)]
            .map(|code| code::read(&code.unwrap()).unwrap());
        assert_eq!((&board.layout, numbers(&shown.game())), (&record.layout, numbers(&game)));
    }
    assert!(redeals > 100, "{redeals}");
}

#[test]
fn a_seed_and_the_same_moves_give_the_same_game() {
    let (record, redeals) = random_game(2, Guesses::Fair);
    assert_eq!(random_game(2, Guesses::Fair).0, record);
    assert_eq!(
        (redeals, code::of_board(&record).unwrap().as_str()),
        (1, "MS1-AQAFAAQATLAAAQABnIvXHA")
    );
}

#[test]
fn a_number_that_undo_has_covered_stays_unless_a_guess_needs_its_cell() {
    for seed in 0..40 {
        let mut record = position("7x2x3 m1H1mHH HHHHHmH", Guesses::Fair);
        record.options.seed = seed;
        play(&mut record, Move::Open(at(6, 0)));
        let before = record.game();
        record.take_back(record.events.len() - 1, &before);
        assert!(play(&mut record, Move::Open(at(0, 0))));
        play(&mut record, Move::Open(at(6, 0)));
        assert_eq!(record.game().number(at(6, 0)), Some(1));
    }
    let mut record = position("6x1x2 H1mHmH", Guesses::Fair);
    play(&mut record, Move::Open(at(0, 0)));
    let before = record.game();
    record.take_back(record.events.len() - 1, &before);
    assert!(!loses(record, &[Move::Open(at(2, 0))]));
}

#[test]
fn a_no_guess_board_gets_its_mines_back_after_a_strict_loss() {
    let mut record = position("5x1x1 m1HHH", Guesses::Strict);
    record.options.no_guess = Some(Logic::Any);
    let dealt = record.layout.clone();
    assert!(play(&mut record, Move::Open(at(2, 0))) && is_lost(&record));
    let mut record = formats::read("", &Format::Replay.write(&record).unwrap()).unwrap();
    assert!(is_lost(&record));
    assert_eq!(record.repeated(Ending::Classic).layout, dealt);
    assert_eq!(code::read(&code::of_board(&record).unwrap()).unwrap().layout, dealt);
    let lost = record.game();
    record.take_back(record.events.len() - 1, &lost);
    assert_eq!(record.layout, dealt);
}

#[test]
fn a_guess_is_spared_in_a_position_that_is_too_tangled_to_count() {
    let board = Board::new(70, 70, 1800).unwrap();
    let layout = Layout::deal(Options { board, ..Options::default() }, at(0, 0));
    let mut record = Record::of_layout(layout.clone()).unwrap();
    let mut view = record.game().view();
    for cell in board.size().cells().filter(|cell| cell.x % 2 == 1 && cell.y % 2 == 1) {
        if !layout.is_mine(cell) && (2..=5).contains(&layout.number(cell)) {
            view.cells[cell] = Seen::Number(layout.number(cell));
        }
    }
    record = record.showing(&view.cells);
    record.options.guesses = Guesses::Fair;
    let analysis = finish(async |work| Analysis::of(&view, work).await).unwrap();
    assert!(!analysis.exact && !analysis.has_safe_cell());

    let is_guess = |&cell: &Cell| cell.y > 30 && matches!(analysis.odds[cell], Odds::Risk(_));
    assert!(play(&mut record, Move::Open(layout.mines().find(is_guess).unwrap())));
    assert!(!is_lost(&record) && record.game_after(record.given).view() == view);
}
