//! What every other layer stands on: the stages of a frame, the states, time, settings and text.

pub mod assets;
mod clip;
mod clock;
mod entropy;
mod handler;
mod jobs;
mod layout;
mod localization;
mod notices;
mod pacing;
mod preferences;
mod screen;
mod sets;
mod state;
mod tasks;

use bevy::prelude::*;

pub use self::{
    clip::Clip,
    clock::Clock,
    entropy::Entropy,
    handler::Handler,
    jobs::{JobRunner, take_turn},
    layout::{PanelWanted, Shape, WindowLayout},
    localization::{Localization, minutes, pattern_title, seconds},
    notices::{Notice, Notices},
    pacing::Pacing,
    preferences::{ChangeSetting, Device, Preferences, SettingChanged},
    screen::{GoBack, Navigation, OpenScreen, Screen},
    sets::AppSystems,
    state::{GameState, ON_LOADED, apply_state_changes, is_loaded},
    tasks::TaskResults,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((sets::plugin, state::plugin, screen::plugin, clip::plugin, assets::plugin));
    app.add_plugins((clock::plugin, entropy::plugin, jobs::plugin, pacing::plugin, tasks::plugin));
    app.add_plugins((preferences::plugin, localization::plugin, layout::plugin, notices::plugin));
}
