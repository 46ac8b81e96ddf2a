//! The game in a desktop window.

mod alarm;
mod failure;
#[cfg(target_os = "linux")]
mod portal;

use std::{num::NonZero, process::ExitCode};

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{WindowEvent, WindowOccluded, WindowTheme},
    winit::WINIT_WINDOWS,
};

use crate::{
    app::preferences::{Device, Preferences},
    cli::Launch,
    i18n::Language,
    storage::{Store, settings_file},
};

pub fn run(launch: &Launch, store: Store) -> ExitCode {
    failure::explain_engine_panics();
    let device = Device { language: Language::of_system(), ..default() };
    #[cfg(target_os = "linux")]
    let device = portal::describe(device);

    let window = Window {
        title: "Minesweeper".into(),
        name: Some("minesweeper".into()),
        resolution: (880, 640).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 320.0,
            ..default()
        },
        desired_maximum_frame_latency: NonZero::new(1),
        ..default()
    };
    let stored = pollster::block_on(settings_file::load(&store));
    let mut app = super::engine_app(window);
    crate::app::add_game(&mut app, store, stored, launch, device);
    app.add_plugins((alarm::plugin, failure::plugin));
    app.add_systems(Startup, read_window_theme);
    app.add_systems(First, report_minimized);
    if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Windows and macOS tell the theme through the window.
fn read_window_theme(window: Single<&Window>, mut preferences: ResMut<Preferences>) {
    if let Some(theme) = window.window_theme.filter(|_| cfg!(not(target_os = "linux"))) {
        preferences.device.dark = theme == WindowTheme::Dark;
    }
}

/// Of the desktops only macOS reports a minimised window as hidden. Wayland will not say at all, so
/// there any window without the focus counts.
fn report_minimized(
    window: Single<(Entity, &Window)>,
    mut events: MessageWriter<WindowEvent>,
    mut was_minimized: Local<bool>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    let minimized = !window.focused
        && WINIT_WINDOWS.with_borrow(|windows| {
            windows.get_window(entity).is_some_and(|window| window.is_minimized().unwrap_or(true))
        });
    if std::mem::replace(&mut *was_minimized, minimized) != minimized {
        events.write(WindowOccluded { window: entity, occluded: minimized }.into());
    }
}
