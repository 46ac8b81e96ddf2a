//! Files on the desktop: read a piece at a time, and replaced whole or not at all.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Opened, PIECE_BYTES};
use crate::formats::{self, FileError, journal, text_of};

/// Reads a game whole. A history is only opened, since it may not fit in memory.
pub fn open(path: &Path) -> Result<Opened, FileError> {
    // A pipe can be read only once.
    if path.is_file()
        && journal::is_history(&text_of(&pollster::block_on(Source::open(path)?.read())?))
    {
        return Ok(Opened::History(Source::open(path)?));
    }
    Opened::of(formats::read(path, &formats::load(path)?))
}

/// A text file that is being read.
pub struct Source(Box<dyn Read + Send + Sync>);

impl Source {
    pub fn open(path: &Path) -> io::Result<Self> {
        Ok(Self(Box::new(DecodeReaderBytesBuilder::new().build(File::open(path)?))))
    }

    /// The next piece, in UTF-8. It is empty at the end.
    pub async fn read(&mut self) -> io::Result<Vec<u8>> {
        let mut piece = Vec::new();
        self.0.by_ref().take(PIECE_BYTES as u64).read_to_end(&mut piece).map(|_| piece)
    }
}

/// A file that is being written. Until it is committed, its target stays as it was.
pub struct Sink {
    file: BufWriter<AtomicWriteFile>,
    path: PathBuf,
}

impl Sink {
    pub fn create(path: &Path) -> io::Result<Self> {
        if let Some(folder) = std::path::absolute(path)?.parent() {
            remove_leftovers(folder, |target| path.file_name() == Some(target.as_ref()));
        }
        Ok(Self { path: path.into(), file: BufWriter::new(begin(path)?) })
    }

    /// The file that a commit would replace, unless it is empty.
    pub fn replaced(&self) -> io::Result<Option<Source>> {
        has_content(&self.path).then(|| Source::open(&self.path)).transpose()
    }

    pub async fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.write_all(bytes)
    }

    pub async fn commit(self) -> io::Result<()> {
        self.file.into_inner()?.commit()
    }
}

pub fn has_content(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.len() > 0)
}

pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = begin(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// The temporary file is locked, so that no other window takes it for a leftover.
fn begin(path: &Path) -> io::Result<AtomicWriteFile> {
    // A link stays a link, and the file that it points to is replaced.
    let file = AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
    // Where files cannot be locked, none is removed either.
    file.try_lock().ok();
    Ok(file)
}

/// Removes the temporary files that a kill left in a folder, for targets whose names are `ours`.
pub(super) fn remove_leftovers(folder: &Path, is_ours: impl Fn(&str) -> bool) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        // They are named `.TARGET.XXXXXX`, with six random letters and digits.
        let name = entry.file_name();
        let parts = name.to_str().and_then(|name| name.strip_prefix('.')?.rsplit_once('.'));
        let is_random =
            |tag: &str| tag.len() == 6 && tag.chars().all(|c| c.is_ascii_alphanumeric());
        if parts.is_some_and(|(target, tag)| is_ours(target) && is_random(tag))
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
        {
            fs::remove_file(entry.path()).ok();
        }
    }
}
