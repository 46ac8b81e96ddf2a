//! Asks a Linux desktop for its colour scheme, which winit does not know there.

use std::{sync::mpsc, thread, time::Duration};

use bevy::tasks::block_on;
use zbus::{Connection, zvariant::OwnedValue};

use crate::app::core::Device;

/// A desktop that is slower than this to answer does not hold up the launch.
const PATIENCE: Duration = Duration::from_millis(150);

pub(super) fn describe(device: Device) -> Device {
    let (sender, answer) = mpsc::channel();
    thread::spawn(move || sender.send(block_on(ask(device))));
    answer.recv_timeout(PATIENCE).ok().and_then(Result::ok).unwrap_or(device)
}

async fn ask(device: Device) -> zbus::Result<Device> {
    let bus = Connection::session().await?;
    // For both settings, 1 is the value that the portal's specification gives to "dark" or "reduced".
    let dark = appearance(&bus, "color-scheme").await? == 1;
    let reduced_motion = appearance(&bus, "reduced-motion").await == Ok(1);
    Ok(Device { dark, reduced_motion, ..device })
}

async fn appearance(bus: &Connection, key: &str) -> zbus::Result<u32> {
    let reply = bus
        .call_method(
            Some("org.freedesktop.portal.Desktop"),
            "/org/freedesktop/portal/desktop",
            Some("org.freedesktop.portal.Settings"),
            "Read",
            &("org.freedesktop.appearance", key),
        )
        .await?;
    Ok(reply.body().deserialize::<OwnedValue>()?.downcast_ref()?)
}
