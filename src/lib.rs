//! Minesweeper. Only [`app`] knows Bevy; the rest builds without the `gui` feature.

#[cfg(feature = "gui")]
pub mod app;
pub mod cli;
pub mod formats;
pub mod generator;
pub mod record;
pub mod rules;
pub mod settings;
pub mod solver;
pub mod storage;
pub mod support;
