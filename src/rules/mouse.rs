//! The mouse table: presses and releases become gestures.

use super::Gesture;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Middle,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Held {
    #[default]
    Neither,
    Left,
    Right,
    Both,
    /// Left is still down after a chord, and its release must not open a cell.
    LeftSpent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mouse {
    held: Held,
    middle: bool,
}

impl Mouse {
    pub fn press(&mut self, button: Button) -> Option<Gesture> {
        match (self.held, button) {
            (_, Button::Middle) => self.middle = true,
            (Held::Neither, Button::Left) => self.held = Held::Left,
            (Held::Neither, Button::Right) => return self.enter(Held::Right, Gesture::Flag),
            (Held::Left | Held::LeftSpent, Button::Right) | (Held::Right, Button::Left) => {
                self.held = Held::Both;
            }
            _ => {}
        }
        None
    }

    pub fn release(&mut self, button: Button) -> Option<Gesture> {
        match (self.held, button) {
            (_, Button::Middle) => std::mem::take(&mut self.middle).then_some(Gesture::Chord),
            (Held::Left, Button::Left) => self.enter(Held::Neither, Gesture::Open),
            (Held::Both, Button::Left) => self.enter(Held::Right, Gesture::Chord),
            (Held::Both, Button::Right) => self.enter(Held::LeftSpent, Gesture::Chord),
            (Held::Right, Button::Right) | (Held::LeftSpent, Button::Left) => {
                self.held = Held::Neither;
                None
            }
            _ => None,
        }
    }

    /// The gesture that a release would make now.
    pub fn pending(self) -> Option<Gesture> {
        match self.held {
            _ if self.middle => Some(Gesture::Chord),
            Held::Both => Some(Gesture::Chord),
            Held::Left => Some(Gesture::Open),
            _ => None,
        }
    }

    pub fn is_idle(self) -> bool {
        self == Self::default()
    }

    fn enter(&mut self, held: Held, gesture: Gesture) -> Option<Gesture> {
        self.held = held;
        Some(gesture)
    }
}
