//! How to play, and the list of keys.

mod keys;

use bevy::{input::keyboard::Key, prelude::*};

use crate::{
    app::{
        board::{Look, Tile},
        core::{Localization, OpenScreen, Screen},
        game::Scoreboard,
        input::{AddBinding, Binding, Scope, TouchMode},
        widgets::{
            Icon, InSlot, Ink, Mood, NeverFocusedFirst, Picture, Slot, TextStyle, button, growing,
            menu_entry, page, row, space, text,
        },
    },
    rules::Ending,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), add_to_menu);
    app.add_systems(OnEnter(Screen::Help), spawn_page);
    app.add_binding(
        Binding::command("help", Scope::Anywhere).on(Key::F1, OpenScreen(Screen::Help)),
    );
    app.add_plugins(keys::plugin);
}

fn add_to_menu(mut commands: Commands) {
    let entry = menu_entry(Icon::Help, "help", (), OpenScreen(Screen::Help));
    commands.spawn((InSlot(Slot::MenuPages, 40), entry));
}

fn spawn_page(
    scoreboard: Res<Scoreboard>,
    touch: Res<TouchMode>,
    words: Res<Localization>,
    mut commands: Commands,
) {
    let pointer = if touch.in_use { "touch" } else { "mouse" };
    let point = |sample: Picture, key| {
        let words = words.with(key, [("pointer", pointer.into())]);
        // An icon is drawn in ink, but tiles and faces have colours of their own.
        let ink = if let Picture::Badge(..) = sample { Ink::TEXT } else { Ink(|_| Color::WHITE) };
        (
            Node { min_height: px(56), ..row(space::M) },
            children![
                (sample, ink),
                (text(words, TextStyle::Small, Ink::TEXT), growing(default()))
            ],
        )
    };
    let tile = |look| Picture::Tile(Tile::of(look), 36, None);
    let ending = match scoreboard.mode.ending {
        Ending::LastFlag => "help-last-flag",
        Ending::Classic => "help-classic",
    };
    commands.spawn(page(
        Screen::Help,
        "help",
        children![
            point(tile(Look::Covered), "help-open"),
            point(tile(Look::Number(2)), "help-number"),
            point(tile(Look::Flag), "help-flag"),
            point(tile(Look::Number(1)), "help-chord"),
        ],
        children![
            point(tile(Look::HitMine), ending),
            point(Picture::Badge(Icon::Hint, 36), "help-hint"),
            point(Picture::Face(Mood::Calm), "help-face"),
            // With the focus down here, the page would open scrolled to its end.
            (button("keys", OpenScreen(Screen::Keys)), NeverFocusedFirst),
        ],
    ));
}
