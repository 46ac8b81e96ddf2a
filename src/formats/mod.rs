//! Boards, positions and replays as files and codes. `docs/files.md` describes each.

mod avf;
mod buttons;
mod bytes;
pub mod code;
pub mod daily_code;
mod error;
mod evf;
pub mod journal;
mod mbf;
mod metasweeper;
mod mvf;
pub mod position;
pub mod pttacg;
mod rawvf;
mod recording;
mod rmv;
mod rows;

use std::{borrow::Cow, path::Path};

pub use error::FileError;

use crate::record::Record;

/// Far above any one game. A history has no limit, but each of its games has this one.
pub const MOST_BYTES: usize = 64 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Mbf,
    Position,
    Evf,
    Avf,
    Rmv,
    Mvf,
    Rawvf,
    /// Metasweeper's copied text.
    Board,
    /// A PTTACG link.
    Link,
    /// The game's own, which holds everything.
    Replay,
    History,
}

impl Format {
    pub const EXTENSIONS: [(&str, Self); 12] = [
        ("mbf", Self::Mbf),
        ("abf", Self::Mbf),
        ("mine", Self::Position),
        ("evf", Self::Evf),
        ("avf", Self::Avf),
        ("rmv", Self::Rmv),
        ("mvf", Self::Mvf),
        ("rawvf", Self::Rawvf),
        ("board", Self::Board),
        ("pttacg", Self::Link),
        ("msgame", Self::Replay),
        ("mshistory", Self::History),
    ];

    pub fn of(name: impl AsRef<Path>) -> Option<Self> {
        let extension = name.as_ref().extension()?;
        let known =
            Self::EXTENSIONS.into_iter().find(|(known, _)| extension.eq_ignore_ascii_case(known));
        known.map(|(_, format)| format)
    }

    pub fn extension(self) -> &'static str {
        Self::EXTENSIONS
            .into_iter()
            .find(|&(_, format)| format == self)
            .map_or("", |(extension, _)| extension)
    }

    pub fn is_writable(self) -> bool {
        !matches!(self, Self::Avf | Self::Rmv | Self::Mvf | Self::Board | Self::History)
    }

    pub fn write(self, record: &Record) -> Result<Vec<u8>, FileError> {
        match self {
            Self::Mbf => mbf::write(record),
            Self::Position => position::write(&record.game()).map(String::into_bytes),
            Self::Evf => evf::write(record),
            Self::Rawvf => rawvf::write(record),
            Self::Link => pttacg::write(record).map(|link| (link + "\n").into_bytes()),
            Self::Replay => Ok(journal::whole(record).into_bytes()),
            _ => Err(FileError::Unwritable),
        }
    }
}

/// Reads one game, in whichever format it is. The extension only says which fault to report.
pub fn read(name: impl AsRef<Path>, bytes: &[u8]) -> Result<Record, FileError> {
    read_decoded(name, bytes, &text_of(bytes))
}

/// [`read`], for a caller that has decoded the bytes as text itself.
pub fn read_decoded(name: impl AsRef<Path>, bytes: &[u8], text: &str) -> Result<Record, FileError> {
    if bytes.is_empty() {
        return Err(FileError::Empty);
    } else if bytes.len() > MOST_BYTES {
        return Err(FileError::TooLarge(MOST_BYTES));
    } else if journal::is_history(text) {
        return Err(FileError::SeveralGames);
    } else if let Some(read) = reader_by_look(text) {
        return read(text);
    }
    let as_named = match Format::of(name) {
        Some(Format::Mbf) => mbf::read(bytes),
        Some(Format::Position) => position::read(text),
        Some(Format::Evf) => evf::read(bytes),
        Some(Format::Avf) => avf::read(bytes),
        Some(Format::Rmv) => rmv::read(bytes),
        Some(Format::Mvf) => mvf::read(bytes),
        Some(Format::Replay | Format::History) => journal::read(text),
        Some(Format::Rawvf) => rawvf::read(text),
        None if bytes.starts_with(rmv::SIGNATURE) => rmv::read(bytes),
        None if bytes.starts_with(mvf::SIGNATURE) => mvf::read(bytes),
        None | Some(Format::Board | Format::Link) => read_text(text),
    };
    as_named.or_else(|fault| {
        let as_binary = || {
            [rmv::read, evf::read, avf::read, mbf::read, mvf::read]
                .iter()
                .find_map(|read| read(bytes).ok())
        };
        let as_text = || match journal::read(text).or_else(|_| read_text(text)) {
            // A position without its mines is a good file too.
            read @ (Ok(_) | Err(FileError::MinesUnknown(_) | FileError::CountUnknown(_))) => read,
            Err(_) => Err(fault),
        };
        as_binary().map_or_else(as_text, Ok)
    })
}

/// Reads what a player may paste: any format that is text, or text that has a code or a link in it.
pub fn read_text(text: &str) -> Result<Record, FileError> {
    if text.len() > MOST_BYTES {
        return Err(FileError::TooLarge(MOST_BYTES));
    } else if let Some(read) = reader_by_look(text) {
        return read(text);
    }
    match position::read(text) {
        Err(FileError::NoHeader { .. }) if pttacg::is_in(text) => {
            pttacg::read(text).or_else(|error| code::read(text).or(Err(error)))
        }
        Err(FileError::NoHeader { .. }) if code::is_in(text) => code::read(text),
        Err(FileError::NoHeader { .. }) => read_among_remarks(text),
        Err(error) => code::read(text).or(Err(error)),
        position => position,
    }
}

/// Hex and an array have no header, so in a message they are known only by reading well.
fn read_among_remarks(text: &str) -> Result<Record, FileError> {
    let array =
        text.find("[[").zip(text.rfind("]]")).and_then(|(start, end)| text.get(start..end + 2));
    match array.map(metasweeper::read_array) {
        Some(read @ (Ok(_) | Err(FileError::CountUnknown(_)))) => read,
        _ => {
            let is_digits = |line: &&str| line.chars().all(mbf::belongs_in_hex);
            let hex: String = position::lines(text).filter(is_digits).collect();
            mbf::read_hex(&hex).or(Err(FileError::Foreign))
        }
    }
}

/// The reader for a text that can be in no other format.
fn reader_by_look(text: &str) -> Option<fn(&str) -> Result<Record, FileError>> {
    if metasweeper::has_sections(text) {
        Some(metasweeper::read_sections)
    } else if metasweeper::is_array(text) {
        Some(metasweeper::read_array)
    } else if rawvf::is_in(text) {
        Some(rawvf::read)
    } else if mbf::is_hex(text) {
        Some(mbf::read_hex)
    } else {
        None
    }
}

/// The text of a file, in UTF-8 or whatever its byte-order mark names.
#[cfg(not(target_arch = "wasm32"))]
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The text of a file that the game itself stored. A player's files are decoded by the browser.
#[cfg(target_arch = "wasm32")]
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
}

/// Reads no more of a file than it takes to know that it is too large.
#[cfg(not(target_arch = "wasm32"))]
pub fn load(path: &Path) -> Result<Vec<u8>, FileError> {
    use std::io::Read;
    let (file, mut bytes) = (std::fs::File::open(path)?, Vec::new());
    if file.metadata()?.len() > MOST_BYTES as u64
        || file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)? > MOST_BYTES
    {
        return Err(FileError::TooLarge(MOST_BYTES));
    }
    Ok(bytes)
}
