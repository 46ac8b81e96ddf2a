//! Viennasweeper's recordings, versions 1 and 2. The header gives the length of each section.

use super::{
    FileError,
    bytes::{Bytes, layout},
    evf::mouse_input,
    recording::{CLASSIC_PIXELS, Input, Recording},
};
use crate::{
    record::{Record, Source},
    rules::{Board, Button, Cell},
};

pub const SIGNATURE: &[u8] = b"*rmv";
/// The positions of version 1 count from the window's corner, and the board lies here.
const OLD_BOARD_CORNER: (i32, i32) = (12, 56);

/// The first byte of an event, beside those of the mouse.
const SMALL_MOTION: u8 = 28;
const WON: u8 = 16;

struct Sections<'a> {
    program: Bytes<'a>,
    board: Bytes<'a>,
    early_flags: Bytes<'a>,
    properties: Bytes<'a>,
    events: Bytes<'a>,
}

pub fn read(bytes: &[u8]) -> Result<Record, FileError> {
    let mut bytes = Bytes(bytes.strip_prefix(SIGNATURE).ok_or(FileError::NotA("RMV"))?);
    let version = bytes.u16()?;
    if !(1..=2).contains(&version) {
        return Err(FileError::Version { format: "RMV", found: version, known: "1–2" });
    }
    let Sections { program, mut board, mut early_flags, mut properties, events } =
        sections(version, bytes)?;

    let (started, width, height, count) = (board.u32()?, board.u8()?, board.u8()?, board.u16()?);
    let cell = |&[x, y]: &[u8; 2]| Cell::new(x.into(), y.into());
    let mines = board.pairs(count)?.iter().map(cell);
    let layout = layout(Board::new(width.into(), height.into(), count.into())?, mines)?;

    let [marks, _no_flags, mode, _level] = properties.array()?;
    let (cell_pixels, corner) = match version {
        1 => (CLASSIC_PIXELS, OLD_BOARD_CORNER),
        _ => match properties.array()? {
            [_, _, pixels @ 1..=255] => (pixels.into(), (0, 0)),
            _ => return Err(FileError::Damaged),
        },
    };
    let mut recording = Recording::new(layout, cell_pixels, marks != 0)?;
    if !early_flags.0.is_empty() {
        let count = early_flags.u16()?;
        early_flags.pairs(count)?.iter().try_for_each(|at| recording.push_early_flag(cell(at)))?;
    }
    let won = read_events(events, corner, &mut recording)?;
    let program = String::from_utf8_lossy(program.0).into();
    recording.describe(Source { program, mode: mode.into(), won: Some(won) }, Some(started.into()));
    Ok(recording.finish())
}

fn sections(version: u16, mut bytes: Bytes) -> Result<Sections, FileError> {
    // Version 2 names its program in two bytes. The size of the file follows, and can be wrong.
    bytes.take(if version == 1 { 4 } else { 6 })?;
    let result = if version == 1 { bytes.u16()? } else { 0 };
    let (program, player, board) = (bytes.u16()?, bytes.u16()?, bytes.u16()?);
    let (early_flags, properties) = (bytes.u16()?, bytes.u16()?);
    let extensions = if version == 1 { 0 } else { bytes.u16()? };
    let (events, _checksum) = (bytes.u32()?, bytes.u16()?);

    let lengths = [result, program, player, board, early_flags, properties, extensions];
    let [result, program, player, board, early_flags, properties, extensions] =
        lengths.map(|length| bytes.take(length.into()).map(Bytes));
    result.and(player).and(extensions)?;
    Ok(Sections {
        program: program?,
        board: board?,
        early_flags: early_flags?,
        properties: properties?,
        events: Bytes(bytes.take(events as usize)?),
    })
}

/// Returns whether the last event says that the game was won.
fn read_events(
    mut bytes: Bytes,
    corner: (i32, i32),
    recording: &mut Recording,
) -> Result<bool, FileError> {
    let (mut ms, mut x, mut y, mut has_clicked) = (0_i64, 0_i32, 0_i32, false);
    loop {
        match bytes.u8()? {
            code @ 1..=7 => {
                (ms, _) = (bytes.u24()?.into(), bytes.u8()?);
                (x, y) = (i32::from(bytes.i16()?) - corner.0, i32::from(bytes.i16()?) - corner.1);
                let input = mouse_input(code)?;
                // The recording starts as the first click comes up.
                if !has_clicked && input == Input::Up(Button::Left) {
                    recording.push(ms, Input::Down(Button::Left), x, y)?;
                }
                has_clicked |= input != Input::Motion;
                recording.push(ms, input, x, y)?;
            }
            SMALL_MOTION => {
                let [passed, steps] = bytes.array()?;
                // Each half of the byte is a signed step.
                let [right, down] = [steps, steps << 4].map(|half| i32::from(half as i8 >> 4));
                (ms, x, y) = (ms + i64::from(passed), x + right, y + down);
                recording.push(ms, Input::Motion, x, y)?;
            }
            code @ 15..=17 => return Ok(code == WON),
            // A cell's picture follows from the mouse.
            9..=14 | 18..=27 => drop(bytes.take(2)?),
            0 => drop(bytes.take(4)?),
            _ => return Err(FileError::Damaged),
        }
    }
}
