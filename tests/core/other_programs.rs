//! What is particular to each format of another program.

use minesweeper::{
    formats::{self, FileError, Format, journal, pttacg, read_text},
    record::{GameStats, Origin, Record},
    rules::{Ending, Mark, Move, Status},
    support::i18n::{Language, Translator},
};

use crate::{
    made_files::{STARTED, avf, evf, rawvf, recordings, texts},
    support::{at, game_with, near_corner, recorded},
};

fn read(bytes: &[u8]) -> Record {
    formats::read("game", bytes).unwrap()
}

/// The bits of its second byte, and its mode.
fn evf_header(record: &Record) -> (u8, u8) {
    let bytes = Format::Evf.write(record).unwrap();
    (bytes[1], bytes[9])
}

#[test]
fn every_text_form_gives_its_mines() {
    for text in texts() {
        for saved in [
            text.clone(),
            format!("Try this:\n```\n{text}\n```\nGood luck!"),
            format!("\n {}\r\n", text.replace('\n', " \r\n")),
        ] {
            let layout = read_text(&saved).unwrap().layout.unwrap();
            assert_eq!(
                (layout.size().area(), layout.mines().collect()),
                (64, vec![at(0, 0)]),
                "{saved}"
            );
        }
    }
    let shown = read_text(&texts()[3]).unwrap().game();
    assert_eq!((shown.opened(), shown.mines_left()), (1, -1));
}

#[test]
fn a_question_mark_is_a_mine_only_where_the_count_and_the_numbers_fit() {
    for text in ["4x1x1\n?1?H", "4x1x1\nH1H?"] {
        assert!(matches!(read_text(text), Err(FileError::MinesUnknown(_))), "{text}");
    }
}

#[test]
fn a_converted_game_keeps_its_date_and_is_marked_as_converted() {
    for (format, bytes) in recordings().into_iter().filter(|(_, bytes)| bytes[0] != 8) {
        let record = journal::read(&journal::whole(&read(&bytes))).unwrap();
        // A date without a zone is the player's own.
        assert!((record.started - i64::from(STARTED)).abs() <= 14 * 3600, "{format:?}");
        assert_eq!(evf_header(&record), (0x88, 0));
        for export in [Format::Evf, Format::Rawvf] {
            assert_eq!(read(&export.write(&record).unwrap()).started, record.started);
        }
    }
}

#[test]
fn an_evf_header_tells_of_help_and_of_flags_on_mines() {
    let won_with = |flag| {
        let moves = [
            Move::Open(at(1, 1)),
            Move::Mark(flag, Mark::Flag),
            Move::Mark(flag, Mark::Blank),
            Move::Open(at(2, 2)),
        ];
        recorded(&near_corner(Ending::Classic), &moves)
    };
    assert_eq!(evf_header(&won_with(at(0, 0))), (0xa0, 4));
    assert_eq!(evf_header(&won_with(at(2, 0))), (0xb0, 4));
    assert_eq!(evf_header(&Record { assisted: true, ..won_with(at(0, 0)) }), (0x80, 2));
    assert_eq!(evf_header(&Record { origin: Origin::Imported, ..won_with(at(0, 0)) }), (0x80, 1));
}

#[test]
fn a_header_that_disagrees_with_the_clicks_is_told() {
    let told = |bytes: Vec<u8>| {
        let record = read(&bytes);
        let source = record.source.as_ref().unwrap();
        source.disagreement(record.game().status(), &Translator::new(Language::default()))
    };
    assert_eq!(told(evf(3, 12, 7)), None);
    assert!(told(evf(3, 12, 4)).unwrap().contains("unfinished here. It used recursive"));
    assert!(told(format!("Status: Lost\n{}", rawvf()).into()).unwrap().contains("win it here"));
}

#[test]
fn an_avf_may_begin_anywhere_on_the_widest_board() {
    for shift in [40, 254] {
        assert_eq!(GameStats::of(&read(&avf(256, shift))).0.double, 1);
    }
}

