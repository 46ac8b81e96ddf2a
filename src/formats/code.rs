//! Share codes. A code holds the mines themselves, so no change to dealing can ever change its board.

use std::sync::Arc;

use data_encoding::BASE64URL_NOPAD;
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};

use super::{
    FileError,
    bytes::{Bytes, bitmap, layout},
};
use crate::{
    record::Record,
    rules::{Board, Cell, Game, Grid, Layout, Mark, Seen},
};

const PREFIX: &str = "MS1-";
/// Above three bitmaps of the largest board.
const MOST_BYTES: usize = 400_000;
/// A sentence or an address may have the prefix by chance, but not this often.
const MOST_ATTEMPTS: usize = 8;

/// What follows the mines. With `DEFLATED`, this is the first byte.
const NOTHING: u8 = 0;
const START_CELL: u8 = 1;
const OPEN_AND_FLAGGED: u8 = 2;
const DEFLATED: u8 = 4;

/// The board, and the start that its player had.
pub fn of_board(record: &Record) -> Result<String, FileError> {
    let layout = record.board_layout().map(Arc::as_ref);
    match record.safe_start() {
        _ if record.given > 1 => of_position(&record.game_after(record.given)),
        Some(Cell { x, y }) => {
            write(layout, START_CELL, &[x.to_be_bytes(), y.to_be_bytes()].concat())
        }
        None => write(layout, NOTHING, &[]),
    }
}

/// The board as it stands.
pub fn of_position(game: &Game) -> Result<String, FileError> {
    let open = bitmap(game.size(), |cell| game.number(cell).is_some());
    let flagged = bitmap(game.size(), |cell| game.mark(cell) == Some(Mark::Flag));
    write(game.layout(), OPEN_AND_FLAGGED, &[open, flagged].concat())
}

fn write(layout: Option<&Layout>, kind: u8, start: &[u8]) -> Result<String, FileError> {
    let layout = layout.ok_or(FileError::NotDealt)?;
    let size = layout.size();
    let mines = bitmap(size, |cell| layout.is_mine(cell));
    let plain = [&size.width.to_be_bytes()[..], &size.height.to_be_bytes(), &mines, start].concat();
    let deflated = compress_to_vec(&plain, 6);
    let (kind, body) =
        if deflated.len() < plain.len() { (kind | DEFLATED, deflated) } else { (kind, plain) };
    let mut bytes = [vec![kind], body].concat();
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    Ok(PREFIX.to_string() + &BASE64URL_NOPAD.encode(&bytes))
}

/// Whether the text has something that is meant as a code.
pub fn is_in(text: &str) -> bool {
    starts(text).next().is_some()
}

/// Reads the first code in a text, whatever stands around it.
pub fn read(text: &str) -> Result<Record, FileError> {
    let mut attempts = starts(text).take(MOST_ATTEMPTS).map(read_from_start);
    match attempts.next() {
        Some(Err(error)) => attempts.find(Result::is_ok).unwrap_or(Err(error)),
        first => first.unwrap_or(Err(FileError::MistypedCode)),
    }
}

/// The text from each place where a code of any version may begin.
fn starts(text: &str) -> impl Iterator<Item = &str> {
    let rests = text.match_indices(['M', 'm']).map(|(start, _)| &text[start..]);
    rests.filter(|rest| matches!(rest.as_bytes(), [_, b'S' | b's', b'1'..=b'9', b'-', ..]))
}

/// Decodes the digits that the text begins with, without their checksum.
///
/// Mail wraps a long code and words may follow it, so a space does not tell where it ends. It ends
/// at the first break where the checksum is right.
fn decode(text: &str) -> Option<Vec<u8>> {
    let (mut digits, mut breaks) = (Vec::new(), Vec::new());
    for byte in text.bytes().take(2 * MOST_BYTES) {
        if !byte.is_ascii_alphanumeric() {
            breaks.push(digits.len());
        }
        if byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_') {
            digits.push(byte);
        }
    }
    breaks.push(digits.len());
    digits.resize(digits.len().next_multiple_of(4), b'A');
    let bytes = BASE64URL_NOPAD.decode(&digits).ok()?;

    let (mut checksum, mut summed) = (crc32fast::Hasher::new(), 0);
    breaks.into_iter().find_map(|end| {
        let (content, &sum) = bytes[..end * 6 / 8].split_last_chunk()?;
        checksum.update(&content[summed..]);
        summed = content.len();
        let is_whole = checksum.clone().finalize().to_be_bytes() == sum
            && BASE64URL_NOPAD.decode(&digits[..end]).is_ok();
        is_whole.then(|| content.to_vec())
    })
}

fn read_from_start(text: &str) -> Result<Record, FileError> {
    let (prefix, rest) = text.split_at(PREFIX.len());
    if !prefix.eq_ignore_ascii_case(PREFIX) {
        return Err(FileError::Newer);
    }
    let bytes = decode(rest).unwrap_or_default();
    let (kind, body) = bytes.split_first().ok_or(FileError::MistypedCode)?;
    match kind & DEFLATED {
        0 => read_body(*kind, Bytes(body)),
        _ => {
            let body =
                decompress_to_vec_with_limit(body, MOST_BYTES).map_err(|_| FileError::Damaged)?;
            read_body(kind ^ DEFLATED, Bytes(&body))
        }
    }
}

fn read_body(kind: u8, mut body: Bytes) -> Result<Record, FileError> {
    let (width, height) = (body.u16()?.into(), body.u16()?.into());
    let size = Board::check_size(width, height)?;
    let mines: Vec<_> = body.bitmap(size)?.collect();
    let layout = layout(Board::new(width, height, mines.len() as u32)?, mines)?;
    let safe = |layout: &Layout, cell| {
        (size.contains(cell) && !layout.is_mine(cell)).then_some(cell).ok_or(FileError::Damaged)
    };
    match kind {
        NOTHING => Ok(Record::of_layout(layout)?),
        START_CELL => {
            let start = safe(&layout, Cell::new(body.u16()?, body.u16()?))?;
            Ok(Record::of_layout(layout)?.opened_at(start))
        }
        OPEN_AND_FLAGGED => {
            let (mut cells, open) = (Grid::filled(size, Seen::Covered), body.bitmap(size)?);
            body.bitmap(size)?.for_each(|cell| cells[cell] = Seen::Flag);
            for cell in open {
                cells[cell] = Seen::Number(layout.number(safe(&layout, cell)?));
            }
            Ok(Record::of_layout(layout)?.showing(&cells))
        }
        _ => Err(FileError::Newer),
    }
}
