//! Minesweeper Arbiter's recordings. The format has no specification, so parts are found by their look.

use super::{
    FileError,
    bytes::{Bytes, layout},
    recording::{CLASSIC_PIXELS, Input, Recording, written_date},
};
use crate::{
    record::{Record, Source},
    rules::{Board, Button, Cell},
};

const MARKS_OFF: u8 = 0x7f;
const MARKS_ON: u8 = 0x11;

pub fn read(bytes: &[u8]) -> Result<Record, FileError> {
    let mut bytes = Bytes(bytes);
    let [.., level] = bytes.array::<6>()?;
    let board = match level {
        3 => Board::new(8, 8, 10),
        4 => Board::new(16, 16, 40),
        5 => Board::new(30, 16, 99),
        6 => {
            Board::new(u32::from(bytes.u8()?) + 1, u32::from(bytes.u8()?) + 1, bytes.u16()?.into())
        }
        _ => return Err(FileError::NotA("AVF")),
    }?;
    // The 256th row or column is written as 0.
    let from_one = |at: u8| u16::from(at.wrapping_sub(1));
    let places = bytes.pairs(board.mines() as u16)?;
    let layout = layout(board, places.iter().map(|&[y, x]| Cell::new(from_one(x), from_one(y))))?;

    skip_to(&mut bytes, |next| {
        matches!(next, [MARKS_OFF | MARKS_ON, _, b'[', b'0'..=b'3', b'|', ..])
    })?;
    let mut recording = Recording::new(layout, CLASSIC_PIXELS, bytes.u8()? == MARKS_ON)?;
    bytes.take(1)?;
    let summary = String::from_utf8_lossy(skip_to(&mut bytes, |next| next[0] == b']')?);
    let source = Source { program: "Minesweeper Arbiter".into(), ..Source::default() };
    recording.describe(source, summary.split('|').find_map(written_date));

    // The first event is in the first second, and not far off the board.
    let [last_x_high, _] = (board.size().width * CLASSIC_PIXELS).max(256).to_be_bytes();
    skip_to(
        &mut bytes,
        |next| matches!(*next, [code, x_high, 1, _, ..100, _, 0, ..] if x_high <= last_x_high && input(code).is_some()),
    )?;
    loop {
        let [code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] =
            bytes.array()?;
        let word = |high, low| u16::from_be_bytes([high, low]);
        let Some(seconds) = word(seconds_high, seconds_low).checked_sub(1) else {
            return Ok(recording.finish());
        };
        let ms = i64::from(seconds) * 1000 + i64::from(hundredths) * 10;
        let input = input(code).ok_or(FileError::Damaged)?;
        recording.push(ms, input, word(x_high, x_low).into(), word(y_high, y_low).into())?;
    }
}

/// Returns what it has passed over.
fn skip_to<'a>(
    bytes: &mut Bytes<'a>,
    starts_here: impl Fn(&[u8]) -> bool,
) -> Result<&'a [u8], FileError> {
    let start = (0..bytes.0.len()).find(|&start| starts_here(&bytes.0[start..]));
    bytes.take(start.ok_or(FileError::Cut)?)
}

fn input(code: u8) -> Option<Input> {
    Some(match code {
        1 => Input::Motion,
        3 => Input::Down(Button::Left),
        5 | 21 => Input::Up(Button::Left),
        9 => Input::Down(Button::Right),
        17 | 145 => Input::Up(Button::Right),
        33 => Input::Down(Button::Middle),
        65 | 193 => Input::Up(Button::Middle),
        11 => Input::ShiftDown,
        _ => return None,
    })
}
