//! What a click, a key or a tap asks for, and the move that it makes on a given cell.

use super::{Cell, Game, Mark, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Open,
    Flag,
    Chord,
}

/// How the player likes gestures to be read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GestureOptions {
    /// Any gesture on an open cell is a chord.
    pub chord_if_open: bool,
    /// A flag turns into a question mark before it goes.
    pub question_marks: bool,
}

impl Gesture {
    pub fn to_move(self, cell: Cell, game: &Game, options: GestureOptions) -> Move {
        match self {
            _ if options.chord_if_open && game.is_open(cell) => Move::Chord(cell),
            Self::Open => Move::Open(cell),
            Self::Chord => Move::Chord(cell),
            Self::Flag => Move::Mark(
                cell,
                match game.mark(cell) {
                    Some(Mark::Blank) => Mark::Flag,
                    Some(Mark::Flag) if options.question_marks => Mark::Question,
                    _ => Mark::Blank,
                },
            ),
        }
    }
}
