//! Writes EVF 4.

use super::{CONVERTED, WON, code};
use crate::{
    formats::{
        FileError,
        buttons::Buttons,
        bytes::{bitmap, small_sides},
        recording::Input,
    },
    record::{Origin, Point, Record, Source, Tally},
    rules::{Button, FirstClick, Guesses, Options, Status},
};

const FAIR: u8 = 0x20;
const NO_FLAGS: u8 = 0x10;
const PROGRAM: &str = concat!("Minesweeper ", env!("CARGO_PKG_VERSION"));

pub fn write(record: &Record) -> Result<Vec<u8>, FileError> {
    let board = record.options.board;
    let [width, height] = small_sides(board.size(), "EVF")?;
    let layout = record.layout.as_ref().ok_or(FileError::NotDealt)?;
    let tally = Tally::of_whole(record);
    let (stats, buttons) = (tally.stats(), Buttons::of(record, &tally, layout));
    let won = tally.game().status() == Status::Won;
    let is_fair = record.origin == Origin::Fresh && !record.assisted && !buttons.has_closing_clicks;
    // A reader takes the flags of a given position for the player's.
    let has_flags = match record.given {
        0 => tally.breakdown().has_flags,
        _ => Tally::of_whole(&Record { given: 0, ..record.clone() }).breakdown().has_flags,
    };
    let summary = [
        (WON, won),
        (FAIR, won && is_fair),
        (NO_FLAGS, !has_flags),
        (CONVERTED, record.source.is_some()),
    ];
    let programs = match &record.source {
        Some(source) => format!("{}\0{PROGRAM}\0utf-8\0", source.program.replace('\0', "")),
        None => format!("{PROGRAM}\0"),
    };
    let started = u64::try_from(record.started).unwrap_or(0).saturating_mul(1_000_000);
    Ok([
        &[4, summary.iter().map(|&(bit, set)| bit * u8::from(set)).sum(), 0, height, width][..],
        &(board.mines() as u16).to_be_bytes(),
        &[Point::PER_CELL as u8],
        &mode(record).to_be_bytes(),
        &(stats.bv as u16).to_be_bytes(),
        &stats.ms.to_be_bytes(),
        b"XX",
        &started.to_be_bytes(),
        &started.saturating_add(u64::from(stats.ms) * 1000).to_be_bytes(),
        programs.as_bytes(),
        // No player, no two tags, and no device.
        &[0; 5],
        &bitmap(board.size(), |cell| layout.is_mine(cell)),
        // No metrics.
        &[0; 2],
        &events(&buttons.inputs),
        // The end, and no checksum.
        &[code::END, 0, 0],
    ]
    .concat())
}

/// EVF's number for the rules and the help that a game had.
pub fn mode(record: &Record) -> u16 {
    match record.options {
        _ if let Some(source) = &record.source => source.mode,
        _ if record.assisted => Source::CHEAT,
        _ if record.origin != Origin::Fresh => Source::KNOWN_BOARD,
        Options { no_guess: Some(_), guesses: Guesses::Strict, .. } => 6,
        Options { no_guess: Some(_), .. } => 5,
        Options { guesses: Guesses::Strict, .. } => 7,
        Options { guesses: Guesses::Fair, .. } => 8,
        Options { first_click: FirstClick::Opening, .. } => 4,
        Options { first_click: FirstClick::Safe, .. } => 0,
    }
}

fn events(inputs: &[(u32, Input, Point)]) -> Vec<u8> {
    let (mut bytes, mut last_ms, mut last) = (Vec::new(), 0, Point { x: 0, y: 0 });
    // ms-toollib aborts on a file with no events.
    let idle = inputs.is_empty().then_some((0, Input::Motion, last));
    for (ms, input, at) in inputs.iter().copied().chain(idle) {
        let mut gap = ms.saturating_sub(last_ms);
        while gap > u8::MAX.into() {
            let wait = gap.min(u16::MAX.into());
            bytes.push(code::WAIT);
            bytes.extend((wait as u16).to_be_bytes());
            gap -= wait;
        }
        let code = match input {
            Input::Down(Button::Left) => code::LEFT_DOWN,
            Input::Up(Button::Left) => code::LEFT_UP,
            Input::Down(Button::Right) => code::RIGHT_DOWN,
            Input::Up(Button::Right) => code::RIGHT_UP,
            Input::SecondDown => code::SECOND_DOWN,
            _ => code::MOTION,
        };
        bytes.extend([code, gap as u8]);
        bytes.extend(at.x.wrapping_sub(last.x).to_be_bytes());
        bytes.extend(at.y.wrapping_sub(last.y).to_be_bytes());
        (last_ms, last) = (ms, at);
    }
    bytes
}
