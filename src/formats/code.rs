//! Share codes. A code holds the mines themselves, so no change to dealing can ever change its board.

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

/// What follows the mines. With `DEFLATED`, this is the first byte.
const NOTHING: u8 = 0;
const START_CELL: u8 = 1;
const OPEN_AND_FLAGGED: u8 = 2;
const DEFLATED: u8 = 4;

/// The board, and the start that its player had.
pub fn of_board(record: &Record) -> Result<String, FileError> {
    match record.first_open() {
        _ if record.given > 1 => of_position(&record.game_after(record.given)),
        Some((_, cell)) if record.layout.as_ref().is_some_and(|layout| !layout.is_mine(cell)) => {
            write(
                record.layout.as_deref(),
                START_CELL,
                &[cell.x.to_be_bytes(), cell.y.to_be_bytes()].concat(),
            )
        }
        _ => write(record.layout.as_deref(), NOTHING, &[]),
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

/// Whether the text is meant as a code, or as a link that ends in one.
pub fn is_code(text: &str) -> bool {
    matches!(bare(text).as_bytes(), [b'M' | b'm', b'S' | b's', b'0'..=b'9', b'-', ..])
}

fn bare(text: &str) -> &str {
    text.rsplit('#').next().unwrap_or_default().trim()
}

pub fn read(text: &str) -> Result<Record, FileError> {
    if text.len() > 2 * MOST_BYTES {
        return Err(FileError::MistypedCode);
    }
    let code: String = bare(text).split_whitespace().collect();
    let digits = match code.split_at_checked(PREFIX.len()) {
        Some((prefix, digits)) if prefix.eq_ignore_ascii_case(PREFIX) => digits,
        Some((prefix, _)) if is_code(prefix) && prefix != "MS0-" => return Err(FileError::Newer),
        _ => return Err(FileError::MistypedCode),
    };
    let bytes = BASE64URL_NOPAD.decode(digits.as_bytes()).unwrap_or_default();
    let (kind, body) = match bytes.split_last_chunk() {
        Some((all @ [kind, body @ ..], &sum)) if crc32fast::hash(all).to_be_bytes() == sum => {
            (kind, body)
        }
        _ => return Err(FileError::MistypedCode),
    };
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
