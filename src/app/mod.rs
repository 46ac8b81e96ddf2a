//! The game as a Bevy plugin, in layers. Each module imports only those that `add_game` adds before
//! it, and no feature imports another.

pub mod board;
pub mod coach;
pub mod core;
mod engine;
pub mod features;
pub mod game;
pub mod input;
pub mod persistence;
pub mod platform;
pub mod shell;
mod startup;
pub mod widgets;

pub use engine::EnginePlugins;
pub use startup::add_game;
