//! Puts the game in a real window or page. Tests build the app without this module's `run`.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

use std::time::Duration;

use bevy::{
    asset::AssetMetaCheck,
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    winit::{UpdateMode, WinitSettings},
};
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::run;

#[cfg(target_arch = "wasm32")]
pub use web::run;

/// Bevy's own plugins, set to draw only when something has happened.
fn engine_app(window: Window) -> App {
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .set(LogPlugin { level: Level::WARN, filter: LOG_FILTER.into(), ..default() })
        // A pipeline that compiles in the background leaves its first frames blank.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    // Pipelined rendering shows a click one frame late.
    #[cfg(not(target_arch = "wasm32"))]
    let plugins = plugins.disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>();

    // Changing the wait forces a frame, so it stays endless, and `Pacing` wakes the loop by event.
    let on_events = UpdateMode::reactive_low_power(Duration::MAX);
    let mut app = App::new();
    app.insert_resource(WinitSettings { focused_mode: on_events, unfocused_mode: on_events });
    app.add_plugins(plugins);
    app
}

/// The engine's warnings are about drivers and window systems, and ask nothing of a player. Nor
/// does the error that Wayland's title bar logs on a desktop without a settings portal.
const LOG_FILTER: &str = "error,sctk_adwaita=off,minesweeper=warn";
