//! The state machine.
//!
//! ```text
//! Loading ──> Restarting ──> Playing <──> Paused
//!    │            ^            │  ^
//!    v            │            v  │ undo
//! Failed     any new board   Won, Lost
//! ```
//!
//! After loading, only `game/scoreboard.rs` sets it.

use bevy::prelude::*;

use super::AppSystems;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<GameState>();
    // The first `Restarting` is entered by the asset loader, and must be over before any input.
    app.add_systems(PreUpdate, apply_state_changes.before(AppSystems::ReadInput).run_if(is_loaded));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum GameState {
    #[default]
    Loading,
    /// An asset could not be loaded.
    Failed,
    /// The cells are being replaced. This passes within the frame.
    Restarting,
    Playing,
    Paused,
    Won,
    Lost,
}

/// The schedule that runs once, when the assets have loaded.
pub const ON_LOADED: OnTransition<GameState> =
    OnTransition { exited: GameState::Loading, entered: GameState::Restarting };

pub fn is_loaded(state: Res<State<GameState>>) -> bool {
    !matches!(state.get(), GameState::Loading | GameState::Failed)
}

/// Runs pending transitions now. Bevy runs them once a frame, but one frame can hold a restart and
/// then a click on the new board.
pub fn apply_state_changes(world: &mut World) {
    while !matches!(world.resource::<NextState<GameState>>(), NextState::Unchanged) {
        world.run_schedule(StateTransition);
    }
}
