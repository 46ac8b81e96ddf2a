//! The table of key bindings. The keyboard looks each key up in it, and the Keys page lists it.
//!
//! Each part of the game adds its own rows, beside the events that they trigger:
//!
//! ```ignore
//! app.add_binding(Binding::command("key-odds", Scope::Board).on('o', ToggleOdds));
//! ```

use bevy::{input::keyboard::Key, prelude::*};

use crate::app::core::{Handler, Localization, Screen};

#[derive(Resource, Default, Deref)]
pub struct KeyBindings(Vec<Binding>);

impl KeyBindings {
    /// The name of the key that does the same as the button with this label.
    pub fn key_for(&self, label: &str, words: &Localization) -> Option<String> {
        let mut buttons = self.0.iter().flat_map(|binding| &binding.buttons);
        buttons.find(|(other, _)| *other == label).map(|(_, key)| key.name(words))
    }

    /// The binding for a key, from the narrowest scope that applies.
    pub(super) fn find(
        &self,
        pressed: &Shortcut,
        applies: impl Fn(Scope) -> bool,
    ) -> Option<(&Binding, &Handler)> {
        let find = |wanted: &Shortcut| {
            let found = self.0.iter().filter_map(|binding| {
                let scope = binding.scopes.iter().copied().filter(|&scope| applies(scope)).min()?;
                let (_, handler) = binding.keys.iter().find(|(key, _)| key == wanted)?;
                Some((scope, binding, handler))
            });
            found.min_by_key(|&(scope, ..)| scope).map(|(_, binding, handler)| (binding, handler))
        };
        // Shift is often held only to reach the key, as for "?". With Ctrl it is another shortcut.
        let unshifted = Shortcut { shift: pressed.ctrl && pressed.shift, ..pressed.clone() };
        find(pressed).or_else(|| find(&unshifted))
    }
}

pub trait AddBinding {
    fn add_binding(&mut self, binding: Binding);
}

impl AddBinding for App {
    fn add_binding(&mut self, binding: Binding) {
        self.world_mut().get_resource_or_init::<KeyBindings>().0.push(binding);
    }
}

/// Where a binding applies, from the narrowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    Only(Screen),
    /// On the board of the player's own game, once that has ended, and of an exercise that waits
    /// for its main button.
    Result,
    /// Wherever the cells can be seen.
    Minefield,
    /// Wherever no page is open, also in a pause.
    Board,
    Anywhere,
}

/// A row of the table: some keys, each with the event that it triggers.
pub struct Binding {
    /// The key of the message that says what they do.
    pub description: &'static str,
    /// The Keys page lists it under the first.
    pub scopes: Vec<Scope>,
    pub(super) is_command: bool,
    pub(super) repeats: bool,
    pub keys: Vec<(Shortcut, Handler)>,
    /// How the Keys page writes them.
    listed: Vec<Shortcut>,
    /// The labels of the buttons that they stand for.
    buttons: Vec<(&'static str, Shortcut)>,
}

/// The name of four keys, and those for left, up, down and right.
pub(super) struct Directions(&'static str, [Key; 4]);

pub(super) fn arrows() -> Directions {
    Directions("←↑↓→", [Key::ArrowLeft, Key::ArrowUp, Key::ArrowDown, Key::ArrowRight])
}

pub(super) fn wasd() -> Directions {
    Directions("WASD", ['a', 'w', 's', 'd'].map(character))
}

pub(super) fn hjkl() -> Directions {
    Directions("HJKL", ['h', 'k', 'j', 'l'].map(character))
}

impl Binding {
    /// Its keys act like buttons: once for each press, and they dismiss a notice.
    pub fn command(description: &'static str, scope: Scope) -> Self {
        let (scopes, keys, listed) = (vec![scope], Vec::new(), Vec::new());
        Self {
            description,
            scopes,
            is_command: true,
            repeats: false,
            keys,
            listed,
            buttons: Vec::new(),
        }
    }

    /// Its keys only look around, and repeat while they are held.
    pub fn navigation(description: &'static str, scope: Scope) -> Self {
        Self { is_command: false, ..Self::command(description, scope).repeating() }
    }

    #[must_use]
    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    #[must_use]
    pub fn also_in(mut self, scope: Scope) -> Self {
        self.scopes.push(scope);
        self
    }

    #[must_use]
    pub fn on(mut self, key: impl Into<Shortcut>, handler: impl Into<Handler>) -> Self {
        let key = key.into();
        self.listed.push(key.clone());
        self.on_unlisted(key, handler)
    }

    /// The key that was listed last does the same as this button, whose tooltip then names it.
    #[must_use]
    pub fn like_button(mut self, label: &'static str) -> Self {
        self.buttons.extend(self.listed.last().map(|key| (label, key.clone())));
        self
    }

    /// For another way to type a key that is listed.
    #[must_use]
    pub fn on_unlisted(mut self, key: impl Into<Shortcut>, handler: impl Into<Handler>) -> Self {
        self.keys.push((key.into(), handler.into()));
        self
    }

    /// `event` gets the direction on the screen, in which y grows downward.
    pub(super) fn on_directions<E: Into<Handler>>(
        mut self,
        keys: Directions,
        modified: fn(Key) -> Shortcut,
        event: fn(IVec2) -> E,
    ) -> Self {
        self.listed.push(modified(Key::Character(keys.0.into())));
        self.on_unlisted_directions(keys, modified, event)
    }

    pub(super) fn on_unlisted_directions<E: Into<Handler>>(
        mut self,
        Directions(_, keys): Directions,
        modified: fn(Key) -> Shortcut,
        event: fn(IVec2) -> E,
    ) -> Self {
        let directions = [IVec2::NEG_X, IVec2::NEG_Y, IVec2::Y, IVec2::X];
        for (key, direction) in keys.into_iter().zip(directions) {
            self.keys.push((modified(key), event(direction).into()));
        }
        self
    }

    pub fn key_names(&self, words: &Localization) -> String {
        let names: Vec<_> = self.listed.iter().map(|key| key.name(words)).collect();
        names.join(", ")
    }
}

/// A key with its modifiers. A letter is in lower case, and Ctrl stands for a Mac's Command too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortcut {
    pub key: Key,
    pub ctrl: bool,
    pub shift: bool,
}

impl Shortcut {
    pub fn ctrl(key: impl Into<Self>) -> Self {
        Self { ctrl: true, ..key.into() }
    }

    pub fn shift(key: impl Into<Self>) -> Self {
        Self { shift: true, ..key.into() }
    }

    fn name(&self, words: &Localization) -> String {
        let key = match &self.key {
            Key::Character(text) => text.to_uppercase(),
            Key::Space => words.get("name-space"),
            Key::Enter => words.get("name-enter"),
            Key::Escape => "Esc".into(),
            Key::PageUp => "PgUp".into(),
            Key::PageDown => "PgDn".into(),
            Key::ArrowLeft => "←".into(),
            Key::ArrowUp => "↑".into(),
            Key::ArrowDown => "↓".into(),
            Key::ArrowRight => "→".into(),
            named => format!("{named:?}"),
        };
        let ctrl = if self.ctrl { "Ctrl+" } else { "" };
        let shift = if self.shift { "Shift+" } else { "" };
        format!("{ctrl}{shift}{key}")
    }
}

impl From<Key> for Shortcut {
    fn from(key: Key) -> Self {
        Self { key, ctrl: false, shift: false }
    }
}

impl From<char> for Shortcut {
    fn from(letter: char) -> Self {
        character(letter).into()
    }
}

fn character(letter: char) -> Key {
    Key::Character(letter.to_lowercase().to_string().into())
}
