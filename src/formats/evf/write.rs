//! Writes EVF 4. It knows only the mouse, so each move becomes the buttons that it stands for.

use std::ops::Range;

use super::{WON, code};
use crate::{
    formats::{
        FileError,
        bytes::{bitmap, small_sides},
    },
    record::{GameEvent, GameStats, Origin, Point, Record, Tally, Timed},
    rules::{Cell, Ending, FirstClick, Game, Guesses, Layout, Mark, Move, Options, Seen, Status},
};

const FAIR: u8 = 0x20;
const NO_FLAGS: u8 = 0x10;
const PROGRAM: &str = concat!("Minesweeper ", env!("CARGO_PKG_VERSION"));

pub fn write(record: &Record) -> Result<Vec<u8>, FileError> {
    let board = record.options.board;
    let [width, height] = small_sides(board.size(), "EVF")?;
    let layout = record.layout.as_ref().ok_or(FileError::NotDealt)?;
    let (stats, game) = GameStats::of(record);
    let closing = closing_clicks(record, game.status(), layout);
    let events = events(record, layout, &closing);
    let is_fair = record.origin == Origin::Fresh && !record.assisted;
    let won = game.status() == Status::Won;
    let is_own_win = won && is_fair && closing.is_empty();
    let has_flags = stats.right > 0
        || record.moves().any(|(_, action)| matches!(action, Move::Mark(_, Mark::Flag)));
    let summary = [(WON, won), (FAIR, is_own_win), (NO_FLAGS, !has_flags)];
    let mode: u16 = match record.options {
        _ if !is_fair => 1,
        Options { no_guess: Some(_), guesses: Guesses::Strict, .. } => 6,
        Options { no_guess: Some(_), .. } => 5,
        Options { guesses: Guesses::Strict, .. } => 7,
        Options { guesses: Guesses::Fair, .. } => 8,
        Options { first_click: FirstClick::Opening, .. } => 4,
        Options { first_click: FirstClick::Safe, .. } => 0,
    };
    let started = u64::try_from(record.started).unwrap_or(0).saturating_mul(1_000_000);
    Ok([
        &[4, summary.iter().map(|&(bit, set)| bit * u8::from(set)).sum(), 0, height, width][..],
        &(board.mines() as u16).to_be_bytes(),
        &[Point::PER_CELL as u8],
        &mode.to_be_bytes(),
        &(stats.bv as u16).to_be_bytes(),
        &stats.ms.to_be_bytes(),
        b"XX",
        &started.to_be_bytes(),
        &started.saturating_add(u64::from(stats.ms) * 1000).to_be_bytes(),
        PROGRAM.as_bytes(),
        // The program's end, no player, no two tags, and no device.
        &[0; 6],
        &bitmap(board.size(), |cell| layout.is_mine(cell)),
        // No metrics.
        &[0; 2],
        &events,
        // The end, and no checksum.
        &[code::END, 0, 0],
    ]
    .concat())
}

/// EVF has no last-flag ending. These left clicks give such a game its result under the classic one.
fn closing_clicks(record: &Record, status: Status, layout: &Layout) -> Vec<Cell> {
    let mut game = classic_start(record);
    for (_, action) in record.moves() {
        game.play(action);
    }
    let mut cells: Vec<_> = match status {
        Status::Won => game.size().cells().filter(|&cell| !layout.is_mine(cell)).collect(),
        Status::Lost(_) => layout.mines().collect(),
        Status::Ready | Status::Playing => Vec::new(),
    };
    // With the zeros first, no click is spent on a cell that a flood opens.
    cells.sort_by_key(|&cell| layout.number(cell));
    cells.retain(|&cell| game.play(Move::Open(cell)));
    cells
}

/// The game as a reader will begin it.
fn classic_start(record: &Record) -> Game {
    Game::on(Options { ending: Ending::Classic, ..record.options }, record.layout.clone())
}

