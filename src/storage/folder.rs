//! Storage in a folder on disk. These futures block, so the app runs them on a thread of their own.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;

#[derive(Clone)]
pub struct Store(Option<PathBuf>);

impl Store {
    /// The given folder, or else the game's place in the platform's data folder.
    pub fn new(path: Option<PathBuf>) -> Self {
        Self(path.or_else(|| {
            let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
            Some(platform.data_dir().join("minesweeper"))
        }))
    }

    /// The file's content, cut after `limit` bytes; `None` if there is no such file.
    pub async fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        let read =
            self.at(name, |path| File::open(path)?.take(limit as u64).read_to_end(&mut bytes));
        Ok(if_found(read)?.map(|_| bytes))
    }

    /// The same, but the last `limit` bytes.
    pub async fn read_end(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        if_found(self.at(name, |path| {
            let (mut file, mut bytes) = (File::open(path)?, Vec::new());
            file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(limit as u64)))?;
            file.read_to_end(&mut bytes).map(|_| bytes)
        }))
    }

    pub async fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.at(name, |path| write_whole(with_parents(path)?, bytes))
    }

    /// Fails with [`ErrorKind::NotFound`] if there is no such file.
    pub async fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.at(name, |path| File::options().append(true).open(path)?.write_all(bytes))
    }

    /// The full names of the files in a folder.
    pub async fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = if_found(self.at(folder, |path| fs::read_dir(path)))?.into_iter().flatten();
        entries.map(|entry| Ok(format!("{folder}/{}", entry?.file_name().display()))).collect()
    }

    pub async fn remove(&self, name: &str) -> io::Result<()> {
        if_found(self.at(name, |path| fs::remove_file(path))).map(drop)
    }

    pub async fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.at(from, |from| self.at(to, |to| fs::rename(from, with_parents(to)?)))
    }

    /// Runs `work` on a file's path, and names the file in any error.
    fn at<T>(&self, name: &str, work: impl FnOnce(&Path) -> io::Result<T>) -> io::Result<T> {
        let no_home = || io::Error::other("there is no home folder; name one with --data-dir");
        let path = self.0.as_ref().ok_or_else(no_home)?.join(name);
        work(&path)
            .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))
    }
}

/// Replaces a file whole, or leaves it as it was.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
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
