//! Says why the game cannot start, and what to do about it.

use std::{panic, process};

use bevy::prelude::*;

use crate::app::core::{GameState, assets::LoadFailure};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::Failed), report_failed_asset);
    app.add_systems(OnExit(GameState::Loading), || drop(panic::take_hook()));
}

const NO_DISPLAY: &str = "cannot open a window: no display could be used.
Start the game from a desktop session. On Linux, DISPLAY or WAYLAND_DISPLAY must name a running
display, and X11 needs libxkbcommon-x11, libXcursor and libXi.";

const NO_GRAPHICS: &str = "cannot draw: no usable graphics driver was found.
On Linux install a Vulkan driver (on Debian and Ubuntu: mesa-vulkan-drivers, which also works
without a graphics card). On Windows and macOS, update the graphics driver or the system.";

/// Until the game has loaded, turns the engine's panics into advice.
///
/// Bevy has no other way to report a missing display or driver, and they cannot be tried beforehand:
/// winit allows one event loop in a process.
pub(super) fn explain_engine_panics() {
    let report_bug = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let file = panic.location().map_or("", |location| location.file());
        let raised_in = |crates: &[&str]| crates.iter().any(|name| file.contains(name));
        let advice = if raised_in(&["bevy_winit-", "winit-0", "xkbcommon-dl-"]) {
            NO_DISPLAY
        } else if raised_in(&["bevy_render-", "wgpu-"]) {
            NO_GRAPHICS
        } else {
            return report_bug(panic);
        };
        // winit's errors begin with a place in its source, which tells a player nothing.
        let detail = panic.payload_as_str().unwrap_or_default();
        let detail = detail.rsplit_once(".rs\", error: ").map_or(detail, |(_, cause)| cause);
        eprintln!(
            "error: {advice}\n\nThe system said: {}",
            detail.trim_end_matches([' ', '}', ')'])
        );
        process::exit(1);
    }));
}

fn report_failed_asset(failure: Res<LoadFailure>, mut exit: MessageWriter<AppExit>) {
    eprintln!("error: {}", failure.0);
    exit.write(AppExit::error());
}
