//! The settings in force: what is stored, under this run's options, over the system's defaults.

use bevy::{
    prelude::*,
    window::{WindowTheme, WindowThemeChanged},
};

use crate::{
    cli::Launch,
    settings::{Choice, Settings, Theme},
    support::i18n::Language,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(change_setting);
    app.add_systems(PreUpdate, follow_system_theme);
}

/// What the operating system or the browser says of the player.
#[derive(Clone, Copy, Debug, Default)]
pub struct Device {
    pub language: Language,
    pub dark: bool,
    pub reduced_motion: bool,
    /// A finger is the main pointer.
    pub touch: bool,
}

#[derive(Resource, Deref)]
pub struct Preferences {
    #[deref]
    current: Settings,
    pub device: Device,
}

impl Preferences {
    pub fn new(stored: Settings, launch: &Launch, device: Device) -> Self {
        let current = launch.choices.iter().copied().fold(stored, Settings::with);
        Self { current, device }
    }

    /// Whether its radio button or switch shows as chosen.
    pub fn has(&self, choice: Choice) -> bool {
        match choice {
            Choice::Motion(motion) => self.motion() == motion,
            _ => self.current.has(choice),
        }
    }

    pub fn theme(&self) -> Theme {
        self.theme.unwrap_or(if self.device.dark { Theme::Dark } else { Theme::Light })
    }

    pub fn language(&self) -> Language {
        self.language.unwrap_or(self.device.language)
    }

    pub fn motion(&self) -> bool {
        self.motion.unwrap_or(!self.device.reduced_motion)
    }
}

#[derive(Event, Clone)]
pub struct ChangeSetting(pub Choice);

/// [`Preferences`] has the new value by now.
#[derive(Event)]
pub struct SettingChanged(pub Choice);

fn change_setting(
    change: On<ChangeSetting>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    preferences.current = preferences.current.with(change.0);
    commands.trigger(SettingChanged(change.0));
}

fn follow_system_theme(
    mut changes: MessageReader<WindowThemeChanged>,
    mut preferences: ResMut<Preferences>,
) {
    if let Some(change) = changes.read().last() {
        preferences.device.dark = change.theme == WindowTheme::Dark;
    }
}
