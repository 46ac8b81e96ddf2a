//! The settings as a versioned JSON file.

use std::io;

use serde_json::{Map, Value, json};

use super::{StorageError, Store, Versioned};
use crate::{
    formats::{FileError, text_of},
    settings::Settings,
};

const NAME: &str = "settings.json";
/// Each version only adds to the one before, which therefore reads with the defaults for the rest.
const VERSION: u32 = 4;
const SIZE_LIMIT: usize = 64 * 1024;

pub async fn load(store: &Store) -> Result<Settings, StorageError> {
    let Some(bytes) = store.read(NAME, SIZE_LIMIT).await? else {
        return Ok(Settings::default());
    };
    let text = text_of(&bytes);
    match Versioned::read(&text, VERSION) {
        Ok(file) => Ok(file.content),
        Err(cause) => Err(match readable_part(&text).filter(|_| cause != FileError::Newer) {
            Some(settings) => store.mend(NAME, cause, &to_json(settings)?).await,
            None => store.reject(NAME, cause).await,
        }),
    }
}

/// The same, but a damaged file gives what could be read of it, beside the error.
pub async fn load_mended(store: &Store) -> (Result<Settings, StorageError>, Option<StorageError>) {
    match load(store).await {
        Err(damage @ StorageError::Damaged { .. }) => (load(store).await, Some(damage)),
        loaded => (loaded, None),
    }
}

/// Changes what is stored now. So a file is never overwritten unread, and another window's changes
/// and this run's options are left as they are. Damage is reported after the change is made.
pub async fn change(
    store: &Store,
    edit: impl FnOnce(Settings) -> Settings,
) -> Result<(), StorageError> {
    let (stored, damage) = load_mended(store).await;
    store.write(NAME, &to_json(edit(stored?))?).await?;
    damage.map_or(Ok(()), Err)
}

/// One mistyped value must not cost the others.
fn readable_part(text: &str) -> Option<Settings> {
    let mut fields: Map<String, Value> = serde_json::from_str(text).ok()?;
    fields.retain(|name, value| serde_json::from_value::<Settings>(json!({ name: value })).is_ok());
    serde_json::from_value(fields.into()).ok()
}

fn to_json(settings: Settings) -> io::Result<Vec<u8>> {
    let file = Versioned { version: VERSION, content: settings };
    Ok((serde_json::to_string_pretty(&file)? + "\n").into_bytes())
}
