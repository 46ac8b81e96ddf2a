//! What the player has practised, as this window knows it.

use bevy::prelude::*;

use super::{SaveQueue, StorageFailed, worker::StorageContext};
use crate::{
    record::learning::{Entry, Learning},
    storage::{autosave::SaveRequest, learning},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LearningProgress>();
    app.add_observer(add_entry);
    app.add_observer(add_stored_entries);
}

#[derive(Resource, Default, Deref)]
pub struct LearningProgress {
    #[deref]
    learning: Learning,
    is_loaded: bool,
}

impl LearningProgress {
    /// Whether this and the history have been read, so that what they lack has never happened.
    pub fn is_loaded(&self) -> bool {
        self.is_loaded
    }
}

/// Adds an entry, and stores it.
#[derive(Event)]
pub struct Learned(pub Entry);

#[derive(Event)]
struct LearningRead(Learning);

fn add_entry(
    learned: On<Learned>,
    mut progress: ResMut<LearningProgress>,
    mut saves: ResMut<SaveQueue>,
) {
    if progress.learning.add(learned.0) {
        saves.push(SaveRequest::Learned(learned.0));
    }
}

pub(super) async fn reload(context: &StorageContext) {
    let mut errors = Vec::new();
    context.results.send(LearningRead(learning::load(&context.store, &mut errors).await));
    errors.into_iter().for_each(|error| context.results.send(StorageFailed(error)));
}

fn add_stored_entries(read: On<LearningRead>, mut progress: ResMut<LearningProgress>) {
    progress.learning = read.0.entries().chain(progress.entries()).collect();
    progress.is_loaded = true;
}
