//! Puts the game in a real window or page. Tests build the app without this module's `run`.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

use std::time::Duration;

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    winit::{UpdateMode, WinitPlugin, WinitSettings},
};
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::run;

#[cfg(target_arch = "wasm32")]
pub use web::run;

use super::EnginePlugins;

/// Bevy's own plugins, set to draw only when something has happened.
fn engine_app(window: Window) -> App {
    let plugins = EnginePlugins { window, gpu: default() }
        .build()
        .add_before::<TaskPoolPlugin>(LogPlugin {
            level: Level::WARN,
            filter: LOG_FILTER.into(),
            ..default()
        })
        .add_before::<RenderPlugin>(WinitPlugin::default());
    #[cfg(not(target_arch = "wasm32"))]
    let plugins = plugins.add(bevy::app::TerminalCtrlCHandlerPlugin);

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
