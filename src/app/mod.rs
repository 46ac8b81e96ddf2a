//! The game as a Bevy plugin. `old` is the one that runs, until the layers beside it are whole.

pub mod old;
