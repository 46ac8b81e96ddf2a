//! How to play, and the list of keys.

mod keys;

use bevy::{input::keyboard::Key, prelude::*};

use crate::{
    app::{
        board::{Look, Tile},
        core::{Localization, OpenScreen, Preferences, Screen},
        game::Scoreboard,
        input::{AddBinding, Binding, Scope, TouchMode},
        widgets::{
            Icon, InSlot, Ink, Mood, NeverFocusedFirst, Picture, Slot, TextStyle, button, centered,
            column, growing, menu_entry, page, row, small_board, space, text,
        },
    },
    rules::{Ending, Guesses, Status},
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
    preferences: Res<Preferences>,
    touch: Res<TouchMode>,
    words: Res<Localization>,
    mut commands: Commands,
) {
    let pointer = if touch.in_use { "touch" } else { "mouse" };
    // Those of the sentences that hold under the player's settings.
    let paragraph = |sentences: &[(&str, bool)]| {
        let holding = sentences.iter().filter(|(_, holds)| *holds);
        let worded = holding.map(|(key, _)| words.with(key, [("pointer", pointer.into())]));
        worded.collect::<Vec<_>>().join("\n")
    };
    // A game that is under way keeps the ending that it began with.
    let ending = if scoreboard.status == Status::Playing {
        scoreboard.mode.ending
    } else {
        preferences.ending
    };
    let click_chords = preferences.click_chords || touch.in_use;

    let open = paragraph(&[
        ("help-open", true),
        ("help-no-guess", preferences.no_guess),
        ("help-keys-at-pointer", preferences.keys_at_pointer),
    ]);
    let number = paragraph(&[("help-number", true), ("help-click-flags", preferences.click_flags)]);
    let flag = paragraph(&[("help-flag", true), ("help-question", preferences.question_marks)]);
    let chord = paragraph(&[("help-chord", click_chords), ("help-chord-both", !click_chords)]);
    let end = paragraph(&[
        ("help-last-flag", ending == Ending::LastFlag),
        ("help-classic", ending == Ending::Classic),
        ("help-fair", scoreboard.mode.guesses != Guesses::Luck),
        ("help-strict", scoreboard.mode.guesses == Guesses::Strict),
    ]);

    let tile = |look| Picture::Tile(Tile::of(look), 36, None);
    let block = |rows: [[Look; 3]; 3]| small_board(rows.map(|row| (row, None)), 24);
    use Look::{Covered, Flag, Mine, Number};
    let two_mines = [
        [Mine, Number(1), Number(0)],
        [Number(2), Number(2), Number(0)],
        [Mine, Number(1), Number(0)],
    ];
    let all_flags = [
        [Flag, Covered, Covered],
        [Number(1), Number(1), Covered],
        [Number(0), Number(1), Covered],
    ];
    commands.spawn(page(
        Screen::Help,
        "help",
        children![
            (Slot::HelpStart, column(space::S)),
            point(tile(Covered), open),
            point(block(two_mines), number),
            point(tile(Flag), flag),
            point(block(all_flags), chord),
        ],
        children![
            point(tile(Look::HitMine), end),
            point((Picture::Badge(Icon::Hint, 36), Ink::TEXT), words.get("help-hint")),
            point(Picture::Face(Mood::Calm), words.get("help-face")),
            // With the focus down here, the page would open scrolled to its end.
            (button("keys", OpenScreen(Screen::Keys)), NeverFocusedFirst),
        ],
    ));
}

fn point(picture: impl Bundle, words: String) -> impl Bundle {
    let frame = centered(Node { width: px(72), flex_shrink: 0.0, ..default() });
    (
        Node { min_height: px(64), ..row(space::M) },
        children![
            (frame, children![picture]),
            (text(words, TextStyle::Body, Ink::TEXT), growing(default())),
        ],
    )
}