#[test]
fn ms_toollib_s_version_2_is_read_under_its_wrong_label() {
    let mut bytes = evf(2, 0, 7);
    bytes[0] = 0;
    assert_eq!(read(&bytes), read(&evf(2, 0, 7)));
}

#[test]
fn rawvf_reads_the_same_from_each_of_its_writers() {
    let clean = GameStats::of(&read(rawvf().as_bytes())).0;
    let last_chord = |events: &str| rawvf().split("0.30 rc").next().unwrap().to_owned() + events;
    for text in [
        rawvf().replace('\n', "\r\r\n").to_uppercase(),
        rawvf().replace("Board:\n", "").replace("Events:\n", "").replace("Mines: 1\n", ""),
        rawvf().replace("RawVF_Version: Rev5", "SquareSize: 64").replace("(21 21)", "2 2 (70 127)"),
        last_chord("0.4 sc (21 21)\n0.5 lr (21 21)"),
        "SuperClick: On\n".to_owned() + &last_chord("0.4 lc (21 21)\n0.5 lr (21 21)"),
    ] {
        assert_eq!(GameStats::of(&read(text.as_bytes())).0, clean, "{text}");
    }
}

#[test]
fn a_shift_click_chords_once_and_marks_can_be_switched_on() {
    let head = rawvf().split("Events:").next().unwrap().to_owned();
    let flag = "1 rc (5 5)\n1 rr (5 5)\n";
    let events =
        format!("0 sc (21 21)\n0 lr (21 21)\n0 lc (21 21)\n0 lr (21 21)\n1 mt\n{flag}{flag}");
    let game = read((head + &events).as_bytes()).game();
    assert_eq!((game.status(), game.mark(at(0, 0))), (Status::Playing, Some(Mark::Question)));
}

#[test]
fn a_link_names_its_size_as_the_calculator_does() {
    let link = |width, height| {
        pttacg::write(&recorded(&game_with(width, height, &[(1, 0)], Ending::Classic), &[]))
    };
    assert!(link(9, 9).unwrap().ends_with("/?b=1&m=80000000000000000"));
    assert!(link(10, 1).unwrap().ends_with("/?b=1001&m=80"));
    assert_eq!(link(101, 1), Err(FileError::TooBigFor { format: "PTTACG", most: 100 }));
}

#[test]
fn each_fault_of_a_text_is_named() {
    let board = "rows: 2\ncolumns: 3\nmines: 1\n[real]\n";
    for (text, cause) in [
        (rawvf().replace("Width: 8\n", ""), "a line \"Width:\""),
        (rawvf().replace("Height: 8", "Height: 9"), "after 8 of its 9 rows"),
        (rawvf().replace("Height: 8", "Height: 7"), "line 14 is a row more"),
        (rawvf().replace("Mines: 1", "Mines: 2"), "says 2 mines but places 1"),
        (rawvf().replace("Width: 8", "Width: 99999"), "1 to 1000 cells a side"),
        (rawvf().replace("*000", "*0x0"), "line 7 has 'x'"),
        ("?b=93&m=dc014".into(), "6 digits for its mines, and this one has 5"),
        ("?b=93&m=dc014h".into(), "off the board"),
        ("08 08 00 02 00 00".into(), "cut short"),
        (format!("{board}*10\n11"), "line 6 has 2 cells"),
        (format!("{board}*20\n110"), "number at (1, 0)"),
        (format!("{board}*1🙂\n110"), "U+1F642"),
        ("[[0, 1], [10, 13]]".into(), "'13'"),
        ("[[0, 1],\n[10, null]]".into(), "line 2 is not a list of cells"),
        ("[[0, 1], [10, 10]]".into(), "how many mines"),
    ] {
        let message = read_text(&text).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    let refusal = |bytes: &[u8]| formats::read("game", bytes).unwrap_err().to_string();
    assert!(refusal(b"*rmv\0\x03").contains("RMV version 3"));
    assert!(refusal(b"\x11Minesweeper Clone 999999999999").contains("other than 0.96 to 2007"));
}
