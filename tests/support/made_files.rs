//! One small game in each format of another program, built here from the formats' descriptions.
//!
//! The board is 8x8, with its one mine at (0, 0). A click on (1, 1) starts the clock, the mine gets a
//! flag, and half a second after the start a chord with both buttons wins.
#![allow(dead_code, reason = "each suite uses a part")]

use minesweeper::formats::Format;

#[derive(Clone, Copy)]
enum Step {
    LeftDown,
    LeftUp,
    RightDown,
    RightUp,
}

/// Each with its cell on the diagonal, and its time in hundredths.
const GAME: [(Step, u8, u8); 7] = [
    (Step::LeftDown, 1, 0),
    (Step::LeftUp, 1, 10),
    (Step::RightDown, 0, 20),
    (Step::RightUp, 0, 30),
    (Step::RightDown, 1, 40),
    (Step::LeftDown, 1, 50),
    (Step::LeftUp, 1, 60),
];

/// Noon on 2 March 2020, in UTC.
pub const STARTED: u32 = 1_583_150_400;

pub fn recordings() -> Vec<(Format, Vec<u8>)> {
    let mut all = vec![(Format::Avf, avf(8, 0)), (Format::Rawvf, rawvf().into_bytes())];
    all.extend((0..=3).map(|version| (Format::Evf, evf(version, 0, 7))));
    all.extend([rmv(1), rmv(2)].map(|bytes| (Format::Rmv, bytes)));
    all.extend([old_mvf(), mvf(b'5'), mvf(b'7')].map(|bytes| (Format::Mvf, bytes)));
    all
}

/// The same board, as text. Some have (1, 1) open and the mine flagged.
pub fn texts() -> Vec<String> {
    let rows = |first: &str, second: &str, rest: &str| {
        format!("{first}\n{second}\n{}", format!("{rest}\n").repeat(6))
    };
    let head = "# MINESWEEPER-BOARD v0.1\n\nauthor: a: b\nrows: 8\ncolumns: 8\nmines: 1\n\n";
    let (real, view) =
        (rows("*1000000", "11000000", "00000000"), rows("F#UUUUU?", "U1UUUUUU", "UUUUUUUU"));
    let emoji = |text: &str| {
        let pictures = [
            ("*", "💣"),
            ("F", "🚩"),
            ("#", "❌"),
            ("U", "⬜"),
            ("?", "❓"),
            ("1", "1\u{fe0f}\u{20e3}"),
        ];
        pictures.iter().fold(text.to_owned(), |text, (ascii, emoji)| text.replace(ascii, emoji))
    };
    let array = |corner, next| {
        let mut cells = [[10; 8]; 8];
        (cells[0][0], cells[0][1], cells[1][1]) = (corner, next, 1);
        format!("{cells:?}")
    };
    vec![
        "https://example.org/#/?x=1&b=88&m=g000000000000".into(),
        "08 08 00 01 00 00\n".into(),
        format!("{head}[real]\n{real}\n[view]\n{view}"),
        format!("{head}[real]\n{}\n[view]\n{}", emoji(&real), emoji(&view)),
        format!("{head}[view]\n{}", rows("X#UUUUUU", "#1UUUUUU", "UUUUUUUU")),
        array(-1, 1),
        array(15, 14),
        format!("8x8x1\n{}", rows("?HHHHHHH", "H1HHHHHH", "HHHHHHHH")),
    ]
}

fn pixel(cell: u8, side: u8) -> [u8; 2] {
    (u16::from(cell) * u16::from(side) + 5).to_be_bytes()
}

fn u24(hundredths: u8) -> [u8; 3] {
    let [_, ms @ ..] = (10 * u32::from(hundredths)).to_be_bytes();
    ms
}

/// On a board of this width, with the whole game moved to the right.
pub fn avf(width: u16, shift: u8) -> Vec<u8> {
    let event = |(step, cell, hundredths): (Step, u8, u8)| {
        let ([x_high, x_low], [_, y]) = (pixel(cell + shift, 16), pixel(cell, 16));
        [[3, 5, 9, 17][step as usize], x_high, 1, x_low, hundredths, 0, 0, y]
    };
    [
        &[52, 0, 0, 0, 0, 6, (width - 1) as u8, 7, 0, 1, 1, shift + 1][..],
        b"[x\x7f\x10[3|W8H8M1|2.3.2020.12:00:00:5503|2.3.2020.12:00:01:5503|B1T9,99]\0\0\0\0\0",
        &GAME.map(event).concat(),
        &[0; 8],
    ]
    .concat()
}

/// It says that it was won, however few of the game's steps it has.
pub fn evf(version: u8, mode: u8, steps: usize) -> Vec<u8> {
    let event = |&(step, cell, time): &(Step, u8, u8)| {
        [&[2 + step as u8][..], &u24(time), &pixel(cell, 20), &pixel(cell, 20)].concat()
    };
    let settings = vec![0; usize::from(version == 3)];
    let strings = format!(
        "Metasweeper\0\0\0\0{STARTED}000000\0soon\0{}",
        if version < 2 { "\0" } else { "\0id\0" }
    );
    [
        &[version, 0x80][..],
        &settings,
        &[8, 8, 0, 1, 20, 0, mode, 0, 9, 0, 0, 9],
        strings.as_bytes(),
        &[0x80, 0, 0, 0, 0, 0, 0, 0],
        &GAME[..steps].iter().flat_map(event).collect::<Vec<_>>(),
        &[0; 33],
    ]
    .concat()
}

