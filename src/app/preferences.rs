//! The settings in force: what is stored, under this run's options, over the system's defaults.

use bevy::{
    prelude::*,
    window::{WindowTheme, WindowThemeChanged},
};

use super::{Flow, ui::Notice};
use crate::{
    cli::Launch,
    i18n::{Language, Translator},
    settings::{Choice, Settings, Theme},
    storage::{SettingsFile, Store, Trouble},
};

pub(super) fn plugin(app: &mut App) {
    let language = app.world().resource::<Preferences>().language();
    app.insert_resource(Words(Translator::new(language)));
    app.add_systems(PreUpdate, follow_system_theme.in_set(Flow::Input));
    app.add_systems(Update, (switch_language, report_trouble).in_set(Flow::Arrange));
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
    stored: Settings,
    file: SettingsFile,
    untold: Option<Trouble>,
    save_failed: bool,
    pub device: Device,
    pub first_seed: Option<u64>,
}

impl Preferences {
    pub fn open(store: impl Store + 'static, launch: &Launch, device: Device) -> Self {
        let (file, stored, untold) = SettingsFile::open(Box::new(store));
        let current = launch.choices.iter().copied().fold(stored, Settings::with);
        Self { current, stored, file, untold, save_failed: false, device, first_seed: launch.seed }
    }

    pub fn choose(&mut self, choice: Choice) {
        self.current = self.current.with(choice);
        self.stored = self.stored.with(choice);
        if let Err(trouble) = self.file.save(self.stored)
            && !std::mem::replace(&mut self.save_failed, true)
        {
            self.untold = Some(trouble);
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

/// The game's text in the player's language.
#[derive(Resource, Deref)]
pub struct Words(Translator);

fn follow_system_theme(
    mut changes: MessageReader<WindowThemeChanged>,
    mut preferences: ResMut<Preferences>,
) {
    if let Some(change) = changes.read().last() {
        preferences.device.dark = change.theme == WindowTheme::Dark;
    }
}

fn switch_language(preferences: Res<Preferences>, mut words: ResMut<Words>) {
    if words.language() != preferences.language() {
        words.0 = Translator::new(preferences.language());
    }
}

fn report_trouble(mut preferences: ResMut<Preferences>, mut notice: ResMut<Notice>) {
    let Some(trouble) = preferences.bypass_change_detection().untold.take() else { return };
    warn!("{trouble}");
    notice.0 = Some(match trouble {
        Trouble::Damaged { .. } => "notice-settings-damaged",
        Trouble::Newer => "notice-settings-newer",
        Trouble::Unavailable(_) => "notice-cannot-save",
    });
}
