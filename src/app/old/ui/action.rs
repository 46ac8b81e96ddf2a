//! What controls and shortcuts do.

use bevy::prelude::*;

use super::{Banner, Browse, Field, Notice, Nudge, Screen};
use crate::{
    app::old::{
        core::{clock::Clock, preferences::Preferences, state::GameState},
        exchange::Share,
        game::{Playback, Request, Requests, Scoreboard, Transport},
        persistence::worker::StorageWorker,
    },
    rules::Board,
    settings::Choice,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(steer);
    app.add_observer(change_settings);
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Stands for the board as a control. Input turns what happens there into gestures.
    Board,
    NewGame,
    Repeat,
    Play(Board),
    Daily,
    BringBack,
    TogglePause,
    Resume,
    Undo,
    Redo,
    /// Asks for a hint or a review, or turns its page.
    Hint,
    /// The same, from the bar beside the board. No two controls may share an action.
    Onward,
    ToggleOdds,
    /// Clears a notice or a lesson away.
    Dismiss,
    CancelDealing,
    /// See [`Request::Settle`].
    Settle {
        for_offer: bool,
    },
    Watch,
    WatchStored(u64),
    Transport(Transport),
    /// Stands for the seek bar as a control.
    SeekBar,
    NextRemark,
    Share(Share),
    /// Has the browser install the game.
    Install,
    Show(Screen),
    Back,
    Browse(Browse),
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
    NoGuess,
    QuestionMarks,
    ClickChords,
    Motion,
}

impl Switch {
    pub fn is_on(self, preferences: &Preferences) -> bool {
        match self {
            Self::NoGuess => preferences.no_guess,
            Self::QuestionMarks => preferences.question_marks,
            Self::ClickChords => preferences.click_chords,
            Self::Motion => preferences.motion(),
        }
    }

    fn set(self, on: bool) -> Choice {
        match self {
            Self::NoGuess => Choice::NoGuess(on),
            Self::QuestionMarks => Choice::QuestionMarks(on),
            Self::ClickChords => Choice::ClickChords(on),
            Self::Motion => Choice::Motion(on),
        }
    }
}

impl Action {
    fn screen_after(self, screen: Screen) -> Screen {
        use Action::{
            Back, BringBack, Daily, Hint, NewGame, Play, Redo, Repeat, Show, ToggleOdds, Undo,
            Watch,
        };
        match self {
            Show(page) => page,
            Back => screen.parent(),
            NewGame | Repeat | Play(_) | Daily | BringBack | Undo | Redo | Hint | ToggleOdds
            | Watch => Screen::Board,

            _ => screen,
        }
    }
}

/// Changes the screen first, so that the game is running again when the action reaches it.
fn steer(
    action: On<Action>,
    (mut screen, banner, mut notice): (ResMut<Screen>, Res<Banner>, ResMut<Notice>),
    (scoreboard, state, playback): (Res<Scoreboard>, Res<State<GameState>>, Option<Res<Playback>>),
    clock: Res<Clock>,
    mut requests: ResMut<Requests>,
    mut paused_by_player: Local<bool>,
    mut commands: Commands,
) {
    let next = action.screen_after(*screen);
    // A page hides the board, so the clock waits.
    match (*screen == Screen::Board, next == Screen::Board) {
        (true, false) => {
            *paused_by_player = *state == GameState::Paused;
            requests.push_back(Request::Pause(clock.now()));
        }
        (false, true) if !*paused_by_player => requests.push_back(Request::Resume),
        (true, true) if *action == Action::Back => {
            banner.way_out().into_iter().for_each(|out| commands.trigger(out))
        }
        _ => {}
    }
    screen.set_if_neq(next);

    if matches!(*action, Action::Undo | Action::Redo | Action::Hint | Action::ToggleOdds) {
        requests.push_back(Request::Resume);
    }
    requests.push_back(match *action {
        Action::NewGame => Request::NewGame(scoreboard.mode.board),
        Action::Repeat => Request::Repeat,
        Action::Play(board) => Request::NewGame(board),
        Action::BringBack => Request::BringBack,
        Action::Daily => Request::Daily,
        Action::TogglePause if playback.is_some() => Request::Transport(Transport::PlayOrPause),
        Action::TogglePause if *state != GameState::Paused => Request::Pause(clock.now()),
        Action::TogglePause | Action::Resume => Request::Resume,
        Action::Undo => Request::Undo,
        Action::Redo => Request::Redo,
        // Its dialog covers the board, as a page does.
        Action::Share(Share::OpenFile) => Request::Pause(clock.now()),
        Action::Hint if playback.is_some() => Request::Pause(clock.now()),
        Action::CancelDealing => Request::CancelDealing,
        Action::Settle { for_offer } => Request::Settle { for_offer },
        Action::Watch => Request::Watch,
        Action::Transport(transport) => Request::Transport(transport),
        Action::Onward => return commands.trigger(Action::Hint),
        Action::Dismiss | Action::ToggleOdds => return notice.clear(),
        _ => return,
    });
    notice.clear();
}

fn change_settings(
    action: On<Action>,
    mut preferences: ResMut<Preferences>,
    worker: Res<StorageWorker>,
    mut requests: ResMut<Requests>,
) {
    let choice = match *action {
        Action::Choose(choice) => choice,
        Action::Flip(switch) => switch.set(!switch.is_on(&preferences)),
        Action::Play(board) => Choice::Board(board),
        _ => return,
    };
    preferences.choose(choice, &worker);
    requests.push_back(Request::ChooseRules);
}