fn events(record: &Record, layout: &Layout, closing: &[Cell]) -> Vec<u8> {
    let mut game = classic_start(record);
    let outside = |side: u16| side * Point::PER_CELL;
    let off_board = Point { x: outside(game.size().width), y: outside(game.size().height) };
    let mut writer = Writer { bytes: Vec::new(), ms: 0, at: Point { x: 0, y: 0 } };
    let (mut pointer, first_open) = (off_board, record.first_open().map(|(_, cell)| cell));
    let ms = record.duration_ms();
    let closing =
        closing.iter().map(|&cell| Timed { ms, event: GameEvent::Move(Move::Open(cell)) });
    for Timed { ms, event } in clicks_and_motion(record, layout).into_iter().chain(closing) {
        let on = |cell: Cell| if pointer.cell() == cell { pointer } else { Point::middle_of(cell) };
        match event {
            GameEvent::Pointer(point) => {
                pointer = point.unwrap_or(off_board);
                if game.status() == Status::Playing {
                    writer.push(ms, &[code::MOTION], pointer);
                }
            }
            GameEvent::Move(Move::Open(cell)) => {
                writer.push(ms, &[code::LEFT_DOWN, code::LEFT_UP], on(cell))
            }
            GameEvent::Move(Move::Chord(cell)) => {
                let buttons = [code::LEFT_DOWN, code::SECOND_DOWN, code::RIGHT_UP, code::LEFT_UP];
                writer.push(ms, &buttons, on(cell));
            }
            GameEvent::Move(Move::Mark(cell, mark)) => {
                // EVF has no question marks. A click that moves no flag goes where it does nothing.
                let moves_flag = (game.mark(cell) == Some(Mark::Flag)) != (mark == Mark::Flag);
                let idle = first_open.filter(|&open| game.is_open(open));
                if let Some(cell) = (moves_flag || game.is_open(cell)).then_some(cell).or(idle) {
                    writer.push(ms, &[code::RIGHT_DOWN, code::RIGHT_UP], on(cell));
                }
            }
            _ => {
                writer.push(ms, &[code::LEFT_DOWN], on(game.size().center()));
                writer.push(ms, &[code::LEFT_UP], off_board);
            }
        }
        if let GameEvent::Move(action) = event {
            game.play(action);
        }
    }
    // ms-toollib aborts on a file with no events.
    if writer.bytes.is_empty() {
        writer.push(0, &[code::MOTION], pointer);
    }
    writer.bytes
}

/// Other programs do not count clicks that are wasted before the start, so those follow it, as idle
/// clicks of the same kind.
fn clicks_and_motion(record: &Record, layout: &Layout) -> Vec<Timed> {
    let tally = Tally::of_whole(record);
    let clicks = tally.clicks();
    let end = clicks.last().map_or(0, |last| last + 1);
    let is_kept = |&index: &usize| {
        matches!(record.events[index].event, GameEvent::Pointer(_))
            || clicks.binary_search(&index).is_ok()
    };
    let kept = |range: Range<usize>| range.filter(is_kept).map(|index| record.events[index]);
    let start =
        record.first_open().filter(|&(start, _)| !record.game_after(start + 1).status().is_over());
    let (Some((start, first)), Some(mine)) = (start, layout.mines().next()) else {
        return kept(0..end).collect();
    };

    let mut flags = record.game_after(start).view().cells;
    let (mut before, mut after) = (Vec::new(), Vec::new());
    for timed in kept(0..start) {
        let idle = match timed.event {
            GameEvent::Move(Move::Mark(cell, Mark::Flag)) if flags[cell] == Seen::Flag => {
                flags[cell] = Seen::Covered;
                None
            }
            GameEvent::Pointer(_) => None,
            GameEvent::Move(Move::Mark(..)) => Some(Move::Mark(first, Mark::Blank)),
            GameEvent::Move(Move::Chord(_)) => Some(Move::Chord(mine)),
            _ => Some(Move::Open(first)),
        };
        match idle {
            None => before.push(timed),
            Some(idle) => {
                after.push(Timed { event: GameEvent::Move(idle), ..record.events[start] })
            }
        }
    }
    before
        .into_iter()
        .chain([record.events[start]])
        .chain(after)
        .chain(kept(start + 1..end))
        .collect()
}

struct Writer {
    bytes: Vec<u8>,
    ms: u32,
    at: Point,
}

impl Writer {
    fn push(&mut self, ms: u32, codes: &[u8], at: Point) {
        let mut gap = ms.saturating_sub(self.ms);
        self.ms = ms;
        while gap > u8::MAX.into() {
            let wait = gap.min(u16::MAX.into());
            self.bytes.push(code::WAIT);
            self.bytes.extend((wait as u16).to_be_bytes());
            gap -= wait;
        }
        for &code in codes {
            self.bytes.extend([code, gap as u8]);
            self.bytes.extend(at.x.wrapping_sub(self.at.x).to_be_bytes());
            self.bytes.extend(at.y.wrapping_sub(self.at.y).to_be_bytes());
            self.at = at;
            gap = 0;
        }
    }
}
