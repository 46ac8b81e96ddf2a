//! Files on the desktop that are replaced whole, or not at all.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;

pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = begin(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// The temporary file is locked, so that no other window takes it for a leftover.
fn begin(path: &Path) -> io::Result<AtomicWriteFile> {
    let file = AtomicWriteFile::open(path)?;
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
