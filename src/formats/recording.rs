//! Turns another program's mouse events into a record, through the mouse table of live play.

use std::ops::Range;

use super::FileError;
use crate::{
    record::{GameEvent, MOST_EVENTS, Point, Record, Source, Timed},
    rules::{Button, Cell, Game, Gesture, GestureOptions, Layout, Mouse, Status},
    support::calendar::{self, DateTime},
};

/// The side of a cell in the classic programs.
pub const CLASSIC_PIXELS: u16 = 16;
/// From 1990 to 2200, in seconds since 1970. Any other date is a field that was left blank or misused.
const BELIEVABLE: Range<i64> = 631_152_000..7_258_118_400;
const LONGEST_PROGRAM: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    Motion,
    Down(Button),
    Up(Button),
    /// Whichever of left and right was still up has gone down.
    SecondDown,
    Toggle(Button),
    /// Left has gone down with Shift held, which makes it the middle button until it comes up.
    ShiftDown,
    /// A flag that was there before the recording began.
    Flag,
}

pub struct Recording {
    record: Record,
    game: Game,
    pub question_marks: bool,
    /// A left click on an open number chords.
    pub click_chords: bool,
    is_shifted: bool,
    cell_pixels: u16,
    mouse: Mouse,
    down: Vec<Button>,
    pointer: Option<Point>,
    started_ms: Option<i64>,
    inputs: usize,
}

impl Recording {
    pub fn new(layout: Layout, cell_pixels: u16, question_marks: bool) -> Result<Self, FileError> {
        let record = Record::of_layout(layout)?;
        Ok(Self {
            game: record.start(),
            record,
            question_marks,
            click_chords: false,
            is_shifted: false,
            cell_pixels,
            mouse: Mouse::default(),
            down: Vec::new(),
            pointer: None,
            started_ms: None,
            inputs: 0,
        })
    }

    /// Keeps what the file says of the game, and when that started, in seconds since 1970.
    pub fn describe(&mut self, source: Source, started: Option<i64>) {
        let program =
            source.program.trim().chars().filter(|c| !c.is_control()).take(LONGEST_PROGRAM);
        self.record.source = Some(Source { program: program.collect(), ..source });
        self.record.started = started.filter(|seconds| BELIEVABLE.contains(seconds)).unwrap_or(0);
    }

    pub fn is_down(&self, button: Button) -> bool {
        self.down.contains(&button)
    }

    pub fn push_early_flag(&mut self, cell: Cell) -> Result<(), FileError> {
        let side = i32::from(self.cell_pixels);
        let [x, y] = [cell.x, cell.y].map(|at| i32::from(at) * side + side / 2);
        self.push(0, Input::Flag, x, y)
    }

    /// `x` and `y` are pixels from the board's corner.
    pub fn push(&mut self, ms: i64, input: Input, x: i32, y: i32) -> Result<(), FileError> {
        self.inputs += 1;
        if self.inputs.max(self.record.events.len() + 4) > MOST_EVENTS {
            return Err(FileError::TooManyEvents);
        } else if self.game.status().is_over() {
            return Ok(());
        }
        let since_start = self.started_ms.map_or(0, |started| ms.saturating_sub(started));
        // Some programs' time steps back a little.
        self.record.clock_ms =
            since_start.clamp(self.record.clock_ms.into(), u32::MAX.into()) as u32;
        let pointer = self.point(x, y);
        if self.pointer != pointer {
            self.pointer = pointer;
            self.note(GameEvent::Pointer(pointer));
        }
        match input {
            Input::Motion => {}
            Input::Flag => self.make(Some(Gesture::Flag)),
            Input::ShiftDown if self.mouse.is_idle() => {
                self.is_shifted = true;
                self.press(Button::Middle);
            }
            Input::ShiftDown => self.press(Button::Left),
            Input::Up(Button::Left) if self.is_shifted => {
                self.is_shifted = false;
                self.release(Button::Middle);
            }
            Input::Up(button) => self.release(button),
            Input::Toggle(button) if self.is_down(button) => self.release(button),
            Input::Down(button) | Input::Toggle(button) => self.press(button),
            Input::SecondDown if self.is_down(Button::Left) => self.press(Button::Right),
            Input::SecondDown if self.is_down(Button::Right) => self.press(Button::Left),
            Input::SecondDown => {
                self.press(Button::Left);
                self.press(Button::Right);
            }
        }
        if self.game.status() != Status::Ready {
            self.started_ms.get_or_insert(ms);
        }
        Ok(())
    }

    pub fn finish(self) -> Record {
        match self.record.has_own_moves() {
            true => self.record,
            // It opens as a board to play, and that game will be the player's own.
            false => {
                Record { source: None, started: 0, events: Vec::new(), clock_ms: 0, ..self.record }
            }
        }
    }

    fn point(&self, x: i32, y: i32) -> Option<Point> {
        let scaled = |pixels: i32| {
            let fractions = u64::try_from(pixels).ok()? * u64::from(Point::PER_CELL);
            u16::try_from(fractions.checked_div(self.cell_pixels.into())?).ok()
        };
        Some(Point { x: scaled(x)?, y: scaled(y)? })
            .filter(|at| self.game.size().contains(at.cell()))
    }

    fn press(&mut self, button: Button) {
        if !self.is_down(button) {
            self.down.push(button);
        }
        self.note(GameEvent::Press(button));
        let gesture = self.mouse.press(button);
        self.make(gesture);
    }

    fn release(&mut self, button: Button) {
        self.down.retain(|&held| held != button);
        let gesture = self.mouse.release(button);
        self.make(gesture);
        self.note(GameEvent::Release(button));
    }

    fn make(&mut self, gesture: Option<Gesture>) {
        match (gesture, self.pointer) {
            (Some(gesture), Some(pointer)) => {
                let options = GestureOptions {
                    chord_if_open: self.click_chords && gesture == Gesture::Open,
                    question_marks: self.question_marks,
                };
                let action = gesture.to_move(pointer.cell(), &self.game, options);
                self.game.play(action);
                self.note(GameEvent::Move(action));
            }
            (Some(Gesture::Open), None) => self.note(GameEvent::Miss),
            _ => {}
        }
    }

    fn note(&mut self, event: GameEvent) {
        self.record.events.push(Timed { ms: self.record.clock_ms, event });
    }
}

/// A file's year, month, day, hour, minute and second. With no zone, they are taken as the player's.
pub fn date(fields: [i64; 6]) -> Option<i64> {
    let [month, day, hour, minute, second] =
        [1, 2, 3, 4, 5].map(|at| i8::try_from(fields[at]).ok());
    let time = DateTime::new(fields[0].try_into().ok()?, month?, day?, hour?, minute?, second?, 0);
    time.ok().map(calendar::seconds_at)
}

/// The same from text that has the year first or third, with anything between the numbers.
pub fn written_date(text: &str) -> Option<i64> {
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|part| part.parse().ok());
    let mut fields: [i64; 6] = numbers.take(6).collect::<Vec<_>>().try_into().ok()?;
    if fields[2] > 31 {
        fields.swap(0, 2);
    }
    date(fields)
}
