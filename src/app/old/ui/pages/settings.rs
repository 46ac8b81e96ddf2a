//! The settings page.

use bevy::prelude::*;

use super::page;
use crate::{
    app::old::ui::{
        Action, Switch,
        style::{Type, space},
        widgets::{Kit, column, row},
    },
    rules::{Ending, FirstClick},
    settings::{Choice, Theme},
    support::i18n::Language,
};

const THEMES: [(Choice, &str); 4] = [
    (Choice::Theme(None), "follow-system"),
    (Choice::Theme(Some(Theme::Light)), "theme-light"),
    (Choice::Theme(Some(Theme::Dark)), "theme-dark"),
    (Choice::Theme(Some(Theme::Classic)), "theme-classic"),
];
const FIRST_CLICKS: [(Choice, &str); 2] = [
    (Choice::FirstClick(FirstClick::Opening), "first-click-opening"),
    (Choice::FirstClick(FirstClick::Safe), "first-click-safe"),
];
const ENDINGS: [(Choice, &str); 2] = [
    (Choice::Ending(Ending::LastFlag), "ending-last-flag"),
    (Choice::Ending(Ending::Classic), "ending-classic"),
];
const LONG_PRESSES: [(Choice, &str); 3] = [
    (Choice::LongPressMs(250), "long-press-short"),
    (Choice::LongPressMs(400), "long-press-medium"),
    (Choice::LongPressMs(600), "long-press-long"),
];
const SWITCHES: [(Switch, &str); 3] = [
    (Switch::ClickChords, "click-chords"),
    (Switch::QuestionMarks, "question-marks"),
    (Switch::Motion, "motion"),
];

pub fn spawn(root: &mut EntityCommands, kit: &Kit) {
    let waits = |in_force: Choice| !kit.preferences.has(in_force);
    let first_click_waits = waits(Choice::FirstClick(kit.scoreboard.mode.first_click));
    let ending_waits = waits(Choice::Ending(kit.scoreboard.mode.ending));
    page(
        root,
        kit,
        "settings",
        |half| {
            half.spawn(options(kit, "theme", &THEMES, false));
            half.spawn(languages(kit));
            half.spawn(options(kit, "first-click", &FIRST_CLICKS, first_click_waits));
            half.spawn(options(kit, "ending", &ENDINGS, ending_waits));
        },
        |half| {
            if kit.touch.in_use {
                half.spawn(options(kit, "long-press", &LONG_PRESSES, false));
            }
            half.spawn(column(px(0))).with_children(|list| {
                for (switch, key) in SWITCHES {
                    list.spawn(kit.switch(
                        Action::Flip(switch),
                        key,
                        switch.is_on(&kit.preferences),
                    ));
                }
            });
        },
    );
}

pub fn options(
    kit: &Kit,
    key: &str,
    choices: &[(Choice, &str)],
    waits_for_next_game: bool,
) -> impl Bundle {
    let labelled = choices.iter().map(|&(choice, key)| (choice, kit.words.get(key)));
    labelled_options(kit, key, labelled.collect(), waits_for_next_game)
}

fn languages(kit: &Kit) -> impl Bundle {
    let mut choices = vec![(Choice::Language(None), kit.words.get("follow-system"))];
    choices.extend(
        Language::all().map(|language| (Choice::Language(Some(language)), language.name())),
    );
    labelled_options(kit, "language", choices, false)
}

fn labelled_options(
    kit: &Kit,
    key: &str,
    choices: Vec<(Choice, String)>,
    waits_for_next_game: bool,
) -> impl Bundle {
    let (name, palette) = (kit.words.get(key), kit.palette());
    let option = |(choice, label): &(Choice, String)| {
        kit.option(Action::Choose(*choice), &name, label, kit.preferences.has(*choice))
    };
    let buttons: Vec<_> = choices.iter().map(option).collect();
    let note = if waits_for_next_game { kit.words.get("from-next-game") } else { String::new() };
    (
        column(space::XS),
        children![
            (
                Node { justify_content: JustifyContent::SpaceBetween, ..row(space::S) },
                children![
                    kit.text(&name, Type::SmallBold, palette.muted),
                    kit.text(&note, Type::Small, palette.muted),
                ],
            ),
            (row(space::XS), Children::spawn(SpawnIter(buttons.into_iter()))),
        ],
    )
}
