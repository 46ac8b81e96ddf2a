//! The settings page.

use bevy::prelude::*;

use crate::{
    app::{
        core::{AppSystems, OpenScreen, Screen},
        input::TouchMode,
        widgets::{
            Icon, InSlot, Slot, choice_group, column, menu_entry, page, rule_group, set_shown,
            setting_switch, space,
        },
    },
    rules::{Ending, FirstClick},
    settings::{Choice, Theme},
    support::i18n::Language,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), add_to_menu);
    app.add_systems(OnEnter(Screen::Settings), spawn_page);
    app.add_systems(Update, show_long_press.in_set(AppSystems::UpdateUi));
}

#[derive(Component)]
struct LongPressGroup;

fn add_to_menu(mut commands: Commands) {
    let entry = menu_entry(Icon::Settings, "settings", (), OpenScreen(Screen::Settings));
    commands.spawn((InSlot(Slot::MenuPages, 30), entry));
}

fn spawn_page(mut commands: Commands) {
    let themes = vec![
        ("follow-system".into(), Choice::Theme(None)),
        ("theme-light".into(), Choice::Theme(Some(Theme::Light))),
        ("theme-dark".into(), Choice::Theme(Some(Theme::Dark))),
        ("theme-classic".into(), Choice::Theme(Some(Theme::Classic))),
        ("theme-high-contrast".into(), Choice::Theme(Some(Theme::HighContrast))),
    ];
    let mut languages = vec![("follow-system".into(), Choice::Language(None))];
    for language in Language::all() {
        languages.push((language.name().into(), Choice::Language(Some(language))));
    }
    let first_clicks = vec![
        ("first-click-opening".into(), Choice::FirstClick(FirstClick::Opening)),
        ("first-click-safe".into(), Choice::FirstClick(FirstClick::Safe)),
    ];
    let endings = vec![
        ("ending-last-flag".into(), Choice::Ending(Ending::LastFlag)),
        ("ending-classic".into(), Choice::Ending(Ending::Classic)),
    ];
    let long_presses = vec![
        ("long-press-short".into(), Choice::LongPressMs(250)),
        ("long-press-medium".into(), Choice::LongPressMs(400)),
        ("long-press-long".into(), Choice::LongPressMs(600)),
    ];
    let switches = children![
        setting_switch("click-chords", Choice::ClickChords),
        setting_switch("question-marks", Choice::QuestionMarks),
        setting_switch("motion", Choice::Motion),
    ];
    commands.spawn(page(
        Screen::Settings,
        "settings",
        children![
            choice_group("theme", themes),
            choice_group("language", languages),
            rule_group("first-click", first_clicks, |game, set| game.first_click
                == set.first_click),
            rule_group("ending", endings, |game, set| game.ending == set.ending),
        ],
        children![
            (LongPressGroup, choice_group("long-press", long_presses)),
            (column(space::NONE), switches),
        ],
    ));
}

fn show_long_press(touch: Res<TouchMode>, group: Single<&mut Node, With<LongPressGroup>>) {
    set_shown(group.into_inner(), touch.in_use);
}