fn rmv(version: u8) -> Vec<u8> {
    let (side, corner) = if version == 1 { (16, [12, 56]) } else { (24, [0, 0]) };
    let event = |&(step, cell, time): &(Step, u8, u8)| {
        let [x, y] = corner.map(|edge| (edge + u16::from(cell * side) + 5).to_be_bytes());
        [&[2 + step as u8][..], &u24(time - 10), &[0], &x, &y, &[9, 0, 0]].concat()
    };
    // Version 2 has its flag before the start, and a small step of the pointer.
    let steps = if version == 1 { GAME[1..].to_vec() } else { [&GAME[1..2], &GAME[4..]].concat() };
    let mut events: Vec<_> = steps.iter().flat_map(event).collect();
    events.extend([28, 0, 0xf1, 16, 0, 0, 0]);
    let board = [&STARTED.to_be_bytes()[..], &[8, 8, 0, 1, 0, 0]].concat();
    let sections: &[&[u8]] = match version {
        1 => &[b"SCORE:1.50#", b"Vienna", &[0, 0], &board, &[], &[0, 0, 0, 3]],
        _ => &[b"Vienna", &[0, 0], &board, &[0, 1, 0, 0], &[0, 0, 0, 3, 1, 0, side], &[7]],
    };
    let lengths: Vec<_> = sections.iter().flat_map(|it| (it.len() as u16).to_be_bytes()).collect();
    let size = vec![0; if version == 1 { 4 } else { 6 }];
    let last_lengths = [0, 0, 0, events.len() as u8, 0, 0];
    [b"*rmv", &[0, version][..], &size, &lengths, &last_lengths, &sections.concat(), &events]
        .concat()
}

/// Each step, with whether left and right are then held.
fn states() -> impl Iterator<Item = (bool, bool, u8, u8)> {
    GAME.into_iter().scan((false, false), |(left, right), (step, cell, time)| {
        match step {
            Step::LeftDown | Step::LeftUp => *left = matches!(step, Step::LeftDown),
            Step::RightDown | Step::RightUp => *right = matches!(step, Step::RightDown),
        }
        Some((*left, *right, cell * 16 + 5, time))
    })
}

fn old_mvf() -> Vec<u8> {
    let record =
        |(left, right, at, time)| [0, time, u8::from(left) + 4 * u8::from(right), 0, at, 0, at, 0];
    let records: Vec<_> = states().flat_map(record).collect();
    [&[8, 8, 0, 1, 0, 0, 0, 0][..], &records, &[9; 11], &[0, 0, 60], &[b'x'; 122]].concat()
}

/// Where the key 60590 puts each true bit of a record of six bytes.
const SHUFFLE: [u8; 48] = [
    8, 29, 0, 20, 22, 25, 27, 33, 19, 37, 12, 17, 31, 36, 45, 1, 9, 46, 2, 3, 4, 10, 11, 21, 35,
    43, 44, 47, 5, 6, 7, 18, 26, 34, 39, 40, 16, 28, 32, 38, 42, 13, 14, 24, 30, 15, 23, 41,
];

fn mvf(release: u8) -> Vec<u8> {
    let (length, fields, figures) = if release == b'5' { (5, 74, 10) } else { (6, 71, 0) };
    let record = |(left, right, at, time): (bool, bool, u8, u8)| {
        let (at, time, buttons) =
            (u64::from(at), u64::from(time), 4 * u64::from(left) + u64::from(right));
        let bits = match release {
            b'5' => buttons | at << 3 | at << 12 | time << 21,
            _ => buttons | (at + 32) << 3 | (at + 32) << 14 | (10 * time) << 25,
        };
        let places = SHUFFLE.into_iter().filter(|&place| place < 8 * length);
        let shuffled: u64 = places.enumerate().map(|(bit, place)| (bits >> bit & 1) << place).sum();
        shuffled.to_le_bytes().into_iter().take(length.into())
    };
    let mut bytes = b"\x11Minesweeper Clone".to_vec();
    bytes.resize(fields, release);
    bytes.extend([3, 2, 7, 228, 12, 0, 0, 4, 1, 0, 0, 0]);
    bytes.extend(vec![1; figures]);
    bytes.extend([0, 8, 8, 0, 1, 1, 1, 1, b'x', 236, 174, 0, 0, 7]);
    bytes.extend(states().flat_map(record));
    bytes
}

pub fn rawvf() -> String {
    let event = |(step, cell, time): (Step, u8, u8)| {
        let (code, at) = (["lc", "lr", "rc", "rr"][step as usize], cell * 16 + 5);
        format!("{:.2} {code} ({at} {at}) (l)\nnumber1 4 7\n", (f64::from(time) - 10.0) / 100.0)
    };
    let rows = "00000000\n".repeat(7);
    let head =
        format!("RawVF_Version: Rev5\nWidth: 8\nHeight: 8\nMines: 1\nTimestamp: {STARTED}\n");
    format!("{head}Board:\n*0000000\n{rows}Events:\n0.000 start\n{}Won\n", GAME.map(event).concat())
}
