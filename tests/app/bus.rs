//! A D-Bus session of the test's own, with a stand-in for the desktop's settings portal.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
};

use async_channel::{Receiver, Sender};
use pollster::block_on;
use zbus::{Connection, connection::Builder, fdo, interface, zvariant::Value};

use crate::display::Running;

const PORTAL_PATH: &str = "/org/freedesktop/portal/desktop";
const APPEARANCE: &str = "org.freedesktop.appearance";

pub struct Bus {
    pub connection: Connection,
    /// The portal's answers wait until it is closed.
    gate: Sender<()>,
    _daemon: Running,
}

impl Bus {
    /// It listens where a game with this data folder looks for a session.
    pub fn start(folder: &Path) -> Self {
        let mut command = Command::new("dbus-daemon");
        command.args(["--session", "--print-address"]);
        command.arg(format!("--address=unix:path={}/bus", folder.display()));
        // The services that it starts must reach neither the real desktop nor its settings.
        command.env_clear().env("PATH", "/usr/bin:/bin").env("GSETTINGS_BACKEND", "memory");
        command.env("XDG_RUNTIME_DIR", folder).env("HOME", folder);
        command.stdout(Stdio::piped()).stderr(Stdio::null());
        let mut daemon = Running(command.spawn().expect("D-Bus is installed"));
        let mut address = String::new();
        BufReader::new(daemon.0.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();

        let (gate, opened) = async_channel::bounded(1);
        let portal = Builder::address(address.trim())
            .and_then(|builder| builder.name("org.freedesktop.portal.Desktop"))
            .and_then(|builder| builder.serve_at(PORTAL_PATH, Portal { opened }));
        Self { connection: block_on(portal.unwrap().build()).unwrap(), gate, _daemon: daemon }
    }

    /// Lets the portal answer what it has been asked: the desktop is dark.
    pub fn answer(&self) {
        self.gate.close();
    }

    pub fn change_appearance(&self, key: &str, value: u32) {
        block_on(self.connection.emit_signal(
            None::<&str>,
            PORTAL_PATH,
            "org.freedesktop.portal.Settings",
            "SettingChanged",
            &(APPEARANCE, key, Value::from(value)),
        ))
        .unwrap();
    }
}

struct Portal {
    opened: Receiver<()>,
}

#[interface(name = "org.freedesktop.portal.Settings")]
impl Portal {
    async fn read(&self, namespace: &str, key: &str) -> fdo::Result<Value<'static>> {
        self.opened.recv().await.ok();
        match (namespace, key) {
            // The real one also puts the value in a variant within a variant.
            (APPEARANCE, "color-scheme") => Ok(Value::Value(Box::new(1_u32.into()))),
            _ => Err(fdo::Error::Failed("no such setting".into())),
        }
    }
}
