//! The stages of a frame.

use bevy::{prelude::*, sprite_render::update_tilemap_chunk_indices, window::ExitSystems};

use super::is_loaded;

pub(super) fn plugin(app: &mut App) {
    use AppSystems::*;
    // Moves are made before Bevy's state transition and drawn after it, so the frame that reads a
    // click also shows its result.
    app.configure_sets(PreUpdate, (ReadInput, ReceiveResults, RunGame).chain().run_if(is_loaded));
    app.configure_sets(
        Update,
        (
            PlaySounds,
            FitBoard,
            RunSolver,
            Highlight,
            WriteStatus,
            AmendStatus,
            UpdateUi,
            Draw,
            Describe,
            Speak,
        )
            .chain()
            .run_if(is_loaded)
            .before(update_tilemap_chunk_indices),
    );
    app.configure_sets(Last, (QueueSaves, Store).chain().after(ExitSystems));
}

/// They run in this order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AppSystems {
    /// Window events work the controls and make moves, one event at a time.
    ReadInput,
    /// Work that has finished outside the frame triggers its events. They may replace the board, so
    /// they come after the clicks that were aimed at the old one.
    ReceiveResults,
    /// What goes on without input: the clock, dealing and a replay.
    RunGame,
    /// The sound of what has happened goes to the platform.
    PlaySounds,
    /// The board is fitted into its part of the window.
    FitBoard,
    /// The solver gets its share of the frame.
    RunSolver,
    /// The board gets ready to show what the coach points out.
    Highlight,
    /// The status bar gets the game's own line.
    WriteStatus,
    /// Features add to that line, or put a message in its place.
    AmendStatus,
    /// Screens bring their widgets' components up to date.
    UpdateUi,
    /// Tiles, text, colours and pictures follow the components.
    Draw,
    /// The accessibility tree follows the widgets.
    Describe,
    /// The frame's news is put into words for a screen reader.
    Speak,
    /// What has changed in the game is queued for storage.
    QueueSaves,
    /// The queue goes to the storage worker.
    Store,
}
