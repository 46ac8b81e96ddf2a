//! The game in a desktop window.

mod alarm;
mod failure;
#[cfg(target_os = "linux")]
mod portal;
mod speaker;
mod transfer;
mod window_size;

use std::{num::NonZero, process::ExitCode};

use bevy::{
    ecs::system::NonSendMarker,
    image::ImageType,
    prelude::*,
    window::{WindowEvent, WindowOccluded, WindowTheme},
    winit::WINIT_WINDOWS,
};
use winit::window::Icon;

use crate::{
    app::{
        core::{Device, Preferences, TaskResults},
        persistence::TransferResult,
    },
    cli::{
        Cli,
        commands::{self, Failure},
    },
    storage::Store,
    support::i18n::Language,
};

pub fn run(cli: Cli) -> Result<ExitCode, Failure> {
    let launch = cli.launch()?;
    let opened = cli.open.as_deref().map(commands::open_any).transpose()?;
    failure::explain_engine_panics();
    let device = Device { language: Language::of_system(), ..default() };

    let store = Store::new(cli.data.data_dir);
    let stored = pollster::block_on(store.load());
    let window = Window {
        title: "Minesweeper".into(),
        name: Some("minesweeper".into()),
        desired_maximum_frame_latency: NonZero::new(1),
        ..window_size::restored(stored.settings.window)
    };
    let mut app = super::engine_app(window);
    crate::app::add_game(&mut app, store, stored, &launch, device);
    app.add_plugins((
        alarm::plugin,
        failure::plugin,
        #[cfg(target_os = "linux")]
        portal::plugin,
        speaker::plugin,
        transfer::plugin,
        window_size::plugin,
    ));
    app.add_systems(Startup, (read_window_theme, set_icon));
    app.add_systems(First, report_minimized);
    if let Some(opened) = opened {
        app.world()
            .resource::<TaskResults>()
            .send(TransferResult::File { name: String::new(), opened: Ok(opened) });
    }
    Ok(if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// For Windows and X11. Wayland takes the icon from the desktop entry, and macOS from a bundle.
fn set_icon(window: Single<Entity, With<Window>>, _main_thread: NonSendMarker) {
    let png = include_bytes!("../../../../assets/icons/icon-192.png");
    let image =
        Image::from_buffer(png, ImageType::Extension("png"), default(), true, default(), default());
    let icon = image
        .ok()
        .and_then(|image| Icon::from_rgba(image.data.clone()?, image.width(), image.height()).ok());
    WINIT_WINDOWS.with_borrow(|windows| {
        windows.get_window(*window).map(|window| window.set_window_icon(icon))
    });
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
