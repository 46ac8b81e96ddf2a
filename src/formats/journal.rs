//! The game's own format: a line of JSON for a record, and a line for each change to it since.
//!
//! A game in progress grows by appending, and an exported history is one record after another.

use std::sync::Arc;

use data_encoding::BASE64;
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};

use super::{
    FileError,
    bytes::{Bytes, bitmap, layout},
};
use crate::{
    record::{
        GameEvent, MOST_EVENTS, Origin, Point, Record, Source, Timed, history::version_1_deal,
    },
    rules::{Board, Button, Cell, Grid, Layout, Mark, Move, Options, Size},
    solver::Fact,
};

/// Each version from 3 only adds to the one before, which therefore reads with defaults for the rest.
const VERSION: u32 = 4;
/// Version 3 adds the lines of learning. Later ones differ only in the versions of their lines.
const HISTORY_VERSION: u32 = 5;
const EVENT_BYTES: usize = 9;

#[derive(Serialize, Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Head {
    version: u32,
    id: u64,
    /// Version 1 has none, and no `ended`.
    deal: Option<u64>,
    started: i64,
    ended: Option<i64>,
    options: Options,
    origin: Origin,
    given: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    source: Option<Source>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    dealt: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    covered_again: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pencil_safe: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pencil_mines: Option<String>,
    play: Change,
}

#[derive(Serialize, Deserialize)]
struct Change {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mines: Option<String>,
    /// The events replace all from this place on, which is how undo is stored.
    from: usize,
    events: String,
    clock_ms: u32,
    assisted: bool,
}

#[derive(Serialize, Deserialize)]
struct HistoryHead {
    version: u32,
    games: usize,
    #[serde(default)]
    learning: usize,
}

pub fn whole(record: &Record) -> String {
    let &Record { id, deal, started, ended, options, origin, given, .. } = record;
    let size = options.board.size();
    let [mines, dealt] = [&record.layout, &record.dealt]
        .map(|layout| pack_cells(size, layout.iter().flat_map(|layout| layout.mines())));
    let [pencil_safe, pencil_mines] = [Fact::Safe, Fact::Mine].map(|wanted| {
        let marks = record.pencil.iter().filter(|&(_, &fact)| fact == wanted);
        pack_cells(size, marks.map(|(&cell, _)| cell))
    });
    let play = Change { mines, ..change(record, 0) };
    line(&Head {
        version: VERSION,
        id,
        deal: Some(deal),
        started,
        ended,
        options,
        origin,
        given,
        source: record.source.clone(),
        dealt,
        covered_again: pack_cells(size, record.covered_again.iter().copied()),
        pencil_safe,
        pencil_mines,
        play,
    })
}

/// The line to append to a journal that is right about the events before `from`.
pub fn since(record: &Record, from: usize) -> String {
    line(&change(record, from))
}

pub fn read(text: &str) -> Result<Record, FileError> {
    match salvage(text)? {
        (record, None) => Ok(record),
        (_, Some(fault)) => Err(fault),
    }
}

/// The game as far as its lines can be read, and what is wrong with the first that cannot.
pub fn salvage(text: &str) -> Result<(Record, Option<FileError>), FileError> {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let first: Head = head(lines.next().ok_or(FileError::Empty)?, VERSION)?;
    let Head { id, deal, started, ended, options, origin, given, play, .. } = first;
    let deal = deal.unwrap_or_else(|| version_1_deal(started, options.into()));
    let mut record = Record { id, deal, started, ended, origin, given, ..Record::new(options) };
    let cells = |text: Option<String>| unpack_cells(options.board.size(), text.as_deref());
    record.source = first.source;
    record.dealt = first.dealt.map(|mines| unpack_mines(options.board, &mines)).transpose()?;
    record.covered_again.extend(cells(first.covered_again)?);
    for (text, fact) in [(first.pencil_safe, Fact::Safe), (first.pencil_mines, Fact::Mine)] {
        record.pencil.extend(cells(text)?.into_iter().map(|cell| (cell, fact)));
    }
    // Undo keeps the list short, so the limit is on all events read.
    let mut allowed = 2 * MOST_EVENTS;
    apply(play, &mut record, &mut allowed)?;
    let fault = lines.find_map(|line| {
        parse(line).and_then(|change| apply(change, &mut record, &mut allowed)).err()
    });
    let lacks_mines = record.layout.is_none() && record.first_open().is_some();
    if given > record.events.len() || lacks_mines {
        return Err(fault.unwrap_or(FileError::Damaged));
    }
    Ok((record, fault))
}

/// The first line of an exported history. Each game's journal follows as one line, and then each
/// entry of the player's learning.
pub fn history_head(games: usize, learning: usize) -> String {
    line(&HistoryHead { version: HISTORY_VERSION, games, learning })
}

/// Whether a text begins as an exported history does.
pub fn is_history(text: &str) -> bool {
    parse::<HistoryHead>(text.trim_start().lines().next().unwrap_or_default()).is_ok()
}

/// How many lines follow the first line of an exported history.
pub fn lines_in_history(first_line: &str) -> Result<usize, FileError> {
    match head(first_line, HISTORY_VERSION) {
        Ok(HistoryHead { games, learning, .. }) => Ok(games.saturating_add(learning)),
        Err(FileError::Newer) => Err(FileError::Newer),
        Err(_) => Err(FileError::NotA("exported history")),
    }
}

fn head<T: for<'a> Deserialize<'a>>(line: &str, newest: u32) -> Result<T, FileError> {
    match parse::<Versioned>(line) {
        Ok(Versioned { version }) if version > newest => Err(FileError::Newer),
        _ if !line.starts_with('{') => Err(FileError::Foreign),
        _ => parse(line),
    }
}

