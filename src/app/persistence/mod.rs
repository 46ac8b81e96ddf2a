//! What is stored, and what comes and goes as files. None of it blocks a frame.

mod autosave;
mod backup;
mod history;
mod learning;
mod settings;
mod transfer;
mod worker;

use bevy::prelude::*;

pub use self::{
    autosave::SaveQueue,
    backup::{Backup, Direction},
    history::{GameHistory, ReloadHistory, ReviseGame},
    learning::{Learned, LearningProgress},
    transfer::{Content, ExportHistory, TextPasted, TransferRequest, TransferResult},
    worker::{StorageContext, StorageFailed, StorageWorker},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        worker::plugin,
        autosave::plugin,
        history::plugin,
        learning::plugin,
        settings::plugin,
        backup::plugin,
    ));
}
