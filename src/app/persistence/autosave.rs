//! Hands each frame's changes to the storage worker.

use bevy::prelude::*;

use super::StorageWorker;
use crate::{app::core::AppSystems, storage::autosave::SaveRequest};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SaveQueue>();
    app.add_systems(Startup, store_queue);
    app.add_systems(Last, store_queue.in_set(AppSystems::Store));
}

/// A frame's requests are stored together, so a game's old file goes only once its new one is there.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct SaveQueue(Vec<SaveRequest>);

pub(super) fn store_queue(
    mut queue: ResMut<SaveQueue>,
    exits: MessageReader<AppExit>,
    worker: Res<StorageWorker>,
) {
    // Even with no change, an exit is the last chance for whatever could not be stored before.
    if !queue.is_empty() || !exits.is_empty() {
        let requests = std::mem::take(&mut queue.0);
        worker.run(async |context| context.autosave.save(&context.store, requests).await);
    }
}
