//! The key bindings: what each key means, and who gets it.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};

use super::{
    Focus, Input,
    board_keys::BoardKey,
    doubles::{Doubles, Press},
    focus::MoveFocus,
};
use crate::{
    app::old::{
        exchange::Share,
        game::{Playback, Transport},
        speech::Question,
        ui::{Action, Controls, Screen, Typed},
    },
    rules::{Gesture, Level},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(read_keys);
}

fn read_keys(
    input: On<Input>,
    (mut focus, mut doubles): (ResMut<Focus>, Doubles),
    (screen, playback): (Res<Screen>, Option<Res<Playback>>),
    controls: Controls,
    mut commands: Commands,
) {
    let WindowEvent::KeyboardInput(press) = &input.event else { return };
    if !press.state.is_pressed() || input.modifiers.alt_key() {
        return;
    }
    let key = &latin(press);
    let shift = input.modifiers.shift_key();
    let on_board = controls.has(Action::Board);
    // Menus can be worked as fast as the player likes, but not on into a move.
    if doubles.is_second_half(&Press::Key(key.clone()), None) && focus.action == Some(Action::Board)
    {
        return;
    }

    let has_transport =
        playback.is_some() && matches!(focus.action, Some(Action::Board | Action::SeekBar));

    // With Ctrl the other keys belong to the browser or the system.
    if input.ctrl() {
        if let Some(direction) = arrow(key).filter(|_| on_board) {
            commands.trigger(BoardKey::Pan(direction));
        } else if let Some(action) = with_ctrl(key, shift) {
            commands.trigger(action);
        }
    } else if let Some(action) = replay_key(key).filter(|_| has_transport) {
        commands.trigger(action);
    } else if let Some(Action::Edit(field)) = focus.action
        && let Some(typed) = Typed::by(&press.logical_key, field)
    {
        commands.trigger(typed);
    } else if *key == Key::Tab {
        commands.trigger(if shift { MoveFocus::Previous } else { MoveFocus::Next });
    } else if let Some(action) = shortcut(key, *screen, focus.action) {
        if !press.repeat {
            // A focus that could not be seen is only shown. Resume is all that a pause offers.
            let is_unseen =
                !focus.visible && focus.action == Some(action) && action != Action::Resume;
            let presses = matches!(key, Key::Enter | Key::Space);
            focus.visible |= presses || matches!(action, Action::Back | Action::Show(_));
            if presses && is_unseen {
                return;
            } else if presses {
                doubles.note(Press::Key(key.clone()), action);
            }
            commands.trigger(action);
        }
    } else if let Some(board_key) = board_key(key, shift).filter(|_| on_board) {
        if !(press.repeat && matches!(board_key, BoardKey::Act(_))) {
            commands.trigger(board_key);
        }
    } else if let Some(question) = question(key).filter(|_| on_board) {
        commands.trigger(question);
    } else if let Some(direction) = arrow(key) {
        commands.trigger(MoveFocus::Toward(direction));
    }
}

fn shortcut(key: &Key, screen: Screen, focused: Option<Action>) -> Option<Action> {
    Some(match (key, character(key)) {
        (Key::Enter | Key::Space, _) => match focused? {
            Action::Board => return None,
            Action::Edit(_) => Action::PlayCustom,
            action => action,
        },
        (Key::Escape, _) => Action::Back,
        (Key::F1, _) => Action::Show(Screen::Help),
        (Key::F2, _) => Action::NewGame,
        (Key::F3, _) => Action::Repeat,
        (_, "?" | "？") => Action::Show(Screen::Keys),
        _ if !matches!(screen, Screen::Board | Screen::Levels) => return None,
        (_, "1") => Action::Play(Level::Beginner.board()),
        (_, "2") => Action::Play(Level::Intermediate.board()),
        (_, "3") => Action::Play(Level::Expert.board()),
        (Key::Pause, _) | (_, "p") if screen == Screen::Board => Action::TogglePause,
        _ if screen != Screen::Board => return None,
        (_, "t") => Action::Hint,
        (_, "o") => Action::ToggleOdds,
        (_, "u") => Action::Undo,
        (_, "y") => Action::Redo,
        (_, "b") => Action::BringBack,
        (_, "v") => Action::Watch,
        (_, "m") => Action::Show(Screen::Menu),
        _ => return None,
    })
}

