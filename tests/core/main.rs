//! Tests of everything that needs no engine. `cargo test --no-default-features` runs only these.
#![cfg(not(target_arch = "wasm32"))]

mod dealing;
mod mouse;
mod options;
mod rules;
mod settings;
#[path = "../support/mod.rs"]
mod support;
mod translations;
