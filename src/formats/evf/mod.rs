//! Metasweeper's recordings: versions 0 to 4 are read, and 4 is written.

mod read;
mod write;

pub use read::{mouse_input, read};
pub use write::{mode, write};

/// The first byte of an event.
mod code {
    pub const END: u8 = 0;
    pub const MOTION: u8 = 1;
    pub const LEFT_DOWN: u8 = 2;
    pub const LEFT_UP: u8 = 3;
    pub const RIGHT_DOWN: u8 = 4;
    pub const RIGHT_UP: u8 = 5;
    pub const SECOND_DOWN: u8 = 9;
    /// Time passes. Before version 4, the events end and no checksum follows.
    pub const WAIT: u8 = 255;
}

/// Bits of the file's second byte.
const WON: u8 = 0x80;
const CONVERTED: u8 = 0x08;
