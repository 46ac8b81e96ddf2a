//! Storage in a folder on disk. These futures block, so the app runs them on a thread of their own.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use etcetera::BaseStrategy;

use super::file::{remove_leftovers, write_whole};

/// How many of these bytes can still be written.
type Room = Arc<dyn Fn(usize) -> usize + Send + Sync>;

#[derive(Clone)]
pub struct Store {
    folder: Option<PathBuf>,
    room: Room,
}

impl Store {
    /// The given folder, or else the game's place in the platform's data folder.
    pub fn new(path: Option<PathBuf>) -> Self {
        let folder = path.or_else(|| {
            let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
            Some(platform.data_dir().join("minesweeper"))
        });
        Self { folder, room: Arc::new(|bytes| bytes) }
    }

    /// Asks `room` before each change, so that a test can fill the disk or cut the power.
    #[must_use]
    pub fn limited_by(self, room: impl Fn(usize) -> usize + Send + Sync + 'static) -> Self {
        Self { room: Arc::new(room), ..self }
    }

    /// The file's content, cut after `limit` bytes; `None` if there is no such file.
    pub async fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        let read =
            self.at(name, |path| File::open(path)?.take(limit as u64).read_to_end(&mut bytes));
        Ok(if_found(read)?.map(|_| bytes))
    }

    /// The file's last `limit` bytes; `None` if there is no such file.
    pub async fn read_end(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        if_found(self.at(name, |path| {
            let (mut file, mut bytes) = (File::open(path)?, Vec::new());
            file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(limit as u64)))?;
            file.read_to_end(&mut bytes).map(|_| bytes)
        }))
    }

    pub async fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.make_room(bytes.len())?;
        self.at(name, |path| write_whole(with_parents(path)?, bytes))
    }

    /// Fails with [`ErrorKind::NotFound`] if there is no such file.
    pub async fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let (fitting, rest) = bytes.split_at((self.room)(bytes.len()));
        self.at(name, |path| File::options().append(true).open(path)?.write_all(fitting))?;
        if rest.is_empty() { Ok(()) } else { Err(ErrorKind::StorageFull.into()) }
    }

    /// The full names of the files in a folder.
    pub async fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = if_found(self.at(folder, |path| fs::read_dir(path)))?.into_iter().flatten();
        entries.map(|entry| Ok(format!("{folder}/{}", entry?.file_name().display()))).collect()
    }

    pub async fn remove(&self, name: &str) -> io::Result<()> {
        self.make_room(1)?;
        if_found(self.at(name, |path| fs::remove_file(path))).map(drop)
    }

    pub async fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.make_room(1)?;
        self.at(from, |from| self.at(to, |to| fs::rename(from, with_parents(to)?)))
    }

    /// Removes the temporary files that a kill left.
    pub fn tidy(&self) {
        let Some(root) = &self.folder else { return };
        // The folder may be one that has other programs' files too.
        let is_ours = |name: &str| {
            let ours =
                ["settings.json", "history.jsonl", "learning.jsonl", "mistakes.jsonl", ".msgame"];
            ours.iter().any(|end| name.ends_with(end))
        };
        for folder in ["", "playing", "replays", "damaged"] {
            remove_leftovers(&root.join(folder), is_ours);
        }
    }

    fn make_room(&self, bytes: usize) -> io::Result<()> {
        if (self.room)(bytes) == bytes { Ok(()) } else { Err(ErrorKind::StorageFull.into()) }
    }

    /// Runs `work` on a file's path, and names the file in any error.
    fn at<T>(&self, name: &str, work: impl FnOnce(&Path) -> io::Result<T>) -> io::Result<T> {
        let no_home = || io::Error::other("there is no home folder; name one with --data-dir");
        let path = self.folder.as_ref().ok_or_else(no_home)?.join(name);
        work(&path)
            .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))
    }
}

fn with_parents(path: &Path) -> io::Result<&Path> {
    path.parent().map_or(Ok(()), fs::create_dir_all).map(|()| path)
}

fn if_found<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}
