//! The rules of Minesweeper, in plain Rust.

mod flood;
mod game;
mod gesture;
mod grid;
mod layout;
mod mouse;
mod options;
mod view;

pub use flood::Change;
pub use game::{Game, Loss, Mark, Move, Status};
pub use gesture::{Gesture, GestureOptions};
pub use grid::{Cell, Grid, Size};
pub use layout::{Layout, draw_mines};
pub use mouse::{Button, Mouse};
pub use options::{
    Board, BoardError, Ending, FirstClick, Guesses, Level, Logic, MAX_SIDE, Options, parse_number,
};
pub use view::{Seen, View};
