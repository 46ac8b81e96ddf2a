//! The settings as a versioned JSON file.

use std::io;

use serde::{Deserialize, Serialize};

use super::{Store, Trouble, text_of};
use crate::settings::Settings;

const NAME: &str = "settings.json";
const VERSION: u32 = 1;
const SIZE_LIMIT: usize = 64 * 1024;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

pub async fn load(store: &Store) -> Result<Settings, Trouble> {
    let Some(bytes) = store.read(NAME, SIZE_LIMIT).await? else {
        return Ok(Settings::default());
    };
    let text = text_of(&bytes);
    if serde_json::from_str::<Versioned<()>>(&text).is_ok_and(|file| file.version > VERSION) {
        return Err(Trouble::Newer(NAME.into()));
    }
    match serde_json::from_str::<Versioned<Settings>>(&text) {
        Ok(file) => Ok(file.content),
        Err(cause) => Err(store.set_aside(NAME, cause).await),
    }
}

/// Changes what is stored now. So a file is never overwritten unread, and another window's changes
/// and this run's options are left as they are.
pub async fn change(store: &Store, edit: impl FnOnce(Settings) -> Settings) -> Result<(), Trouble> {
    let stored = match load(store).await {
        Err(Trouble::Damaged { .. }) => Settings::default(),
        loaded => loaded?,
    };
    let file = Versioned { version: VERSION, content: edit(stored) };
    let text = serde_json::to_string_pretty(&file).map_err(io::Error::from)? + "\n";
    Ok(store.write(NAME, text.as_bytes()).await?)
}
