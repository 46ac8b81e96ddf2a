//! The whole game, driven by window events: headless, and in a real window.
#![cfg(not(target_arch = "wasm32"))]

#[cfg(target_os = "linux")]
mod appearance;
#[cfg(target_os = "linux")]
mod bus;
#[cfg(target_os = "linux")]
mod by_ear;
mod coaching;
mod contact_sheets;
mod custom;
mod daily;
mod display;
mod doubles;
mod endings;
mod figures;
mod fit;
mod frame_strips;
mod gallery;
mod game_list;
mod guesses;
mod harness;
mod keeping;
mod keyboard;
mod learning;
mod look;
mod losses;
#[path = "../support/made_files.rs"]
mod made_files;
mod menus;
mod model;
mod motion;
mod mouse;
mod navigation;
mod options;
#[path = "../core/oracle.rs"]
#[allow(dead_code, reason = "this suite uses a part")]
mod oracle;
mod pages;
mod pencil;
mod pictures;
mod platform;
mod positions;
mod proofs;
mod random_play;
mod records;
#[cfg(target_os = "linux")]
mod screen_reader;
mod soak;
mod sound;
mod speech;
mod speed_player;
mod startup;
#[path = "../support/mod.rs"]
mod support;
mod touch;
mod tutorial;
mod view;
mod weston;
mod window;
