//! Writes EVF 4. It knows only the mouse, so each move becomes the buttons that it stands for.

use super::{WON, code};
use crate::{
    formats::{
        FileError,
        bytes::{bitmap, small_sides},
    },
    record::{Event, Figures, Origin, Point, Record},
    rules::{Cell, Ending, FirstClick, Game, Mark, Move, Options, Status},
};

const FAIR: u8 = 0x20;
const NO_FLAGS: u8 = 0x10;
const PROGRAM: &str = concat!("Minesweeper ", env!("CARGO_PKG_VERSION"));

pub fn write(record: &Record) -> Result<Vec<u8>, FileError> {
    let board = record.options.board;
    let [width, height] = small_sides(board.size(), "EVF")?;
    let layout = record.layout.as_ref().ok_or(FileError::NotDealt)?;
    let (events, game) = events(record);
    let (figures, _) = Figures::of(record);
    let is_fair = record.origin == Origin::Fresh && !record.assisted;
    let won = game.status() == Status::Won;
    let summary = [(WON, won), (FAIR, won && is_fair), (NO_FLAGS, figures.right == 0)];
    let mode: u16 = match (record.options.no_guess, record.options.first_click) {
        _ if !is_fair => 1,
        (Some(_), _) => 5,
        (None, FirstClick::Opening) => 4,
        (None, FirstClick::Safe) => 0,
    };
    let started = u64::try_from(record.started).unwrap_or(0).saturating_mul(1_000_000);
    Ok([
        &[4, summary.iter().map(|&(bit, set)| bit * u8::from(set)).sum(), 0, height, width][..],
        &(board.mines() as u16).to_be_bytes(),
        &[Point::PER_CELL as u8],
        &mode.to_be_bytes(),
        &(figures.bv as u16).to_be_bytes(),
        &figures.ms.to_be_bytes(),
        b"XX",
        &started.to_be_bytes(),
        &started.saturating_add(u64::from(figures.ms) * 1000).to_be_bytes(),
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

/// The events, and the game as a reader will see it: under the classic ending.
fn events(record: &Record) -> (Vec<u8>, Game) {
    let mut game =
        Game::on(Options { ending: Ending::Classic, ..record.options }, record.layout.clone());
    let outside = |side: u16| side * Point::PER_CELL;
    let off_board = Point { x: outside(game.size().width), y: outside(game.size().height) };
    let mut writer = Writer { bytes: Vec::new(), ms: 0, at: Point { x: 0, y: 0 } };
    let (mut pointer, mut next) = (off_board, 0);
    for click in record.clicks().1 {
        for timed in &record.events[next..click] {
            if let Event::Pointer(point) = timed.event {
                pointer = point.unwrap_or(off_board);
                if game.status() == Status::Playing {
                    writer.push(timed.ms, &[code::MOTION], pointer);
                }
            }
        }
        next = click;
        let (ms, on) = (record.events[click].ms, |cell: Cell| {
            if pointer.cell() == cell { pointer } else { Point::middle_of(cell) }
        });
        let Event::Move(action) = record.events[click].event else {
            writer.push(ms, &[code::LEFT_DOWN], on(game.size().center()));
            writer.push(ms, &[code::LEFT_UP], off_board);
            continue;
        };
        let cell = action.cell();
        match action {
            Move::Open(_) => writer.push(ms, &[code::LEFT_DOWN, code::LEFT_UP], on(cell)),
            Move::Chord(_) => {
                let buttons = [code::LEFT_DOWN, code::SECOND_DOWN, code::RIGHT_UP, code::LEFT_UP];
                writer.push(ms, &buttons, on(cell));
            }
            Move::Mark(_, mark) => {
                // EVF has no question marks. A click that moves no flag goes where it does nothing.
                let moves_flag = (game.mark(cell) == Some(Mark::Flag)) != (mark == Mark::Flag);
                let idle =
                    || record.first_open().map(|(_, open)| open).filter(|&open| game.is_open(open));
                if let Some(cell) = (moves_flag || game.is_open(cell)).then_some(cell).or_else(idle)
                {
                    writer.push(ms, &[code::RIGHT_DOWN, code::RIGHT_UP], on(cell));
                }
            }
        }
        game.play(action);
    }
    (writer.bytes, game)
}

struct Writer {
    bytes: Vec<u8>,
    ms: u32,
    at: Point,
}

impl Writer {
    fn push(&mut self, ms: u32, codes: &[u8], at: Point) {
        let mut gap = ms.saturating_sub(std::mem::replace(&mut self.ms, ms));
        while gap > u8::MAX.into() {
            let wait = gap.min(u16::MAX.into());
            self.bytes.push(code::WAIT);
            self.bytes.extend((wait as u16).to_be_bytes());
            gap -= wait;
        }
        for &code in codes {
            let from = std::mem::replace(&mut self.at, at);
            self.bytes.extend([code, std::mem::take(&mut gap) as u8]);
            self.bytes.extend(at.x.wrapping_sub(from.x).to_be_bytes());
            self.bytes.extend(at.y.wrapping_sub(from.y).to_be_bytes());
        }
    }
}
