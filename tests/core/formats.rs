//! Files and codes: what is written reads back, and what is damaged is refused.

use std::ops::Range;

use data_encoding::{BASE64, BASE64URL_NOPAD};
use minesweeper::{
    formats::{self, FileError, Format, code, journal},
    record::{GameEvent, GameStats, Record, Timed},
    rules::{Board, Button, Ending, Game, Mark, Move, Options, Status},
};
use miniz_oxide::deflate::compress_to_vec_zlib;
use proptest::{collection::vec, prelude::*};

use crate::{
    made_files::{recordings, texts},
    support::{at, far_corner, game_with, near_corner, random_record, recorded, seeded},
};

const WRITABLE: [Format; 6] =
    [Format::Mbf, Format::Position, Format::Evf, Format::Replay, Format::Rawvf, Format::Link];

fn read(format: Format, bytes: &[u8]) -> Result<Record, FileError> {
    formats::read(format!("game.{}", format.extension().to_uppercase()), bytes)
}

/// Our own kinds of file come first, and then those that only other programs write.
fn sample(kind: usize, seed: u64) -> (Format, Vec<u8>) {
    let texts = texts().into_iter().map(|text| (Format::Board, text.into_bytes()));
    match WRITABLE.get(kind) {
        Some(&format) => (format, format.write(&random_record(seed)).unwrap()),
        None => recordings().into_iter().chain(texts).nth(kind - WRITABLE.len()).unwrap(),
    }
}

fn kinds() -> Range<usize> {
    0..WRITABLE.len() + recordings().len() + texts().len()
}

/// Whatever is accepted has to be safe to use.
fn exercise(record: &Record) {
    WRITABLE.into_iter().for_each(|format| _ = format.write(record));
    code::of_board(&record.repeated(Ending::LastFlag)).ok();
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_written_reads_back(seed: u64) {
        let record = random_record(seed);
        let (stats, game) = GameStats::of(&record);
        let [mbf, position, evf, own, rawvf, link] = WRITABLE.map(|format| read(format, &format.write(&record).unwrap()).unwrap());
        let shared = code::read(&code::of_position(&game).unwrap()).unwrap();
        prop_assert_eq!(&own, &record);
        prop_assert_eq!([&mbf.layout, &link.layout], [&record.layout; 2]);
        for other in [&position, &evf, &rawvf, &shared] {
            prop_assert_eq!((other.game().view(), &other.layout), (game.view(), &record.layout));
        }
        for replay in [evf, rawvf] {
            prop_assert_eq!((GameStats::of(&replay).0, replay.game().status()), (stats, game.status()));
        }
    }

    #[test]
    fn a_cut_file_is_refused(kind in 0..WRITABLE.len() + recordings().len(), seed: u64, cut: prop::sample::Index) {
        let (format, bytes) = sample(kind, seed);
        // These two do not say where they end.
        prop_assume!(format != Format::Rawvf && (format, bytes[0]) != (Format::Mvf, 8));
        prop_assert!(read(format, &bytes[..cut.index(bytes.len() - 1)]).is_err());
    }

    #[test]
    fn a_mistyped_code_is_noticed(seed: u64, place: prop::sample::Index, typo in "[A-Za-z0-9_-]{0,2}") {
        let code = code::of_board(&random_record(seed)).unwrap();
        let place = 4 + place.index(code.len() - 4);
        let typed = format!("{}{typo}{}", &code[..place], &code[place + 1..]);
        prop_assume!(typed != code);
        prop_assert_eq!(formats::read_text(&typed), Err(FileError::MistypedCode));
    }
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn no_mutation_panics(kind in kinds(), seed in 0..20_u64, edits: [(prop::sample::Index, u8); 2], inserts: bool) {
        let (format, mut bytes) = sample(kind, seed);
        for (place, byte) in edits {
            let place = place.index(bytes.len());
            bytes.splice(place..place + usize::from(!inserts), [if byte < 128 { b'0' + byte % 10 } else { byte }]);
        }
        read(format, &bytes).iter().for_each(exercise);
        journal::salvage(&String::from_utf8_lossy(&bytes)).iter().for_each(|(record, _)| exercise(record));
    }

    /// Checksums stop random damage at the door, so these go behind them.
    #[test]
    fn no_code_with_a_right_checksum_panics(
        (kind, width, height) in (0..8_u8, 0..6_u8, 0..4_u8),
        rest in vec(prop_oneof![0..3_u8, any::<u8>()], 0..10),
    ) {
        let mut bytes = [vec![kind, 0, width, 0, height], rest].concat();
        bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
        code::read(&format!("MS1-{}", BASE64URL_NOPAD.encode(&bytes))).iter().for_each(exercise);
    }

    #[test]
    fn no_events_in_a_journal_panic(
        (seed, from) in (0..20_u64, 0..9_usize),
        events in vec((0..15_u8, prop_oneof![9 => 0..99_u32, 1 => any::<u32>()], 0..3_u8, 0..2_u8), 0..6),
    ) {
        let bytes = events.into_iter().flat_map(|(code, ms, x, y)| [&[code][..], &ms.to_be_bytes(), &[0, x, 0, y]].concat());
        let events = BASE64.encode(&compress_to_vec_zlib(&bytes.collect::<Vec<_>>(), 0));
        let change = serde_json::json!({ "from": from, "events": events, "clock_ms": 0, "assisted": false });
        journal::read(&format!("{}{change}", journal::whole(&random_record(seed)))).iter().for_each(exercise);
    }
}

