//! The game as a Bevy plugin. Data flows one way, through the sets of [`Flow`].

pub mod assets;
pub mod board;
pub mod clock;
pub mod input;
pub mod pacing;
pub mod platform;
pub mod play;
pub mod preferences;
pub mod state;
pub mod ui;
pub mod view;

use bevy::{prelude::*, sprite_render::update_tilemap_chunk_indices};

/// The whole game, without a window or a renderer. It needs [`preferences::Preferences`].
pub fn plugin(app: &mut App) {
    // Play comes before Bevy's state transition and drawing after it, so that the frame that reads
    // a click also shows its result.
    app.configure_sets(PreUpdate, (Flow::Input, Flow::Play).chain());
    app.configure_sets(
        Update,
        (Flow::Arrange, Flow::Build, Flow::Draw)
            .chain()
            .run_if(state::is_loaded)
            .before(update_tilemap_chunk_indices),
    );
    app.add_plugins((
        state::plugin,
        assets::plugin,
        clock::plugin,
        pacing::plugin,
        preferences::plugin,
        input::plugin,
        play::plugin,
        board::plugin,
        view::plugin,
        ui::plugin,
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
}
