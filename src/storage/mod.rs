//! What the game keeps between runs.
//!
//! A [`Store`] holds named files: in a folder on the desktop, and in IndexedDB on the web. Its
//! methods are `async` because the browser's are.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
pub mod games;
pub mod history;
pub mod settings_file;

use std::io;

#[cfg(target_arch = "wasm32")]
pub use browser::{Store, io_error};
#[cfg(not(target_arch = "wasm32"))]
pub use folder::{Store, write_whole};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{formats::FileError, record::Record, settings::Settings};

#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("{name} cannot be read ({cause}); it was kept as {kept_as}")]
    Damaged { name: String, cause: FileError, kept_as: String },
    #[error("{0} is from a newer version of the game, and is left as it is")]
    Newer(String),
    #[error("the game cannot save: {0}")]
    Unavailable(#[from] io::Error),
}

/// What the game needs before it can show a board.
#[derive(Default)]
pub struct Stored {
    pub settings: Settings,
    /// Newest first.
    pub games: Vec<Record>,
    pub troubles: Vec<Trouble>,
}

impl Store {
    pub async fn load(&self) -> Stored {
        let mut troubles = Vec::new();
        let settings = settings_file::load(self).await.map_err(|trouble| troubles.push(trouble));
        let games = games::load(self, &mut troubles).await;
        Stored { settings: settings.unwrap_or_default(), games, troubles }
    }

    /// Leaves a newer file as it is, and moves a damaged one away under a name that no other has.
    async fn reject(&self, name: &str, cause: FileError) -> Trouble {
        if cause == FileError::Newer {
            return Trouble::Newer(name.into());
        }
        let moved = async {
            let mut number = 1;
            loop {
                let kept_as = format!("damaged/{number}-{}", name.replace('/', "-"));
                if self.read(&kept_as, 0).await?.is_none() {
                    return self.rename(name, &kept_as).await.map(|()| kept_as);
                }
                number += 1;
            }
        };
        match moved.await {
            Ok(kept_as) => Trouble::Damaged { name: name.into(), cause, kept_as },
            Err(error) => error.into(),
        }
    }
}

/// A JSON object that has a version beside its own fields.
#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

impl<T: DeserializeOwned> Versioned<T> {
    fn read(text: &str, newest: u32) -> Result<T, FileError> {
        let read = serde_json::from_str::<Self>(text);
        let version = match &read {
            Ok(file) => file.version,
            Err(_) => serde_json::from_str::<Versioned<()>>(text).map_or(0, |file| file.version),
        };
        match read {
            _ if version > newest => Err(FileError::Newer),
            Ok(file) => Ok(file.content),
            Err(error) => Err(FileError::System(error.to_string())),
        }
    }
}
