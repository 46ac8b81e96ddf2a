//! What controls and shortcuts do.

use bevy::prelude::*;

use super::{Field, Notice, Nudge, Screen};
use crate::{
    app::{
        clock::Clock,
        disk::Disk,
        play::{Request, Requests, Scoreboard},
        preferences::Preferences,
        state::GameState,
    },
    rules::Board,
    settings::Choice,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(steer_game);
    app.add_observer(change_screen);
    app.add_observer(change_settings);
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Stands for the board as a control. Input turns what happens there into gestures.
    Board,
    NewGame,
    Repeat,
    Play(Board),
    TogglePause,
    Resume,
    Show(Screen),
    Back,
    Choose(Choice),
    Flip(Switch),
    /// Whether a tap flags and a long press opens.
    TapFlags(bool),
    Edit(Field),
    Nudge(Field, Nudge),
    PlayCustom,
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    QuestionMarks,
    ClickChords,
    Motion,
}

impl Switch {
    pub fn is_on(self, preferences: &Preferences) -> bool {
        match self {
            Self::QuestionMarks => preferences.question_marks,
            Self::ClickChords => preferences.click_chords,
            Self::Motion => preferences.motion(),
        }
    }

    fn set(self, on: bool) -> Choice {
        match self {
            Self::QuestionMarks => Choice::QuestionMarks(on),
            Self::ClickChords => Choice::ClickChords(on),
            Self::Motion => Choice::Motion(on),
        }
    }
}

fn steer_game(
    action: On<Action>,
    scoreboard: Res<Scoreboard>,
    state: Res<State<GameState>>,
    clock: Res<Clock>,
    mut requests: ResMut<Requests>,
    mut notice: ResMut<Notice>,
) {
    requests.push_back(match *action {
        Action::NewGame => Request::NewGame(scoreboard.board),
        Action::Repeat => Request::Repeat,
        Action::Play(board) => Request::NewGame(board),
        Action::TogglePause if *state != GameState::Paused => Request::Pause(clock.now()),
        Action::TogglePause | Action::Resume => Request::Resume,
        _ => return,
    });
    notice.0 = None;
}

fn change_screen(
    action: On<Action>,
    mut screen: ResMut<Screen>,
    state: Res<State<GameState>>,
    clock: Res<Clock>,
    mut requests: ResMut<Requests>,
    mut paused_by_player: Local<bool>,
) {
    let next = match (*action, *screen) {
        (Action::Show(page), _) => page,
        (Action::Back, Screen::Custom) => Screen::Levels,
        (Action::Back | Action::NewGame | Action::Repeat | Action::Play(_), _) => Screen::Board,
        _ => return,
    };
    // A page hides the board, so the clock waits.
    match (*screen == Screen::Board, next == Screen::Board) {
        (true, false) => {
            *paused_by_player = *state == GameState::Paused;
            requests.push_back(Request::Pause(clock.now()));
        }
        (false, true) if !*paused_by_player => requests.push_back(Request::Resume),
        _ => {}
    }
    screen.set_if_neq(next);
}

fn change_settings(
    action: On<Action>,
    mut preferences: ResMut<Preferences>,
    disk: Res<Disk>,
    mut requests: ResMut<Requests>,
) {
    let choice = match *action {
        Action::Choose(choice) => choice,
        Action::Flip(switch) => switch.set(!switch.is_on(&preferences)),
        Action::Play(board) => Choice::Board(board),
        _ => return,
    };
    preferences.choose(choice, &disk);
    requests.push_back(Request::ChooseRules(preferences.first_click, preferences.ending));
}
