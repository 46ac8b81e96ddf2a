//! Hands each frame's changes to the disk.

use bevy::prelude::*;

use super::{Playback, Session};
use crate::{
    app::{clock::Clock, disk::Disk},
    storage::keeper::Update,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Updates>();
    app.add_systems(
        Last,
        save_at_exit.after(bevy::window::ExitSystems).run_if(on_message::<AppExit>),
    );
}

#[derive(Resource, Default)]
struct Updates(Vec<Update>);

pub fn queue(world: &mut World, update: Update) {
    world.resource_mut::<Updates>().0.push(update);
}

/// Queues what has changed in the game. `is_last` if the game is about to leave the board.
pub fn collect(world: &mut World, is_last: bool) {
    let now = world.resource::<Clock>().now();
    if !world.contains_resource::<Playback>()
        && let Some(update) = world.resource_mut::<Session>().take_update(now, is_last)
    {
        queue(world, update);
    }
}

pub fn save(world: &mut World) {
    collect(world, false);
    if !world.resource::<Updates>().0.is_empty() {
        hand_over(world);
    }
}

/// Even with no change, this is the last chance for whatever could not be stored before.
fn save_at_exit(world: &mut World) {
    collect(world, true);
    hand_over(world);
}

fn hand_over(world: &mut World) {
    let updates = std::mem::take(&mut world.resource_mut::<Updates>().0);
    world.resource::<Disk>().run(async |desk| desk.keeper.update(&desk.store, updates).await);
}
