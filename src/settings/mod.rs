//! What the player can set.

use serde::{Deserialize, Serialize};

use crate::{
    record::Record,
    rules::{Board, Ending, FirstClick, Guesses, Logic, Options},
    support::i18n::Language,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    Light,
    Dark,
    Classic,
    HighContrast,
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::Light, Self::Dark, Self::Classic, Self::HighContrast];

    pub fn is_dark(self) -> bool {
        matches!(self, Self::Dark | Self::HighContrast)
    }
}

/// In logical pixels. A maximised window keeps the size that it would go back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
    pub maximized: bool,
}

/// The file can be edited by hand, so whatever uses a number keeps it within its limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub board: Board,
    /// The last custom board, kept while the player is on a level.
    pub custom: Board,
    pub first_click: FirstClick,
    pub ending: Ending,
    /// On ordinary boards.
    pub guesses: Guesses,
    pub no_guess: bool,
    /// A guess loses on a no-guess board.
    pub no_guess_strict: bool,
    /// The level of no-guess boards, kept while `no_guess` is off.
    pub logic: Logic,
    pub question_marks: bool,
    pub click_chords: bool,
    /// A click on a number flags its neighbours, if they must all be mines.
    pub click_flags: bool,
    pub keys_at_pointer: bool,
    pub long_press_ms: u16,
    pub sound: bool,
    /// In percent.
    pub volume: u16,
    /// In logical pixels. `None` fits the board to the window.
    pub cell_size: Option<u16>,
    pub dim_numbers: bool,
    pub hide_clock: bool,
    /// The time and the clicks are shown beside the board during play.
    pub live_figures: bool,
    pub window: WindowSize,
    /// The player has lost by a last flag, and has been told the rule.
    pub last_flag_explained: bool,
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
            guesses: Guesses::default(),
            no_guess: false,
            no_guess_strict: false,
            logic: Logic::default(),
            question_marks: false,
            click_chords: true,
            click_flags: false,
            keys_at_pointer: false,
            long_press_ms: 400,
            sound: true,
            volume: 80,
            cell_size: None,
            dim_numbers: false,
            hide_clock: false,
            live_figures: false,
            window: WindowSize { width: 880, height: 640, maximized: false },
            last_flag_explained: false,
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
    /// Ordinary boards, with this rule.
    Guesses(Guesses),
    NoGuess(bool),
    NoGuessStrict(bool),
    Logic(Logic),
    QuestionMarks(bool),
    ClickChords(bool),
    ClickFlags(bool),
    KeysAtPointer(bool),
    LongPressMs(u16),
    Sound(bool),
    Volume(u16),
    CellSize(Option<u16>),
    DimNumbers(bool),
    HideClock(bool),
    LiveFigures(bool),
    Window(WindowSize),
    LastFlagExplained,
    Theme(Option<Theme>),
    Language(Option<Language>),
    Motion(bool),
}

impl Choice {
    /// Whether it changes how a game is dealt or ends. A board is a new game, not a rule.
    pub fn is_rule(self) -> bool {
        matches!(
            self,
            Self::FirstClick(_)
                | Self::Ending(_)
                | Self::Guesses(_)
                | Self::NoGuess(_)
                | Self::NoGuessStrict(_)
                | Self::Logic(_)
        )
    }
}

impl Settings {
    #[must_use]
    pub fn with(self, choice: Choice) -> Self {
        match choice {
            Choice::Board(board) if board.level().is_some() => Self { board, ..self },
            Choice::Board(board) => Self { board, custom: board, ..self },
            Choice::FirstClick(first_click) => Self { first_click, ..self },
            Choice::Ending(ending) => Self { ending, ..self },
            Choice::Guesses(guesses) => Self { guesses, no_guess: false, ..self },
            Choice::NoGuess(no_guess) => Self { no_guess, ..self },
            Choice::NoGuessStrict(no_guess_strict) => Self { no_guess_strict, ..self },
            Choice::Logic(logic) => Self { logic, ..self },
            Choice::QuestionMarks(question_marks) => Self { question_marks, ..self },
            Choice::ClickChords(click_chords) => Self { click_chords, ..self },
            Choice::LongPressMs(long_press_ms) => Self { long_press_ms, ..self },
            Choice::ClickFlags(click_flags) => Self { click_flags, ..self },
            Choice::KeysAtPointer(keys_at_pointer) => Self { keys_at_pointer, ..self },
            Choice::Sound(sound) => Self { sound, ..self },
            Choice::Volume(volume) => Self { volume, ..self },
            Choice::CellSize(cell_size) => Self { cell_size, ..self },
            Choice::DimNumbers(dim_numbers) => Self { dim_numbers, ..self },
            Choice::HideClock(hide_clock) => Self { hide_clock, ..self },
            Choice::LiveFigures(live_figures) => Self { live_figures, ..self },
            Choice::Window(window) => Self { window, ..self },
            Choice::LastFlagExplained => Self { last_flag_explained: true, ..self },
            Choice::Theme(theme) => Self { theme, ..self },
            Choice::Language(language) => Self { language, ..self },
            Choice::Motion(motion) => Self { motion: Some(motion), ..self },
        }
    }

    pub fn options(self, board: Board, seed: u64) -> Options {
        let no_guess = self.no_guess.then_some(self.logic);
        let guesses = self.guesses_on(board);
        Options {
            board,
            first_click: self.first_click,
            ending: self.ending,
            no_guess,
            guesses,
            seed,
        }
    }

    /// The options of a board whose mines are laid already. A daily board has the same rule for
    /// guesses for everyone.
    pub fn options_for(self, record: &Record) -> Options {
        let guesses = match record.daily() {
            Some(_) => Guesses::Luck,
            None => self.guesses_on(record.options.board),
        };
        Options { ending: self.ending, guesses, ..record.options }
    }

    fn guesses_on(self, board: Board) -> Guesses {
        Some(self.chosen_guesses()).filter(|guesses| guesses.suits(board)).unwrap_or_default()
    }

    /// The rule for guesses, on a board that is not too large for it.
    pub fn chosen_guesses(self) -> Guesses {
        match (self.no_guess, self.no_guess_strict) {
            (false, _) => self.guesses,
            (true, true) => Guesses::Strict,
            (true, false) => Guesses::Luck,
        }
    }

    pub fn has(self, choice: Choice) -> bool {
        self.with(choice) == self
    }
}
