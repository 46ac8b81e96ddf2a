//! Hands each frame's changes to the storage worker.

use bevy::prelude::*;

use super::{Playback, Session};
use crate::{
    app::old::{core::clock::Clock, persistence::worker::StorageWorker},
    storage::autosave::SaveRequest,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SaveRequests>();
    app.add_systems(
        Last,
        save_at_exit.after(bevy::window::ExitSystems).run_if(on_message::<AppExit>),
    );
}

#[derive(Resource, Default)]
struct SaveRequests(Vec<SaveRequest>);

pub fn queue(world: &mut World, request: SaveRequest) {
    world.resource_mut::<SaveRequests>().0.push(request);
}

/// Queues what has changed in the game. `is_last` if the game is about to leave the board.
pub fn collect(world: &mut World, is_last: bool) {
    let now = world.resource::<Clock>().now();
    if !world.contains_resource::<Playback>()
        && let Some(request) = world.resource_mut::<Session>().take_save_request(now, is_last)
    {
        queue(world, request);
    }
}

pub fn save(world: &mut World) {
    collect(world, false);
    if !world.resource::<SaveRequests>().0.is_empty() {
        hand_over(world);
    }
}

/// Even with no change, this is the last chance for whatever could not be stored before.
fn save_at_exit(world: &mut World) {
    collect(world, true);
    hand_over(world);
}

fn hand_over(world: &mut World) {
    let requests = std::mem::take(&mut world.resource_mut::<SaveRequests>().0);
    world
        .resource::<StorageWorker>()
        .run(async |context| context.autosave.save(&context.store, requests).await);
}
