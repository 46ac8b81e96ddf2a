//! Turns another program's mouse events into a record, through the mouse table of live play.

use super::FileError;
use crate::{
    record::{GameEvent, MOST_EVENTS, Point, Record, Timed},
    rules::{Button, Game, Gesture, GestureOptions, Layout, Mouse, Status},
};

#[derive(Clone, Copy)]
pub enum Input {
    Motion,
    Down(Button),
    Up(Button),
    /// Whichever of left and right was still up has gone down.
    SecondDown,
    Toggle(Button),
    /// A flag that was there before the recording began.
    Flag,
}

pub struct Recording {
    record: Record,
    game: Game,
    gesture_options: GestureOptions,
    cell_pixels: u16,
    mouse: Mouse,
    down: Vec<Button>,
    pointer: Option<Point>,
    started_ms: Option<u32>,
    inputs: usize,
}

impl Recording {
    pub fn new(layout: Layout, cell_pixels: u16, question_marks: bool) -> Result<Self, FileError> {
        let record = Record::of_layout(layout)?;
        Ok(Self {
            game: record.start(),
            record,
            gesture_options: GestureOptions { chord_if_open: false, question_marks },
            cell_pixels,
            mouse: Mouse::default(),
            down: Vec::new(),
            pointer: None,
            started_ms: None,
            inputs: 0,
        })
    }

    /// `x` and `y` are pixels from the board's corner.
    pub fn push(&mut self, ms: u32, input: Input, x: i32, y: i32) -> Result<(), FileError> {
        self.inputs += 1;
        if self.inputs.max(self.record.events.len() + 4) > MOST_EVENTS {
            return Err(FileError::TooManyEvents);
        } else if self.game.status().is_over() {
            return Ok(());
        }
        let since_start = self.started_ms.map_or(0, |started| ms.saturating_sub(started));
        self.record.clock_ms = self.record.clock_ms.max(since_start);
        let pointer = self.point(x, y);
        if self.pointer != pointer {
            self.pointer = pointer;
            self.note(GameEvent::Pointer(pointer));
        }
        match input {
            Input::Motion => {}
            Input::Flag => self.make(Some(Gesture::Flag)),
            Input::Up(button) => self.release(button),
            Input::Toggle(button) if self.down.contains(&button) => self.release(button),
            Input::Down(button) | Input::Toggle(button) => self.press(button),
            Input::SecondDown if self.down.contains(&Button::Left) => self.press(Button::Right),
            Input::SecondDown if self.down.contains(&Button::Right) => self.press(Button::Left),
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
        self.record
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
        if !self.down.contains(&button) {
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
                let action = gesture.to_move(pointer.cell(), &self.game, self.gesture_options);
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
