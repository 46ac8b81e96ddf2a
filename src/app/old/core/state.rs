//! The state machine.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<GameState>();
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

pub fn is_loaded(state: Res<State<GameState>>) -> bool {
    !matches!(state.get(), GameState::Loading | GameState::Failed)
}
