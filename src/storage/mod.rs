//! What the game keeps between runs.
//!
//! A [`Store`] holds named files: in a folder on the desktop, and in IndexedDB on the web. Its
//! methods are `async` because the browser's are.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
pub mod settings_file;

use std::io;

#[cfg(target_arch = "wasm32")]
pub use browser::Store;
#[cfg(not(target_arch = "wasm32"))]
pub use folder::Store;

#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("{name} is damaged ({cause}); it was kept as {kept_as}")]
    Damaged { name: String, cause: String, kept_as: String },
    #[error("{0} is from a newer version of the game, and is left as it is")]
    Newer(String),
    #[error("the game cannot save: {0}")]
    Unavailable(#[from] io::Error),
}

impl Store {
    /// Moves a damaged file out of the way, under a name that no other has.
    async fn set_aside(&self, name: &str, cause: impl ToString) -> Trouble {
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
            Ok(kept_as) => {
                Trouble::Damaged { name: name.into(), cause: cause.to_string(), kept_as }
            }
            Err(error) => error.into(),
        }
    }
}

/// The text of a file that an editor may have saved.
pub fn text_of(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    String::from_utf8_lossy(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
}
