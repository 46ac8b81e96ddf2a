//! RAWVF, the text to which other programs' recordings are converted: `Key: value` lines, the board,
//! and a line for each event.

mod read;
mod write;

pub use read::{is_in, read};
pub use write::write;

use super::recording::Input;
use crate::rules::Button;

const CODES: [(&str, Input); 8] = [
    ("mv", Input::Motion),
    ("lc", Input::Down(Button::Left)),
    ("lr", Input::Up(Button::Left)),
    ("rc", Input::Down(Button::Right)),
    ("rr", Input::Up(Button::Right)),
    ("mc", Input::Down(Button::Middle)),
    ("mr", Input::Up(Button::Middle)),
    ("sc", Input::ShiftDown),
];
