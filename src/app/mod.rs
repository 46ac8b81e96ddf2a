//! The game as a Bevy plugin. Data flows one way, through the sets of [`Flow`].

pub mod assets;
pub mod board;
pub mod clock;
pub mod disk;
pub mod input;
pub mod pacing;
pub mod platform;
pub mod play;
pub mod preferences;
pub mod speech;
pub mod state;
pub mod ui;
pub mod view;

use bevy::{prelude::*, sprite_render::update_tilemap_chunk_indices};

use self::{
    disk::{Disk, StorageTrouble},
    preferences::{Device, Preferences},
};
use crate::{
    cli::Launch,
    settings::Settings,
    storage::{Store, Trouble},
};

/// Adds the whole game to an app that has Bevy's plugins. It needs no real window or renderer.
pub fn add_game(
    app: &mut App,
    store: Store,
    stored: Result<Settings, Trouble>,
    launch: &Launch,
    device: Device,
) {
    app.insert_resource(Disk::start(store, app.world()));
    app.insert_resource(Preferences::new(
        stored.as_ref().copied().unwrap_or_default(),
        launch,
        device,
    ));
    app.add_plugins(plugin);
    if let Err(trouble) = stored {
        app.world_mut().trigger(StorageTrouble(trouble));
    }
}

fn plugin(app: &mut App) {
    // Play comes before Bevy's state transition and drawing after it, so that the frame that reads
    // a click also shows its result.
    app.configure_sets(PreUpdate, (Flow::Input, Flow::Play).chain());
    app.configure_sets(
        Update,
        (Flow::Arrange, Flow::Build, Flow::Draw, Flow::Speak)
            .chain()
            .run_if(state::is_loaded)
            .before(update_tilemap_chunk_indices),
    );
    app.add_plugins((
        state::plugin,
        assets::plugin,
        clock::plugin,
        disk::plugin,
        pacing::plugin,
        preferences::plugin,
        input::plugin,
        play::plugin,
        board::plugin,
        view::plugin,
        ui::plugin,
        speech::plugin,
    ));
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
    /// The interface is spawned again if what it offers has changed.
    Build,
    /// Tiles, text and colours follow the components.
    Draw,
    /// The frame's news is put into words for a screen reader.
    Speak,
}
