//! Reads EVF. The stats in its header are skipped, since ours come from the events.

use super::{CONVERTED, code};
use crate::{
    formats::{
        FileError,
        bytes::{Bytes, layout},
        recording::{Input, Recording},
    },
    record::Record,
    rules::{Board, Button},
};

pub fn read(bytes: &[u8]) -> Result<Record, FileError> {
    let mut bytes = Bytes(bytes);
    let version = bytes.u8()?;
    match version {
        3 | 4 => {}
        ..=9 => return Err(FileError::EvfVersion(version)),
        _ => return Err(FileError::NotA("EVF")),
    }
    let [summary, _, height, width] = bytes.array()?;
    let board = Board::new(width.into(), height.into(), bytes.u16()?.into())?;
    let [cell_pixels @ 1..=255, ..] = bytes.array::<5>()? else { return Err(FileError::Damaged) };
    if version == 3 {
        bytes.take(3)?;
        bytes.skip_strings(8)?;
    } else {
        bytes.take(22)?;
        bytes.skip_strings(if summary & CONVERTED == 0 { 4 } else { 6 })?;
        skip_counted(&mut bytes)?;
    }
    let layout = layout(board, bytes.bitmap(board.size())?)?;
    // Programs disagree on the bit for question marks, and those that write EVF play without them.
    let mut recording = Recording::new(layout, cell_pixels.into(), false)?;
    let read_events = if version == 3 { absolute_events } else { relative_events };
    read_events(&mut bytes, &mut recording)?;
    Ok(recording.finish())
}

fn absolute_events(bytes: &mut Bytes, recording: &mut Recording) -> Result<(), FileError> {
    loop {
        match bytes.u8()? {
            code::END => return bytes.take(32).map(drop),
            code::WAIT => return Ok(()),
            code => {
                let [high, middle, low] = bytes.array()?;
                let ms = u32::from_be_bytes([0, high, middle, low]);
                recording.push(ms, input(code)?, bytes.u16()?.into(), bytes.u16()?.into())?;
            }
        }
    }
}

fn relative_events(bytes: &mut Bytes, recording: &mut Recording) -> Result<(), FileError> {
    let metrics = bytes.u16()?;
    bytes.skip_strings(metrics.into())?;
    let (mut ms, mut x, mut y) = (0_u32, 0_i32, 0_i32);
    loop {
        let code = bytes.u8()?;
        ms = ms.saturating_add(match code {
            code::END => return skip_counted(bytes),
            code::WAIT => bytes.u16()?.into(),
            _ => bytes.u8()?.into(),
        });
        match code {
            // The game's state, a cell's picture and a program's own metrics all follow from the mouse.
            code::WAIT | 81..=83 | 99 => {}
            100..=121 => drop(bytes.take(2)?),
            200 => drop(bytes.take(10)?),
            201 => bytes.take(2).and_then(|_| bytes.skip_strings(1))?,
            _ => {
                x = x.saturating_add(bytes.i16()?.into());
                y = y.saturating_add(bytes.i16()?.into());
                recording.push(ms, input(code)?, x, y)?;
            }
        }
    }
}

fn skip_counted(bytes: &mut Bytes) -> Result<(), FileError> {
    let length = bytes.u16()?;
    bytes.take(length.into()).map(drop)
}

fn input(code: u8) -> Result<Input, FileError> {
    Ok(match code {
        code::MOTION => Input::Motion,
        code::LEFT_DOWN => Input::Down(Button::Left),
        code::LEFT_UP => Input::Up(Button::Left),
        code::RIGHT_DOWN => Input::Down(Button::Right),
        code::RIGHT_UP => Input::Up(Button::Right),
        6 => Input::Down(Button::Middle),
        7 => Input::Up(Button::Middle),
        8 => Input::Flag,
        code::SECOND_DOWN => Input::SecondDown,
        10 => Input::Toggle(Button::Left),
        11 => Input::Toggle(Button::Right),
        12 => Input::Toggle(Button::Middle),
        _ => return Err(FileError::Damaged),
    })
}