fn change(record: &Record, from: usize) -> Change {
    let mut bytes = Vec::new();
    let mut last = (from.checked_sub(1).map_or(0, |before| record.events[before].ms), 0, 0);
    // Differences are small and alike, so they deflate well.
    for &Timed { ms, event } in &record.events[from..] {
        let (code, place) = encode(event);
        let (x, y) = place.unwrap_or((last.1, last.2));
        bytes.push(code);
        bytes.extend(ms.saturating_sub(last.0).to_be_bytes());
        bytes.extend(x.wrapping_sub(last.1).to_be_bytes());
        bytes.extend(y.wrapping_sub(last.2).to_be_bytes());
        last = (ms.max(last.0), x, y);
    }
    Change {
        mines: None,
        from,
        events: pack(&bytes),
        clock_ms: record.clock_ms,
        assisted: record.assisted,
    }
}

/// Leaves the events as they were if it fails.
fn apply(change: Change, record: &mut Record, allowed: &mut usize) -> Result<(), FileError> {
    let board = record.options.board;
    if let Some(mines) = change.mines {
        if record.layout.is_some() {
            return Err(FileError::Damaged);
        }
        record.layout = Some(unpack_mines(board, &mines)?);
    }
    let kept = record.events.get(..change.from).ok_or(FileError::Damaged)?;
    let (mut ms, mut x, mut y) = (kept.last().map_or(0, |timed| timed.ms), 0_u16, 0_u16);
    let bytes = unpack(&change.events, (MOST_EVENTS - change.from).min(*allowed) * EVENT_BYTES)?;
    *allowed -= bytes.len() / EVENT_BYTES;
    let (mut bytes, mut events) = (Bytes(&bytes), Vec::new());
    while !bytes.0.is_empty() {
        let code = bytes.u8()?;
        ms = ms.saturating_add(u32::from_be_bytes(bytes.array()?));
        (x, y) = (x.wrapping_add(bytes.u16()?), y.wrapping_add(bytes.u16()?));
        let event = decode(code, x, y).filter(|event| match event {
            GameEvent::Move(action) => board.size().contains(action.cell()),
            GameEvent::Pointer(Some(point)) => board.size().contains(point.cell()),
            _ => true,
        });
        events.push(Timed { ms, event: event.ok_or(FileError::Damaged)? });
    }
    record.events.splice(change.from.., events);
    (record.clock_ms, record.assisted) = (change.clock_ms.max(ms), change.assisted);
    Ok(())
}

/// An event's code is its place in this list.
fn decode(code: u8, x: u16, y: u16) -> Option<GameEvent> {
    let cell = Cell::new(x, y);
    let events = [
        GameEvent::Pointer(Some(Point { x, y })),
        GameEvent::Pointer(None),
        GameEvent::Move(Move::Open(cell)),
        GameEvent::Move(Move::Chord(cell)),
        GameEvent::Move(Move::Mark(cell, Mark::Blank)),
        GameEvent::Move(Move::Mark(cell, Mark::Flag)),
        GameEvent::Move(Move::Mark(cell, Mark::Question)),
        GameEvent::Miss,
        GameEvent::Press(Button::Left),
        GameEvent::Press(Button::Right),
        GameEvent::Press(Button::Middle),
        GameEvent::Release(Button::Left),
        GameEvent::Release(Button::Right),
        GameEvent::Release(Button::Middle),
    ];
    events.get(usize::from(code)).copied()
}

fn encode(event: GameEvent) -> (u8, Option<(u16, u16)>) {
    let place = match event {
        GameEvent::Pointer(Some(Point { x, y })) => Some((x, y)),
        GameEvent::Move(action) => Some((action.cell().x, action.cell().y)),
        _ => None,
    };
    let (x, y) = place.unwrap_or_default();
    let code = (0..=u8::MAX).find(|&code| decode(code, x, y) == Some(event));
    (code.expect("every event has a code"), place)
}

/// `None` if there are none.
fn pack_cells(size: Size, cells: impl Iterator<Item = Cell>) -> Option<String> {
    let mut cells = cells.peekable();
    cells.peek()?;
    let mut grid = Grid::filled(size, false);
    cells.for_each(|cell| grid[cell] = true);
    Some(pack(&bitmap(size, |cell| grid[cell])))
}

fn unpack_cells(size: Size, text: Option<&str>) -> Result<Vec<Cell>, FileError> {
    let Some(text) = text else { return Ok(Vec::new()) };
    Ok(Bytes(&unpack(text, size.area() as usize)?).bitmap(size)?.collect())
}

fn unpack_mines(board: Board, text: &str) -> Result<Arc<Layout>, FileError> {
    Ok(Arc::new(layout(board, unpack_cells(board.size(), Some(text))?)?))
}

fn pack(bytes: &[u8]) -> String {
    BASE64.encode(&compress_to_vec_zlib(bytes, 3))
}

fn unpack(text: &str, most: usize) -> Result<Vec<u8>, FileError> {
    let packed = BASE64.decode(text.as_bytes()).map_err(|_| FileError::Damaged)?;
    decompress_to_vec_zlib_with_limit(&packed, most).map_err(|error| match error.status {
        miniz_oxide::inflate::TINFLStatus::HasMoreOutput => FileError::TooManyEvents,
        _ => FileError::Damaged,
    })
}

fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("these types are plain data") + "\n"
}

fn parse<T: for<'a> Deserialize<'a>>(line: &str) -> Result<T, FileError> {
    serde_json::from_str(line)
        .map_err(|error| if error.is_eof() { FileError::Cut } else { FileError::Damaged })
}