#[test]
fn a_recording_is_played_through_the_mouse_table() {
    for (format, bytes) in recordings() {
        let (stats, game) = GameStats::of(&read(format, &bytes).unwrap());
        let expected = GameStats { ms: 500, bv: 1, bv_solved: 1, left: 1, right: 1, double: 1 };
        assert_eq!((game.status(), stats), (Status::Won, expected), "{format:?} {:?}", &bytes[..6]);
    }
}

#[test]
fn a_right_click_on_an_open_cell_counts_unless_it_starts_a_chord() {
    let mut record = recorded(&near_corner(Ending::Classic), &[Move::Open(at(1, 1))]);
    let (down, up) = (GameEvent::Press(Button::Right), GameEvent::Release(Button::Right));
    let (mark, chord) = (
        GameEvent::Move(Move::Mark(at(1, 1), Mark::Blank)),
        GameEvent::Move(Move::Chord(at(1, 1))),
    );
    record.events.extend(
        [down, mark, up, chord, down, mark, chord, up, GameEvent::Miss]
            .map(|event| Timed { ms: 9, event }),
    );
    let GameStats { left, right, double, .. } = GameStats::of(&record).0;
    assert_eq!((left, right, double), (2, 1, 2));
}

#[test]
fn a_game_settled_by_its_last_flag_exports_with_its_result_and_time() {
    for (flag, is_won) in [(at(0, 0), true), (at(2, 2), false)] {
        let moves = [Move::Open(at(1, 1)), Move::Mark(flag, Mark::Flag)];
        let mut record = recorded(&near_corner(Ending::LastFlag), &moves);
        record.events[1].ms = 4970;
        let (stats, game) =
            GameStats::of(&read(Format::Evf, &Format::Evf.write(&record).unwrap()).unwrap());
        assert!(game.status().is_over());
        assert_eq!((game.status() == Status::Won, stats.ms, stats.left), (is_won, 4970, 2));
    }
}

#[test]
fn a_position_reads_the_same_however_it_was_saved() {
    let clean = read(Format::Position, b"3x2x1\nm1H\nF1H\n").unwrap();
    let utf16: Vec<_> =
        "\u{feff}3x2x1\r\nm1H\r\nF1H".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [
        "\u{feff}\n3 × 2X1 \r\n\r\nm1h \r\nf1H\t\r\nMade by a solver\n".as_bytes(),
        b"3x2x1\rm1H\rF1H",
        &utf16,
    ] {
        assert_eq!(read(Format::Position, saved).as_ref(), Ok(&clean));
    }
}

#[test]
fn a_position_reads_the_same_however_it_was_typed() {
    let rows = "8x4x5\nHmm1001m\nHHH10011\nHHH10000\nmHm10000\n";
    let clean = formats::read_text(rows).unwrap();
    for typed in [
        include_str!("../fixtures/cases/title.mine").into(),
        include_str!("../fixtures/cases/spaces.mine").into(),
        rows.replace('H', "?"),
        format!("> `{}`", rows.trim().replace('\n', "\n> ")),
        format!("2024\n3 boxes, 2 extra\n\n{rows}5 mines left, max 2x\nhmm?\n"),
    ] {
        assert_eq!(formats::read_text(&typed).as_ref(), Ok(&clean), "{typed}");
    }
}

