//! The settings page.

mod cell_size;
mod themes;

use bevy::prelude::*;

use crate::{
    app::{
        core::{AppSystems, OpenScreen, Screen},
        input::TouchMode,
        widgets::{
            Icon, InSlot, Slot, choice_group, menu_entry, page, radio_list, radio_row, rule_group,
            section, set_shown, setting_switch,
        },
    },
    rules::{Ending, FirstClick},
    settings::Choice,
    support::i18n::Language,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(cell_size::plugin);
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
    commands.spawn(page(
        Screen::Settings,
        "settings",
        children![appearance(), section("sound", Slot::SettingsSound)],
        children![rules(), controls()],
    ));
}

fn appearance() -> impl Bundle {
    let mut languages = vec![("follow-system".into(), Choice::Language(None))];
    for language in Language::all() {
        languages.push((language.name().into(), Choice::Language(Some(language))));
    }
    let options = children![
        choice_group("theme", themes::theme_radios()),
        choice_group("language", radio_row(languages)),
        cell_size::cell_size_row(),
        setting_switch("motion", "motion-note", Choice::Motion),
        setting_switch("dim-numbers", "dim-numbers-note", Choice::DimNumbers),
        setting_switch("hide-clock", "hide-clock-note", Choice::HideClock),
        setting_switch("live-figures", "live-figures-note", Choice::LiveFigures),
    ];
    section("settings-appearance", options)
}

fn rules() -> impl Bundle {
    let first_clicks = radio_list([
        (
            "first-click-opening",
            "first-click-opening-note",
            Choice::FirstClick(FirstClick::Opening),
        ),
        ("first-click-safe", "first-click-safe-note", Choice::FirstClick(FirstClick::Safe)),
    ]);
    let endings = radio_list([
        ("ending-last-flag", "ending-last-flag-note", Choice::Ending(Ending::LastFlag)),
        ("ending-classic", "ending-classic-note", Choice::Ending(Ending::Classic)),
    ]);
    let options = children![
        rule_group("first-click", first_clicks, |game, set| game.first_click == set.first_click),
        rule_group("ending", endings, |game, set| game.ending == set.ending),
    ];
    section("settings-rules", options)
}

fn controls() -> impl Bundle {
    let long_presses = radio_row(vec![
        ("long-press-short".into(), Choice::LongPressMs(250)),
        ("long-press-medium".into(), Choice::LongPressMs(400)),
        ("long-press-long".into(), Choice::LongPressMs(600)),
    ]);
    let options = children![
        (LongPressGroup, choice_group("long-press", long_presses)),
        setting_switch("click-chords", "click-chords-note", Choice::ClickChords),
        setting_switch("click-flags", "click-flags-note", Choice::ClickFlags),
        setting_switch("question-marks", "question-marks-note", Choice::QuestionMarks),
        setting_switch("keys-at-pointer", "keys-at-pointer-note", Choice::KeysAtPointer),
    ];
    section("settings-controls", options)
}

fn show_long_press(touch: Res<TouchMode>, group: Single<&mut Node, With<LongPressGroup>>) {
    set_shown(group.into_inner(), touch.in_use);
}
