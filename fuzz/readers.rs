//! Feeds one reader, which `READER` names by its extension, and uses whatever it accepts.
#![no_main]

use std::sync::LazyLock;

use minesweeper::formats::{self, Format, code};

static NAME: LazyLock<String> =
    LazyLock::new(|| format!("game.{}", std::env::var("READER").unwrap_or_default()));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(record) = formats::read(&*NAME, bytes) {
        for format in [Format::Mbf, Format::Position, Format::Evf, Format::Replay] {
            format.write(&record).ok();
        }
        code::of_board(&record).ok();
    }
});
