//! Stores each setting as it changes.

use bevy::prelude::*;

use super::StorageWorker;
use crate::{app::core::SettingChanged, storage::settings_file};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(store_setting);
}

/// Only this one setting is written, so another window's choices and this run's options stay apart.
fn store_setting(changed: On<SettingChanged>, worker: Res<StorageWorker>) {
    let choice = changed.0;
    worker.run(async move |context| {
        settings_file::change(&context.store, |stored| stored.with(choice)).await
    });
}
