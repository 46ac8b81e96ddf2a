//! The settings in force: what is stored, under this run's options, over the system's defaults.

use bevy::{
    prelude::*,
    window::{WindowTheme, WindowThemeChanged},
};

use crate::{
    app::old::{Flow, persistence::worker::StorageWorker},
    cli::Launch,
    settings::{Choice, Settings, Theme},
    storage::settings_file,
    support::i18n::{Language, Translator},
};

pub(super) fn plugin(app: &mut App) {
    let language = app.world().resource::<Preferences>().language();
    app.insert_resource(Localization(Translator::new(language)));
    app.add_systems(PreUpdate, follow_system_theme.in_set(Flow::Input));
    app.add_systems(Update, switch_language.in_set(Flow::Arrange));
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

    pub fn choose(&mut self, choice: Choice, worker: &StorageWorker) {
        self.current = self.current.with(choice);
        worker.run(async move |context| {
            settings_file::change(&context.store, |stored| stored.with(choice)).await
        });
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
pub struct Localization(Translator);

fn follow_system_theme(
    mut changes: MessageReader<WindowThemeChanged>,
    mut preferences: ResMut<Preferences>,
) {
    if let Some(change) = changes.read().last() {
        preferences.device.dark = change.theme == WindowTheme::Dark;
    }
}

fn switch_language(preferences: Res<Preferences>, mut words: ResMut<Localization>) {
    if words.language() != preferences.language() {
        words.0 = Translator::new(preferences.language());
    }
}
