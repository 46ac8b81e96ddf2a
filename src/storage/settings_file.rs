//! The settings as a versioned JSON file that is never overwritten unread.

use std::io;

use serde::{Deserialize, Serialize};

use super::Store;
use crate::settings::Settings;

const NAME: &str = "settings.json";
const VERSION: u32 = 1;
const SIZE_LIMIT: usize = 64 * 1024;

#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("{NAME} is damaged ({cause}); it was kept as {kept_as}, and the defaults are in use")]
    Damaged { cause: String, kept_as: String },
    #[error(
        "{NAME} is from a newer version of the game; it is left as it is, and nothing is saved"
    )]
    Newer,
    #[error("the settings cannot be saved: {0}")]
    Unavailable(#[from] io::Error),
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

pub struct SettingsFile {
    /// `None` once writing could destroy settings that we were unable to read.
    store: Option<Box<dyn Store>>,
}

impl SettingsFile {
    /// Always gives settings to play with, and says what went wrong if they are not the stored ones.
    pub fn open(store: Box<dyn Store>) -> (Self, Settings, Option<Trouble>) {
        let (settings, trouble) = match read(&*store) {
            Ok(settings) => (settings, None),
            Err(trouble) => (Settings::default(), Some(trouble)),
        };
        let writable = matches!(trouble, None | Some(Trouble::Damaged { .. }));
        (Self { store: writable.then_some(store) }, settings, trouble)
    }

    pub fn save(&self, settings: Settings) -> Result<(), Trouble> {
        let Some(store) = &self.store else { return Ok(()) };
        let file = Versioned { version: VERSION, content: settings };
        let text = serde_json::to_string_pretty(&file).map_err(io::Error::from)?;
        Ok(store.write(NAME, &(text + "\n"))?)
    }
}

fn read(store: &dyn Store) -> Result<Settings, Trouble> {
    let Some(bytes) = store.read(NAME, SIZE_LIMIT)? else {
        return Ok(Settings::default());
    };
    let text = String::from_utf8_lossy(&bytes);
    let text = text.trim_start_matches('\u{feff}');
    if serde_json::from_str::<Versioned<()>>(text).is_ok_and(|file| file.version > VERSION) {
        return Err(Trouble::Newer);
    }
    match serde_json::from_str::<Versioned<Settings>>(text) {
        Ok(file) => Ok(file.content),
        Err(cause) => {
            Err(Trouble::Damaged { cause: cause.to_string(), kept_as: set_aside(store)? })
        }
    }
}

fn set_aside(store: &dyn Store) -> io::Result<String> {
    let mut number = 1;
    loop {
        let name = format!("settings.damaged-{number}.json");
        if store.read(&name, 0)?.is_none() {
            return store.rename(NAME, &name).map(|()| name);
        }
        number += 1;
    }
}
