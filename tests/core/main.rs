//! Tests of everything that needs no engine. `cargo test --no-default-features` runs only these.
#![cfg(not(target_arch = "wasm32"))]

mod commands;
mod dealing;
mod drills;
mod formats;
mod guesses;
mod hints;
mod history;
mod layers;
mod learning;
#[path = "../support/made_files.rs"]
mod made_files;
mod mouse;
mod no_guess;
mod old_files;
mod options;
mod oracle;
mod other_programs;
mod pages;
mod rules;
mod sampling;
mod settings;
mod solver;
mod stats;
mod storage;
#[path = "../support/mod.rs"]
mod support;
mod translations;
