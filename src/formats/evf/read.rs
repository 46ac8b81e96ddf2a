//! Reads EVF. The stats in its header are skipped, since ours come from the events.

use super::{CONVERTED, WON, code};
use crate::{
    formats::{
        FileError,
        bytes::{Bytes, layout},
        recording::{Input, Recording},
    },
    record::{Record, Source},
    rules::{Board, Button},
};

pub fn read(bytes: &[u8]) -> Result<Record, FileError> {
    let (&version, rest) = bytes.split_first().ok_or(FileError::Empty)?;
    match version {
        // ms-toollib labels its version 2 as 0.
        0 => read_version(0, Bytes(rest)).or_else(|fault| {
            read_version(2, Bytes(rest)).ok().filter(Record::has_own_moves).ok_or(fault)
        }),
        1..=4 => read_version(version, Bytes(rest)),
        5..=9 => Err(FileError::Version { format: "EVF", found: version.into(), known: "0–4" }),
        _ => Err(FileError::NotA("EVF")),
    }
}

fn read_version(version: u8, mut bytes: Bytes) -> Result<Record, FileError> {
    let summary = bytes.u8()?;
    let _settings = bytes.take(if version < 3 { 0 } else { 1 })?;
    let [height, width] = bytes.array()?;
    let board = Board::new(width.into(), height.into(), bytes.u16()?.into())?;
    let cell_pixels @ 1.. = bytes.u8()? else { return Err(FileError::Damaged) };
    let (mode, _bv) = (bytes.u16()?, bytes.u16()?);
    let (program, started_micros) = if version < 4 {
        let (_ms, program) = (bytes.u24()?, bytes.string()?);
        bytes.skip_strings(3)?;
        let started = bytes.string()?.parse().ok();
        bytes.skip_strings(if version < 2 { 2 } else { 3 })?;
        (program, started)
    } else {
        let (_ms, _country) = (bytes.u32()?, bytes.u16()?);
        let (started, _ended) = (i64::from_be_bytes(bytes.array()?), bytes.take(8)?);
        let program = bytes.string()?;
        bytes.skip_strings(if summary & CONVERTED == 0 { 3 } else { 5 })?;
        skip_counted(&mut bytes)?;
        (program, Some(started))
    };
    let layout = layout(board, bytes.bitmap(board.size())?)?;
    // Programs disagree on the bit for question marks, and those that write EVF play without them.
    let mut recording = Recording::new(layout, cell_pixels.into(), false)?;
    let source = Source { program: program.into(), mode, won: Some(summary & WON != 0) };
    recording.describe(source, started_micros.map(|micros| micros / 1_000_000));
    let read_events = if version < 4 { absolute_events } else { relative_events };
    read_events(&mut bytes, &mut recording)?;
    Ok(recording.finish())
}

fn absolute_events(bytes: &mut Bytes, recording: &mut Recording) -> Result<(), FileError> {
    loop {
        match bytes.u8()? {
            code::END => return bytes.take(32).map(drop),
            code::WAIT => return Ok(()),
            code => {
                let ms = bytes.u24()?.into();
                recording.push(ms, mouse_input(code)?, bytes.u16()?.into(), bytes.u16()?.into())?;
            }
        }
    }
}

fn relative_events(bytes: &mut Bytes, recording: &mut Recording) -> Result<(), FileError> {
    let metrics = bytes.u16()?;
    bytes.skip_strings(metrics.into())?;
    let (mut ms, mut x, mut y) = (0_i64, 0_i32, 0_i32);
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
                recording.push(ms, mouse_input(code)?, x, y)?;
            }
        }
    }
}

fn skip_counted(bytes: &mut Bytes) -> Result<(), FileError> {
    let length = bytes.u16()?;
    bytes.take(length.into()).map(drop)
}

/// RMV has the first seven of these codes too.
pub fn mouse_input(code: u8) -> Result<Input, FileError> {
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
