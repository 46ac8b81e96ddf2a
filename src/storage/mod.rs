//! What the game keeps between runs.
//!
//! A [`Store`] holds named files: in a folder on the desktop, and in IndexedDB on the web. Its
//! methods are `async` because the browser's are.

pub mod autosave;
#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod browser_file;
#[cfg(not(target_arch = "wasm32"))]
mod file;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
pub mod games;
pub mod history;
pub mod learning;
mod log_file;
pub mod mistakes;
pub mod settings_file;

use std::io;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
#[cfg(target_arch = "wasm32")]
pub use {
    browser::{Store, io_error},
    browser_file::{Sink, Source, open},
};
#[cfg(not(target_arch = "wasm32"))]
pub use {
    file::{Sink, Source, has_content, open, write_whole},
    folder::Store,
};

use crate::{
    formats::{self, FileError, daily_code},
    record::{Daily, Record},
    rules::{Grid, Seen, View},
    settings::Settings,
};

/// How much of a large file is held at a time.
const PIECE_BYTES: usize = 1 << 20;

/// What a file that the player opens turns out to be.
pub enum Opened {
    Game(Box<Record>),
    /// It does not know its mines.
    Position(Box<View>),
    /// It knows neither its mines nor their count.
    Uncounted(Box<Grid<Seen>>),
    Daily(Daily),
    History(Source),
}

impl Opened {
    /// What a player may paste.
    pub fn of_text(text: &str) -> Result<Self, FileError> {
        Self::of(formats::read_text(text))
            .or_else(|error| daily_code::find(text).map(Self::Daily).ok_or(error))
    }

    pub fn of(read: Result<Record, FileError>) -> Result<Self, FileError> {
        match read {
            Err(FileError::MinesUnknown(view)) => Ok(Self::Position(view)),
            Err(FileError::CountUnknown(cells)) => Ok(Self::Uncounted(cells)),
            read => read.map(|record| Self::Game(record.into())),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum StorageError {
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
    pub errors: Vec<StorageError>,
}

impl Store {
    pub async fn load(&self) -> Stored {
        let (settings, damage) = settings_file::load_mended(self).await;
        let mut errors = Vec::from_iter(damage);
        let settings = settings.unwrap_or_else(|error| {
            errors.push(error);
            Settings::default()
        });
        let games = games::load(self, &mut errors).await;
        Stored { settings, games, errors }
    }

    /// Leaves a newer file as it is, and moves a damaged one away.
    async fn reject(&self, name: &str, cause: FileError) -> StorageError {
        if cause == FileError::Newer {
            return StorageError::Newer(name.into());
        }
        let moved = async {
            let kept_as = self.name_aside(name).await?;
            self.rename(name, &kept_as).await?;
            Ok(StorageError::Damaged { name: name.into(), cause, kept_as })
        };
        moved.await.unwrap_or_else(StorageError::Unavailable)
    }

    /// Copies a damaged file away, and only then replaces it with the part that could be read.
    async fn mend(&self, name: &str, cause: FileError, good_part: &[u8]) -> StorageError {
        let mended = async {
            let kept_as = self.name_aside(name).await?;
            self.write(&kept_as, &self.read(name, usize::MAX).await?.unwrap_or_default()).await?;
            self.write(name, good_part).await?;
            Ok(StorageError::Damaged { name: name.into(), cause, kept_as })
        };
        mended.await.unwrap_or_else(StorageError::Unavailable)
    }

    /// A name in `damaged/` that no other file has.
    async fn name_aside(&self, name: &str) -> io::Result<String> {
        let mut number = 1;
        loop {
            let aside = format!("damaged/{number}-{}", name.replace('/', "-"));
            if self.read(&aside, 0).await?.is_none() {
                return Ok(aside);
            }
            number += 1;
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
    fn read(text: &str, newest: u32) -> Result<Self, FileError> {
        let read = serde_json::from_str::<Self>(text);
        let version = match &read {
            Ok(file) => file.version,
            Err(_) => serde_json::from_str::<Versioned<()>>(text).map_or(0, |file| file.version),
        };
        match read {
            _ if version > newest => Err(FileError::Newer),
            Ok(file) => Ok(file),
            Err(error) => Err(FileError::System(error.to_string())),
        }
    }
}