fn with_ctrl(key: &Key, shift: bool) -> Option<Action> {
    Some(match character(key) {
        "z" if !shift => Action::Undo,
        "z" | "y" => Action::Redo,
        _ if shift => return None,
        "c" => Action::Share(Share::CopyBoard),
        // A browser keeps these two, and sends the page what is pasted.
        "v" => Action::Share(Share::Paste),
        "o" => Action::Share(Share::OpenFile),
        _ => return None,
    })
}

fn replay_key(key: &Key) -> Option<Action> {
    Some(Action::Transport(match (key, character(key)) {
        (Key::Space | Key::Enter, _) => Transport::PlayOrPause,
        (Key::ArrowLeft, _) => Transport::StepBack,
        (Key::ArrowRight, _) => Transport::StepForward,
        (Key::ArrowUp, _) => Transport::Faster,
        (Key::ArrowDown, _) => Transport::Slower,
        (Key::Home, _) => Transport::ToEvent(0),
        (Key::End, _) => Transport::ToEvent(usize::MAX),
        (_, "n") => return Some(Action::NextRemark),
        _ => return None,
    }))
}

fn board_key(key: &Key, shift: bool) -> Option<BoardKey> {
    if let Some(direction) = arrow(key).or_else(|| letter_arrow(key)) {
        return Some(if shift { BoardKey::ToEdge(direction) } else { BoardKey::Step(direction) });
    }
    Some(match (key, character(key)) {
        (Key::Enter | Key::Space, _) => BoardKey::Act(Gesture::Open),
        (_, "f") => BoardKey::Act(Gesture::Flag),
        (_, "c") => BoardKey::Act(Gesture::Chord),
        (Key::Home, _) => BoardKey::ToEdge(IVec2::NEG_X),
        (Key::End, _) => BoardKey::ToEdge(IVec2::X),
        (Key::PageUp, _) => BoardKey::ToEdge(IVec2::NEG_Y),
        (Key::PageDown, _) => BoardKey::ToEdge(IVec2::Y),
        (_, "n") => BoardKey::ToFrontier { backward: shift },
        (_, "+" | "=") => BoardKey::Zoom(1.25),
        (_, "-") => BoardKey::Zoom(0.8),
        (_, "0") => BoardKey::ResetZoom,
        _ => return None,
    })
}

fn question(key: &Key) -> Option<Question> {
    match character(key) {
        "r" => Some(Question::Neighbors),
        "i" => Some(Question::Progress),
        _ => None,
    }
}

fn arrow(key: &Key) -> Option<IVec2> {
    match key {
        Key::ArrowLeft => Some(IVec2::NEG_X),
        Key::ArrowRight => Some(IVec2::X),
        Key::ArrowUp => Some(IVec2::NEG_Y),
        Key::ArrowDown => Some(IVec2::Y),
        _ => None,
    }
}

fn letter_arrow(key: &Key) -> Option<IVec2> {
    match character(key) {
        "a" | "h" => Some(IVec2::NEG_X),
        "d" | "l" => Some(IVec2::X),
        "w" | "k" => Some(IVec2::NEG_Y),
        "s" | "j" => Some(IVec2::Y),
        _ => None,
    }
}

fn character(key: &Key) -> &str {
    if let Key::Character(text) = key { text } else { "" }
}

/// The key in lower case. On a layout with no Latin letters, the US letter in the same place.
fn latin(press: &KeyboardInput) -> Key {
    let Key::Character(text) = &press.logical_key else { return press.logical_key.clone() };
    let place = format!("{:?}", press.key_code);
    let letter = place.strip_prefix("Key").filter(|_| !text.is_ascii());
    Key::Character(letter.unwrap_or(text).to_lowercase().into())
}
