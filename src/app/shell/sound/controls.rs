//! The mute and the volume: in the menu, in the settings, and on a key.

use bevy::prelude::*;

use crate::{
    app::{
        core::{AppSystems, ChangeSetting, Localization, Notices, Preferences, Screen},
        input::{AddBinding, Binding, Scope, Shortcut},
        widgets::{
            Arrangement, InSlot, Phrase, Slot, StatusBar, Step, Tone, column, row, setting_switch,
            space, stepper,
        },
    },
    settings::Choice,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(step_volume);
    app.add_observer(toggle_sound);
    app.add_systems(OnEnter(Screen::Menu), |mut commands: Commands| {
        commands.spawn((InSlot(Slot::MenuPages, 90), sound_controls()));
    });
    app.add_systems(OnEnter(Screen::Settings), |mut commands: Commands| {
        commands.spawn((InSlot(Slot::SettingsSound, 50), sound_controls()));
    });
    app.add_systems(Update, show_volume.in_set(AppSystems::UpdateUi));
    app.add_binding(
        Binding::command("key-sound", Scope::Anywhere).on(Shortcut::shift('m'), ToggleSound),
    );
}

const VOLUMES: [u16; 5] = [20, 40, 60, 80, 100];

#[derive(Event, Clone)]
struct StepVolume(Step);

#[derive(Event, Clone)]
struct ToggleSound;

#[derive(Component)]
struct VolumeText;

fn sound_controls() -> impl Bundle {
    // Side by side where they fit.
    let switch = Node { flex_grow: 1.0, flex_basis: px(156), ..column(space::NONE) };
    (
        Node { flex_wrap: FlexWrap::Wrap, justify_content: JustifyContent::End, ..row(space::M) },
        children![
            (switch, children![setting_switch("sound-effects", "sound-note", Choice::Sound)]),
            stepper(["volume-down", "volume-up"], VolumeText, StepVolume),
        ],
    )
}

fn step_volume(step: On<StepVolume>, preferences: Res<Preferences>, mut commands: Commands) {
    commands.trigger(ChangeSetting(Choice::Volume(step.0.along(&VOLUMES, preferences.volume))));
    if matches!(step.0, Step::Up) && !preferences.sound {
        commands.trigger(ChangeSetting(Choice::Sound(true)));
    }
}

fn toggle_sound(
    _: On<ToggleSound>,
    preferences: Res<Preferences>,
    screen: Res<State<Screen>>,
    bar: Res<StatusBar>,
    words: Res<Localization>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    commands.trigger(ChangeSetting(Choice::Sound(!preferences.sound)));
    // It is not worth hiding a result, a warning or a replay's controls for.
    let is_bar_free = bar.game.arrangement == Arrangement::Play && bar.game.tone != Tone::Warning;
    if *screen == Screen::Game && is_bar_free {
        notices.inform(words.get(if preferences.sound {
            "notice-sound-off"
        } else {
            "notice-sound-on"
        }));
    }
}

fn show_volume(preferences: Res<Preferences>, mut shown: Single<&mut Phrase, With<VolumeText>>) {
    shown.set_if_neq(format!("{}%", preferences.volume.min(100)).into());
}
