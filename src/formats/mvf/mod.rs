//! Minesweeper Clone's recordings. Each of their records is the state of the mouse, not a change to it.

mod old;
mod shuffled;

use super::{
    FileError,
    recording::{Input, Recording},
};
use crate::{record::Record, rules::Button};

pub const SIGNATURE: &[u8] = b"\x11Minesweeper Clone";
const PROGRAM: &str = "Minesweeper Clone";
const BUTTONS: [Button; 3] = [Button::Left, Button::Right, Button::Middle];

pub fn read(bytes: &[u8]) -> Result<Record, FileError> {
    use shuffled::Generation::{Clone097, Clone2006};
    let (generation, fields) = match bytes {
        // An altered build of 0.97.
        [0, 0, ..] => (Clone097, 7),
        _ if !bytes.starts_with(SIGNATURE) => return old::read(bytes),
        _ => match bytes.get(27).ok_or(FileError::Cut)? {
            b'5' | b'8' => (Clone097, 74),
            b'6' | b'7' => (Clone2006, 71),
            _ => return Err(FileError::UnknownClone),
        },
    };
    shuffled::read(bytes.get(fields..).ok_or(FileError::Cut)?, generation)
}

#[derive(Clone, Copy)]
struct MouseState {
    ms: i64,
    x: i32,
    y: i32,
    /// In the order of [`BUTTONS`].
    held: [bool; 3],
}

impl MouseState {
    /// Moves there, makes the presses, and then the releases.
    fn play(self, recording: &mut Recording) -> Result<(), FileError> {
        let Self { ms, x, y, held } = self;
        recording.push(ms, Input::Motion, x, y)?;
        for (wanted, change) in [(true, Input::Down as fn(_) -> _), (false, Input::Up)] {
            for (button, is_held) in BUTTONS.into_iter().zip(held) {
                if is_held == wanted && recording.is_down(button) != wanted {
                    recording.push(ms, change(button), x, y)?;
                }
            }
        }
        Ok(())
    }
}
