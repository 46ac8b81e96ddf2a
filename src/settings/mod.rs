//! What the player can set.

use serde::{Deserialize, Serialize};

use crate::{
    rules::{Board, Ending, FirstClick, Logic, Options},
    support::i18n::Language,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    Light,
    Dark,
    Classic,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Light, Self::Dark, Self::Classic];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub board: Board,
    /// The last custom board, kept while the player is on a level.
    pub custom: Board,
    pub first_click: FirstClick,
    pub ending: Ending,
    pub no_guess: bool,
    /// The level of no-guess boards, kept while `no_guess` is off.
    pub logic: Logic,
    pub question_marks: bool,
    pub click_chords: bool,
    pub long_press_ms: u16,
    /// For this, `language` and `motion`, `None` follows the system.
    pub theme: Option<Theme>,
    pub language: Option<Language>,
    pub motion: Option<bool>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            board: Board::default(),
            custom: Board::new(20, 20, 70).unwrap_or_default(),
            first_click: FirstClick::default(),
            ending: Ending::default(),
            no_guess: false,
            logic: Logic::default(),
            question_marks: false,
            click_chords: true,
            long_press_ms: 400,
            theme: None,
            language: None,
            motion: None,
        }
    }
}

/// One setting with a value for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Board(Board),
    FirstClick(FirstClick),
    Ending(Ending),
    NoGuess(bool),
    Logic(Logic),
    QuestionMarks(bool),
    ClickChords(bool),
    LongPressMs(u16),
    Theme(Option<Theme>),
    Language(Option<Language>),
    Motion(bool),
}

impl Settings {
    #[must_use]
    pub fn with(self, choice: Choice) -> Self {
        match choice {
            Choice::Board(board) if board.level().is_some() => Self { board, ..self },
            Choice::Board(board) => Self { board, custom: board, ..self },
            Choice::FirstClick(first_click) => Self { first_click, ..self },
            Choice::Ending(ending) => Self { ending, ..self },
            Choice::NoGuess(no_guess) => Self { no_guess, ..self },
            Choice::Logic(logic) => Self { logic, ..self },
            Choice::QuestionMarks(question_marks) => Self { question_marks, ..self },
            Choice::ClickChords(click_chords) => Self { click_chords, ..self },
            Choice::LongPressMs(long_press_ms) => Self { long_press_ms, ..self },
            Choice::Theme(theme) => Self { theme, ..self },
            Choice::Language(language) => Self { language, ..self },
            Choice::Motion(motion) => Self { motion: Some(motion), ..self },
        }
    }

    pub fn options(self, board: Board, seed: u64) -> Options {
        let no_guess = self.no_guess.then_some(self.logic);
        Options { board, first_click: self.first_click, ending: self.ending, no_guess, seed }
    }

    pub fn has(self, choice: Choice) -> bool {
        self.with(choice) == self
    }
}