#[test]
fn each_fault_is_named() {
    let faults: [(Format, &[u8], &str); 15] = [
        (Format::Mbf, &[], "empty"),
        (Format::Mbf, &[0, 3, 0, 1, 0, 0], "1 to 1000 cells a side"),
        (Format::Mbf, &[3, 3, 0, 1, 3, 0], "off the board"),
        (Format::Mbf, &[3, 3, 0, 2, 1, 1, 1, 1], "(1, 1) twice"),
        (Format::Evf, &[5, 0], "version 5"),
        (Format::Avf, b"<html><body>", "not an AVF file"),
        (Format::Position, b"3x1x1\nm1\n", "line 2 has 2 cells"),
        (Format::Position, b"3x1x1\nm9H\n", "'9'"),
        (Format::Position, b"3x1x1\nm2H\n", "number at (1, 0)"),
        (Format::Position, b"3x1x1\nH1H\n", "only be solved"),
        (Format::Position, b"3x1x1\nm1H\nHHH\n", "a row more"),
        (Format::Position, b"Title\n3x1x1\nm 1 H\nH H\n", "line 4 is a row more"),
        (Format::Position, b"Title\nm1H\nHHH\n", "line 2 should be WIDTHxHEIGHTxMINES"),
        (Format::Position, b"3x1x1\nm1H\n6x2x\nm1HHHH\nHHHHHH", "line 4 should be"),
        (Format::Replay, br#"{"version":99}"#, "newer version"),
    ];
    for (format, bytes, cause) in faults {
        let message = read(format, bytes).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(formats::read("photo.png", b"\x89PNG"), Err(FileError::Foreign));
    let wide = recorded(&game_with(256, 1, &[(0, 0)], Ending::Classic), &[]);
    assert_eq!(Format::Evf.write(&wide), Err(FileError::TooBigFor { format: "EVF", most: 255 }));
    assert_eq!(Format::Mbf.write(&wide), Err(FileError::TooBigFor { format: "MBF", most: 255 }));
}

#[test]
fn a_code_keeps_its_start_and_survives_being_passed_around() {
    let record = recorded(&far_corner(), &[Move::Open(at(3, 3)), Move::Open(at(0, 0))]);
    let code = code::of_board(&record).unwrap();
    let (head, tail) = code.split_at(10);
    for text in [
        format!(" \n{head}\r\n {tail}\t"),
        format!("https://example.org/game/#{code}\n"),
        format!("Try #3, it is fun: \"{code}\". Tell me your time"),
        format!("Two items1-2 (https://example.org/#{code}) and more"),
        format!("> see _{head}\n> {tail}_ today"),
        format!("试试这个：{code}。"),
        format!("My 10x10x10:\n10x10x10\n{code}."),
    ] {
        let opened = formats::read_text(&text).unwrap();
        assert_eq!(
            (opened.game().view(), opened.layout),
            (record.game_after(1).view(), record.layout.clone())
        );
    }
    assert_eq!(formats::read_text(&code.replace("MS1", "MS2")), Err(FileError::Newer));
}

#[test]
fn a_sparse_giant_has_a_small_code_and_a_move_on_it_a_small_line() {
    let mut game =
        Game::new(Options { board: Board::new(1000, 1000, 100).unwrap(), ..Options::default() });
    // The first change lays the mines, and the flood is not needed.
    game.play_in_steps(Move::Open(at(5, 5))).next();
    let record = recorded(&game, &[Move::Open(at(5, 5)), Move::Chord(at(5, 5))]);
    assert!(code::of_board(&record).unwrap().len() < 1000);
    assert!(journal::since(&record, 1).len() < 100);
}

#[test]
fn an_opening_is_solved_once_its_zeros_are_open() {
    let solved = |flag| {
        GameStats::of(&recorded(
            &far_corner(),
            &[Move::Mark(flag, Mark::Flag), Move::Open(at(0, 0))],
        ))
        .0
        .bv_solved
    };
    assert_eq!([at(3, 3), at(1, 1)].map(solved), [1, 0]);
}

#[test]
fn the_moves_that_set_up_a_position_are_not_the_player_s() {
    let mut record = formats::read_text("6x1x2\nM101mH").unwrap();
    record.events.push(Timed { ms: 0, event: GameEvent::Move(Move::Open(at(5, 0))) });
    assert_eq!(
        GameStats::of(&record).0,
        GameStats { bv: 2, bv_solved: 1, left: 1, ..GameStats::default() }
    );
}

#[test]
fn a_good_file_opens_whatever_its_extension() {
    for (format, bytes) in kinds().map(|kind| sample(kind, 1)) {
        let clean = read(format, &bytes);
        assert!(clean.is_ok());
        for name in [
            "game",
            "game.txt",
            "a.mbf",
            "a.mine",
            "a.evf",
            "a.avf",
            "a.rmv",
            "a.mvf",
            "a.rawvf",
            "a.msgame",
            "a.mshistory",
        ] {
            assert_eq!(formats::read(name, &bytes), clean, "{format:?} as {name}");
            let without_mines = formats::read(name, b"4x1x1\nH1HH");
            assert!(matches!(without_mines, Err(FileError::MinesUnknown(_))), "{name}");
        }
    }
}
