//! Puts the layers together.

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};

use super::{
    board, coach,
    core::{self, Device, Preferences, TaskResults},
    features, game, input,
    persistence::{self, StorageFailed, StorageWorker},
    shell, widgets,
};
use crate::{
    cli::Launch,
    storage::{Store, Stored, autosave::Autosave},
};

/// Adds the whole game to an app that has Bevy's plugins. It needs no real window or renderer.
pub fn add_game(app: &mut App, store: Store, stored: Stored, launch: &Launch, device: Device) {
    app.insert_resource(Preferences::new(stored.settings, launch, device));
    app.add_plugins((
        core::plugin,
        persistence::plugin,
        game::plugin,
        board::plugin,
        widgets::plugin,
        input::plugin,
        coach::plugin,
        features::plugin,
        shell::plugin,
    ));

    let results = app.world().resource::<TaskResults>().clone();
    app.insert_resource(StorageWorker::start(store, Autosave::new(&stored.games), results));
    game::set_up_first_game(app, stored.games, launch);
    for error in stored.errors {
        app.world_mut().trigger(StorageFailed(error));
    }
    run_systems_in_turn(app);
}

/// The systems are many and tiny, so handing them to other threads takes longer than running them.
fn run_systems_in_turn(app: &mut App) {
    for sub_app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}
