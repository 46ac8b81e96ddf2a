//! Clone 0.97, 2006 and 2007, which shuffle the bits of each record by a key.

use super::{MouseState, PROGRAM};
use crate::{
    formats::{
        FileError,
        bytes::{Bytes, layout},
        recording::{CLASSIC_PIXELS, Recording, date},
    },
    record::{Record, Source},
    rules::{Board, Cell},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Generation {
    Clone097,
    /// And 2007.
    Clone2006,
}

pub(super) fn read(fields: &[u8], generation: Generation) -> Result<Record, FileError> {
    let mut bytes = Bytes(fields);
    let [month, day, year_high, year_low, hour, minute, second] = bytes.array()?.map(i64::from);
    let started = date([year_high * 256 + year_low, month, day, hour, minute, second]);
    let (_level, mode, _time) = (bytes.u8()?, bytes.u8()?, bytes.u24()?);
    let mode = match mode {
        2 => Source::DENSITY,
        3 => Source::KNOWN_BOARD,
        4 => Source::CHEAT,
        _ => 0,
    };
    let (mut won, mut record_bytes) = (None, 6);
    if generation == Generation::Clone097 {
        let (bv, solved, _clicks) = (bytes.u16()?, bytes.u16()?, bytes.take(6)?);
        (won, record_bytes) = ((bv > 0).then_some(bv == solved), 5);
    }

    let ([marks, width, height], count) = (bytes.array()?, bytes.u16()?);
    let board = Board::new(width.into(), height.into(), count.into())?;
    let from_one = |at: u8| u16::from(at).wrapping_sub(1);
    let mines = bytes.pairs(count)?.iter().map(|&[x, y]| Cell::new(from_one(x), from_one(y)));
    let mut recording = Recording::new(layout(board, mines)?, CLASSIC_PIXELS, marks != 0)?;
    recording.describe(Source { program: PROGRAM.into(), mode, won }, started);

    let player_length = bytes.u8()?;
    bytes.take(player_length.into())?;
    let (order, count) = (bit_order(bytes.u16()?, record_bytes), bytes.u24()?);
    for record in bytes.take(count as usize * record_bytes)?.chunks(record_bytes) {
        let bit = |&place: &usize| u64::from(record[place / 8] >> (place % 8) & 1);
        let bits = order.iter().rev().fold(0, |bits, place| bits << 1 | bit(place));
        mouse_state(bits, generation).play(&mut recording)?;
    }
    Ok(recording.finish())
}

/// Where each true bit lies in a record. The key gives eight digits for each of its bytes, and the
/// bits are in the order of their digits.
fn bit_order(key: u16, record_bytes: usize) -> Vec<usize> {
    let (a, b) = (f64::from(key).sqrt(), (f64::from(key) + 1000.0).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let numbers =
        [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let eight_digits = |number: &f64| {
        let digits = format!("{:08}", (number.abs() * 1e8).round() as u32);
        digits.into_bytes().into_iter().take(8)
    };
    let digits: Vec<_> = numbers[..record_bytes].iter().flat_map(eight_digits).collect();
    let mut order: Vec<_> = (0..digits.len()).collect();
    order.sort_by_key(|&place| digits[place]);
    order
}

fn mouse_state(bits: u64, generation: Generation) -> MouseState {
    let field = |first: u32, count: u32| (bits >> first & ((1 << count) - 1)) as i32;
    let (ms, x, y) = match generation {
        Generation::Clone097 => {
            (field(28, 10) * 1000 + field(21, 7) * 10, field(12, 9), field(3, 9))
        }
        Generation::Clone2006 => (field(25, 22), field(14, 11) - 32, field(3, 11) - 32),
    };
    MouseState { ms: ms.into(), x, y, held: [2, 0, 1].map(|bit| field(bit, 1) == 1) }
}
