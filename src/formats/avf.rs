//! Minesweeper Arbiter's recordings. The format has no specification, so parts are found by their look.

use super::{
    FileError,
    bytes::{Bytes, layout},
    recording::{Input, Recording},
};
use crate::{
    record::Record,
    rules::{Board, Button, Cell},
};

const CELL_PIXELS: u16 = 16;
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
    let from_one = |at: u8| u16::from(at).wrapping_sub(1);
    let places = bytes.take(2 * board.mines() as usize)?.as_chunks().0;
    let layout = layout(board, places.iter().map(|&[y, x]| Cell::new(from_one(x), from_one(y))))?;

    skip_to(&mut bytes, |next| {
        matches!(next, [MARKS_OFF | MARKS_ON, _, b'[', b'0'..=b'3', b'|', ..])
    })?;
    let mut recording = Recording::new(layout, CELL_PIXELS, bytes.u8()? == MARKS_ON)?;
    bytes.take(1)?;
    skip_to(&mut bytes, |next| next[0] == b']')?;
    skip_to(&mut bytes, |next| matches!(*next, [code, 0 | 1, 1, ..] if input(code).is_some()))?;
    loop {
        let [code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] =
            bytes.array()?;
        let word = |high, low| u16::from_be_bytes([high, low]);
        let Some(seconds) = word(seconds_high, seconds_low).checked_sub(1) else {
            return Ok(recording.finish());
        };
        let ms = u32::from(seconds) * 1000 + u32::from(hundredths) * 10;
        let input = input(code).ok_or(FileError::Damaged)?;
        recording.push(ms, input, word(x_high, x_low).into(), word(y_high, y_low).into())?;
    }
}

fn skip_to(bytes: &mut Bytes, starts_here: impl Fn(&[u8]) -> bool) -> Result<(), FileError> {
    let start = (0..bytes.0.len()).find(|&start| starts_here(&bytes.0[start..]));
    bytes.take(start.ok_or(FileError::Cut)?).map(drop)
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
        // Shift and the left button, which chords.
        11 => Input::SecondDown,
        _ => return None,
    })
}
