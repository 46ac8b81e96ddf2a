//! A record as other programs know a game: the two buttons of a mouse, under the classic ending.
//! Each move becomes the buttons that it stands for.

use std::ops::Range;

use super::recording::Input;
use crate::{
    record::{GameEvent, Point, Record, Tally, Timed},
    rules::{Button, Cell, Ending, Game, Layout, Mark, Move, Options, Seen, Status},
};

const LEFT_CLICK: [Input; 2] = [Input::Down(Button::Left), Input::Up(Button::Left)];
const RIGHT_CLICK: [Input; 2] = [Input::Down(Button::Right), Input::Up(Button::Right)];
const CHORD: [Input; 4] = [LEFT_CLICK[0], Input::SecondDown, RIGHT_CLICK[1], LEFT_CLICK[1]];

pub struct Buttons {
    /// Each with its time. Off the board, the pointer is just past the last corner.
    pub inputs: Vec<(u32, Input, Point)>,
    /// The last flag settled the game, so clicks that the player did not make are added.
    pub has_closing_clicks: bool,
}

impl Buttons {
    /// `tally` is of the whole record.
    pub fn of(record: &Record, tally: &Tally, layout: &Layout) -> Self {
        let closing = closing_clicks(record, tally.game().status(), layout);
        let close =
            |&cell| Timed { ms: tally.stats().ms, event: GameEvent::Move(Move::Open(cell)) };
        let mut events = clicks_and_motion(record, tally.clicks(), layout);
        events.extend(closing.iter().map(close));
        Self { inputs: inputs(record, events), has_closing_clicks: !closing.is_empty() }
    }
}

/// The left clicks that give a game that its last flag settled the same result under the classic ending.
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

fn inputs(record: &Record, events: Vec<Timed>) -> Vec<(u32, Input, Point)> {
    let (mut game, mut inputs) = (classic_start(record), Vec::new());
    let outside = |side: u16| side * Point::PER_CELL;
    let off_board = Point { x: outside(game.size().width), y: outside(game.size().height) };
    let (mut pointer, first_open) = (off_board, record.first_open().map(|(_, cell)| cell));
    for Timed { ms, event } in events {
        let on = |cell: Cell| if pointer.cell() == cell { pointer } else { Point::middle_of(cell) };
        let mut push =
            |made: &[Input], at| inputs.extend(made.iter().map(|&input| (ms, input, at)));
        match event {
            GameEvent::Pointer(point) => {
                pointer = point.unwrap_or(off_board);
                if game.status() == Status::Playing {
                    push(&[Input::Motion], pointer);
                }
            }
            GameEvent::Move(Move::Open(cell)) => push(&LEFT_CLICK, on(cell)),
            GameEvent::Move(Move::Chord(cell)) => push(&CHORD, on(cell)),
            GameEvent::Move(Move::Mark(cell, mark)) => {
                // Question marks are left out. A click that moves no flag goes where it does nothing.
                let moves_flag = (game.mark(cell) == Some(Mark::Flag)) != (mark == Mark::Flag);
                let idle = first_open.filter(|&open| game.is_open(open));
                if let Some(cell) = (moves_flag || game.is_open(cell)).then_some(cell).or(idle) {
                    push(&RIGHT_CLICK, on(cell));
                }
            }
            _ => {
                push(&[Input::Down(Button::Left)], on(game.size().center()));
                push(&[Input::Up(Button::Left)], off_board);
            }
        }
        if let GameEvent::Move(action) = event {
            game.play(action);
        }
    }
    inputs
}

/// Other programs do not count clicks that are wasted before the start, so those follow it, as idle
/// clicks of the same kind.
fn clicks_and_motion(record: &Record, clicks: &[usize], layout: &Layout) -> Vec<Timed> {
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
