//! Storage in a folder on disk.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::PathBuf,
};

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;

use super::Store;

pub struct Folder(Option<PathBuf>);

impl Folder {
    /// The given folder, or else the game's place in the platform's data folder.
    pub fn new(path: Option<PathBuf>) -> Self {
        Self(path.or_else(|| {
            let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
            Some(platform.data_dir().join("minesweeper"))
        }))
    }

    /// Runs `work` on a file's path, and names the file in any error.
    fn at<T>(&self, name: &str, work: impl FnOnce(PathBuf) -> io::Result<T>) -> io::Result<T> {
        let no_home = || io::Error::other("there is no home folder; name one with --data-dir");
        let path = self.0.as_ref().ok_or_else(no_home)?.join(name);
        work(path.clone())
            .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))
    }
}

impl Store for Folder {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        match self.at(name, |path| File::open(path)?.take(limit as u64).read_to_end(&mut bytes)) {
            Ok(_) => Ok(Some(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.at(name, |path| {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            let mut file = AtomicWriteFile::open(path)?;
            file.write_all(text.as_bytes())?;
            file.commit()
        })
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.at(from, |path| fs::rename(&path, path.with_file_name(to)))
    }
}
