//! The storage worker, and the history and backups that go through it.

pub mod backup;
pub mod history;
pub mod worker;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((worker::plugin, history::plugin, backup::plugin));
}
