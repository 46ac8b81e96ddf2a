//! The game as a Bevy plugin. Data flows one way, through the sets of [`Flow`].

pub mod board;
pub mod coach;
pub mod core;
pub mod exchange;
pub mod game;
pub mod input;
pub mod persistence;
pub mod platform;
pub mod speech;
pub mod ui;
pub mod view;

use bevy::{prelude::*, sprite_render::update_tilemap_chunk_indices};

use self::{
    core::{
        preferences::{Device, Preferences},
        tasks::TaskResults,
    },
    persistence::worker::{StorageFailed, StorageWorker},
};
use crate::{
    cli::Launch,
    storage::{Store, Stored, autosave::Autosave},
};

/// Adds the whole game to an app that has Bevy's plugins. It needs no real window or renderer.
pub fn add_game(app: &mut App, store: Store, stored: Stored, launch: &Launch, device: Device) {
    app.insert_resource(Preferences::new(stored.settings, launch, device));
    app.add_plugins(plugin);
    let world = app.world_mut();
    let (autosave, results) =
        (Autosave::new(&stored.games), world.resource::<TaskResults>().clone());
    world.insert_resource(StorageWorker::start(store, autosave, results));
    game::resume(world, stored.games, launch);
    stored.errors.into_iter().for_each(|error| world.trigger(StorageFailed(error)));
    // This comes after `resume`, which files any game that a kill kept out of the history.
    world
        .resource::<StorageWorker>()
        .run(async |context| persistence::history::reload(context).await);
}

fn plugin(app: &mut App) {
    // Play comes before Bevy's state transition and drawing after it, so that the frame that reads
    // a click also shows its result.
    app.configure_sets(PreUpdate, (Flow::Input, Flow::Play).chain());
    app.configure_sets(
        Update,
        (Flow::Arrange, Flow::Think, Flow::Word, Flow::Build, Flow::Draw, Flow::Speak)
            .chain()
            .run_if(core::state::is_loaded)
            .before(update_tilemap_chunk_indices),
    );
    app.add_plugins((core::plugin, persistence::plugin, exchange::plugin));
    app.add_plugins((input::plugin, game::plugin, board::plugin, coach::plugin));
    app.add_plugins((view::plugin, ui::plugin, speech::plugin));
}

/// The stages of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flow {
    /// Window events become requests.
    Input,
    /// Requests become moves, and their events change the cells.
    Play,
    /// The window is divided, and the board is fitted into its part.
    Arrange,
    /// The solver gets its share of the frame.
    Think,
    /// It is decided what the bar beside the board says and offers.
    Word,
    /// The interface is spawned again if what it offers has changed.
    Build,
    /// Tiles, text and colours follow the components.
    Draw,
    /// The frame's news is put into words for a screen reader.
    Speak,
}
