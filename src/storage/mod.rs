//! What the game keeps between runs.

#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod settings_file;

use std::io;

#[cfg(not(target_arch = "wasm32"))]
pub use folder::Folder;
pub use settings_file::{SettingsFile, Trouble};

/// A place that keeps named files: a folder, or the browser's storage.
pub trait Store: Send + Sync {
    /// The file's content, cut after `limit` bytes; `None` if there is no such file.
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the file whole, or leaves it as it was.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;

    fn rename(&self, from: &str, to: &str) -> io::Result<()>;
}
