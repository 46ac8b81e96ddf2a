//! Gives each key to the first that wants it: the focused field, the focused button, the bindings.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};
use bevy_ui_widgets::Activate;

use super::{
    ActsWhenUnseen, Focus, KeyBindings, Scope, Shortcut,
    doubles::{Doubles, Press},
    focus::{ShowFocus, ShowFocusOnPage},
    picking::Picker,
    reader::{CommandGiven, OrderedInput},
    typing::FieldKey,
};
use crate::app::{
    core::{GameState, Handler, Screen},
    widgets::{Controls, StatusBar},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeyBindings>();
    app.add_observer(read_keys);
    app.add_observer(run_binding);
}

/// A key that no control has taken.
#[derive(Event)]
struct FreeKey {
    shortcut: Shortcut,
    is_repeat: bool,
}

fn read_keys(
    input: On<OrderedInput>,
    focus: Focus,
    controls: Controls,
    buttons: Query<Has<ActsWhenUnseen>, With<Handler>>,
    mut doubles: Doubles,
    mut commands: Commands,
) {
    let WindowEvent::KeyboardInput(press) = &input.event else { return };
    if !press.state.is_pressed() || input.modifiers.alt_key() {
        return;
    }
    let shortcut =
        Shortcut { key: latin(press), ctrl: input.ctrl(), shift: input.modifiers.shift_key() };
    let this_press = Press::Key(shortcut.key.clone());
    // Menus can be worked as fast as the player likes, but not on into a move.
    if doubles.is_second_half(&this_press, None) && focus.is_on_minefield() {
        return;
    }

    if focus.is_on_field()
        && let Some(key) = FieldKey::of(&shortcut, &press.logical_key)
    {
        commands.trigger(key);
    } else if matches!(shortcut.key, Key::Enter | Key::Space)
        && !shortcut.ctrl
        && let Some(entity) = focus.entity()
        && let Ok(acts_when_unseen) = buttons.get(entity)
    {
        // The player could not see which control this would work, so it is only shown.
        let is_marked = focus.is_visible() || focus.is_on_field();
        let is_unseen = !(acts_when_unseen || is_marked && controls.is_in_view(entity));
        commands.trigger(ShowFocus);
        if !press.repeat && !is_unseen {
            doubles.note(this_press, Some(entity));
            commands.trigger(Activate { entity });
        }
    } else {
        commands.trigger(FreeKey { shortcut, is_repeat: press.repeat });
    }
}

fn run_binding(
    key: On<FreeKey>,
    bindings: Res<KeyBindings>,
    screen: Res<State<Screen>>,
    state: Res<State<GameState>>,
    picker: Picker,
    (bar, mut doubles): (Res<StatusBar>, Doubles),
    mut commands: Commands,
) {
    let applies = |scope| match scope {
        Scope::Only(only) => *screen == only,
        Scope::Result if *screen == Screen::Exercise => bar.shown().on_enter.is_some(),
        Scope::Result => {
            *screen == Screen::Game && matches!(**state, GameState::Won | GameState::Lost)
        }
        Scope::Minefield => picker.is_minefield_shown(),
        Scope::Board => !screen.is_page(),
        Scope::Anywhere => true,
    };
    let Some((binding, handler)) = bindings.find(&key.shortcut, applies) else { return };
    if key.is_repeat && !binding.repeats {
        return;
    }
    // The same key again would answer the next exercise unseen.
    if *screen == Screen::Exercise && binding.scopes.contains(&Scope::Result) {
        doubles.note(Press::Key(key.shortcut.key.clone()), None);
    }
    handler.run(&mut commands);
    if binding.is_command {
        commands.trigger(CommandGiven);
        commands.trigger(ShowFocusOnPage);
    }
}

/// The key in lower case. On a layout with no Latin letters, the US letter in the same place.
fn latin(press: &KeyboardInput) -> Key {
    let Key::Character(text) = &press.logical_key else { return press.logical_key.clone() };
    let place = format!("{:?}", press.key_code);
    let letter = place.strip_prefix("Key").filter(|_| !text.is_ascii());
    Key::Character(letter.unwrap_or(text).to_lowercase().into())
}
