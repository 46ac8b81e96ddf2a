//! The settings as a versioned JSON file.

use std::io;

use super::{StorageError, Store, Versioned};
use crate::{formats::text_of, settings::Settings};

const NAME: &str = "settings.json";
/// Version 2 only adds to version 1, which therefore reads with the defaults for the rest.
const VERSION: u32 = 2;
const SIZE_LIMIT: usize = 64 * 1024;

pub async fn load(store: &Store) -> Result<Settings, StorageError> {
    let Some(bytes) = store.read(NAME, SIZE_LIMIT).await? else {
        return Ok(Settings::default());
    };
    match Versioned::read(&text_of(&bytes), VERSION) {
        Ok(file) => Ok(file.content),
        Err(cause) => Err(store.reject(NAME, cause).await),
    }
}

/// Changes what is stored now. So a file is never overwritten unread, and another window's changes
/// and this run's options are left as they are.
pub async fn change(
    store: &Store,
    edit: impl FnOnce(Settings) -> Settings,
) -> Result<(), StorageError> {
    let stored = match load(store).await {
        Err(StorageError::Damaged { .. }) => Settings::default(),
        loaded => loaded?,
    };
    let file = Versioned { version: VERSION, content: edit(stored) };
    let text = serde_json::to_string_pretty(&file).map_err(io::Error::from)? + "\n";
    Ok(store.write(NAME, text.as_bytes()).await?)
}
