//! Follows a Linux desktop's colour scheme and its wish for less motion, which winit does not know
//! there. The launch does not wait: an answer usually comes while the game loads.

use std::thread;

use bevy::{
    prelude::*,
    tasks::{block_on, futures_lite::StreamExt},
    window::WindowTheme,
};
use zbus::{Connection, Proxy, zvariant::OwnedValue};

use crate::app::core::{Preferences, TaskResults};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow_appearance);
    let results = app.world().resource::<TaskResults>().clone();
    // With no bus or no portal, the defaults stay.
    thread::spawn(move || block_on(watch(results)).ok());
}

const NAMESPACE: &str = "org.freedesktop.appearance";
const COLOR_SCHEME: &str = "color-scheme";
const REDUCED_MOTION: &str = "reduced-motion";

#[derive(Event)]
enum Appearance {
    Dark(bool),
    ReducedMotion(bool),
}

async fn watch(results: TaskResults) -> zbus::Result<()> {
    let report = |key: &str, value: OwnedValue| {
        // For both, 1 is the value that the portal's specification gives to "dark" or "reduced".
        let is_on = value.downcast_ref() == Ok(1_u32);
        match key {
            COLOR_SCHEME => results.send(Appearance::Dark(is_on)),
            REDUCED_MOTION => results.send(Appearance::ReducedMotion(is_on)),
            _ => {}
        }
    };
    let settings = Proxy::new(
        &Connection::session().await?,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )
    .await?;
    // Listening comes first, so that no change falls between it and the questions.
    let mut changes =
        settings.receive_signal_with_args("SettingChanged", &[(0, NAMESPACE)]).await?;
    for key in [COLOR_SCHEME, REDUCED_MOTION] {
        if let Ok(value) = settings.call("Read", &(NAMESPACE, key)).await {
            report(key, value);
        }
    }
    while let Some(change) = changes.next().await {
        if let Ok((_, key, value)) = change.body().deserialize::<(&str, &str, OwnedValue)>() {
            report(key, value);
        }
    }
    Ok(())
}

fn follow_appearance(
    appearance: On<Appearance>,
    mut preferences: ResMut<Preferences>,
    mut window: Single<&mut Window>,
) {
    match *appearance {
        Appearance::Dark(dark) => {
            preferences.device.dark = dark;
            // For the title bar, which on Wayland is often the program's own to draw.
            window.window_theme = Some(if dark { WindowTheme::Dark } else { WindowTheme::Light });
        }
        Appearance::ReducedMotion(reduced) => preferences.device.reduced_motion = reduced,
    }
}
