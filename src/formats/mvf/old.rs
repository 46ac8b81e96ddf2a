//! Clone 0.96 and older: an MBF board, plain records, junk, and a trailer that has the time.

use super::{MouseState, PROGRAM};
use crate::{
    formats::{
        FileError,
        bytes::Bytes,
        mbf,
        recording::{CLASSIC_PIXELS, Recording},
    },
    record::{Record, Source},
};

pub(super) fn read(bytes: &[u8]) -> Result<Record, FileError> {
    if !matches!(bytes, [8, 8, ..] | [16, 16, ..] | [30, 16, ..]) {
        return Err(FileError::NotA("MVF"));
    }
    let mut bytes = Bytes(bytes);
    let layout = mbf::read_layout(&mut bytes)?;
    let [marks, _] = bytes.array()?;
    let records = bytes.take(bytes.0.len().saturating_sub(trailer_length(bytes.0)))?;
    let end_ms = i64::from(bytes.u16()?) * 1000 + i64::from(bytes.u8()?) * 10;

    let mut recording = Recording::new(layout, CLASSIC_PIXELS, marks != 0)?;
    recording.describe(Source { program: PROGRAM.into(), ..Source::default() }, None);
    let mut last: Option<MouseState> = None;
    for state in records.as_chunks().0.iter().map(mouse_state) {
        // Nothing but its times tells the junk from the records.
        if state.ms > end_ms || last.is_some_and(|last| state.ms < last.ms) {
            break;
        }
        state.play(&mut recording)?;
        last = Some(state);
    }
    // The release that ended the game is not always among them.
    MouseState { held: [false; 3], ..last.ok_or(FileError::Cut)? }.play(&mut recording)?;
    Ok(recording.finish())
}

fn trailer_length(bytes: &[u8]) -> usize {
    match bytes.split_last_chunk::<10>() {
        Some((before, end)) if end.iter().all(u8::is_ascii_digit) => {
            if before.ends_with(b"   ") {
                113
            } else {
                13
            }
        }
        _ => 125,
    }
}

fn mouse_state(record: &[u8; 8]) -> MouseState {
    let [seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _] = *record;
    MouseState {
        ms: i64::from(seconds) * 1000 + i64::from(hundredths) * 10,
        x: u16::from_be_bytes([x_high, x_low]).into(),
        y: u16::from_be_bytes([y_high, y_low]).into(),
        held: [1, 4, 2].map(|bit| buttons & bit != 0),
    }
}
