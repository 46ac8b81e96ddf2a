//! The one choice of what becomes of guesses, and under it the options of no-guess boards.

use bevy::prelude::*;

use crate::{
    app::{
        core::{AppSystems, Preferences},
        widgets::{
            Ink, Phrase, TextStyle, column, radio_list, radio_row, rule_group, set_shown,
            setting_switch, space, text,
        },
    },
    rules::{Guesses, Logic},
    settings::Choice,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_no_guess_options.in_set(AppSystems::UpdateUi));
}

/// Each with the keys of its name and of what it means.
const LOGICS: [(Logic, &str, &str); 5] = [
    (Logic::Any, "logic-any", "logic-any-note"),
    (Logic::Single, "logic-single", "logic-single-note"),
    (Logic::Pairs, "logic-pairs", "logic-pairs-note"),
    (Logic::Deep, "logic-deep", "logic-deep-note"),
    (Logic::Hard, "logic-hard", "logic-hard-note"),
];

#[derive(Component)]
struct NoGuessOptions;

#[derive(Component)]
struct LogicNote;

pub(super) fn guessing() -> impl Bundle {
    let rules = radio_list([
        ("guesses-luck", "guesses-luck-note", Choice::Guesses(Guesses::Luck)),
        ("guesses-fair", "guesses-fair-note", Choice::Guesses(Guesses::Fair)),
        ("guesses-strict", "guesses-strict-note", Choice::Guesses(Guesses::Strict)),
        ("no-guess", "no-guess-note", Choice::NoGuess(true)),
    ]);
    let rules = rule_group("guesses", rules, |mode, settings| {
        let chosen = settings.options(mode.board, 0);
        (mode.guesses, mode.no_guess.is_some()) == (chosen.guesses, settings.no_guess)
    });
    let logics =
        radio_row(LOGICS.map(|(logic, name, _)| (name.into(), Choice::Logic(logic))).into());
    let options = children![
        rule_group("logic", logics, |mode, settings| mode
            .no_guess
            .is_none_or(|it| it == settings.logic)),
        (
            LogicNote,
            text(Phrase::EMPTY, TextStyle::Small, Ink::MUTED),
            Node { margin: space::XS.bottom(), ..default() }
        ),
        setting_switch("no-guess-strict", "no-guess-strict-note", Choice::NoGuessStrict),
    ];
    (
        Node { margin: space::XS.top(), ..column(space::NONE) },
        children![rules, (NoGuessOptions, column(space::NONE), options)],
    )
}

fn show_no_guess_options(
    preferences: Res<Preferences>,
    options: Single<&mut Node, With<NoGuessOptions>>,
    mut note: Single<&mut Phrase, With<LogicNote>>,
) {
    set_shown(options.into_inner(), preferences.no_guess);
    if let Some(&(.., key)) = LOGICS.iter().find(|(logic, ..)| *logic == preferences.logic) {
        note.set_if_neq(key.into());
    }
}
