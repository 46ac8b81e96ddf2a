//! What a Linux screen reader has of the game: the tree, actions and announcements of AT-SPI.

use std::{
    sync::mpsc::{self, Receiver},
    thread,
};

use bevy::tasks::futures_lite::StreamExt;
use pollster::block_on;
use serde::{Serialize, de::DeserializeOwned};
use zbus::{
    Connection, MessageStream,
    connection::Builder,
    zvariant::{OwnedObjectPath, OwnedValue, Structure, Type, Value},
};

use crate::{
    bus::Bus,
    display::{PATIENCE, eventually},
};

/// A program on the bus, and an object of its.
type Node = (String, OwnedObjectPath);

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const PROPERTIES: &str = "org.freedesktop.DBus.Properties";

pub struct ScreenReader {
    bus: Connection,
    announcements: Receiver<String>,
}

impl ScreenReader {
    pub fn start(session: &Bus) -> Self {
        let (session, launcher) = (&session.connection, node("org.a11y.Bus", "/org/a11y/bus"));
        let switch_on = ("org.a11y.Status", "ScreenReaderEnabled", Value::from(true));
        call::<()>(session, &launcher, PROPERTIES, "Set", switch_on).expect("AT-SPI is installed");
        let address: String = call(session, &launcher, "org.a11y.Bus", "GetAddress", ()).unwrap();
        let bus = block_on(Builder::address(address.as_str()).unwrap().build()).unwrap();

        let rule = "type='signal',interface='org.a11y.atspi.Event.Object',member='Announcement'";
        let mut events = block_on(MessageStream::for_match_rule(rule, &bus, None)).unwrap();
        let (heard, announcements) = mpsc::channel();
        thread::spawn(move || {
            while let Some(Ok(event)) = block_on(events.next()) {
                let body = event.body();
                let fields = body.deserialize::<Structure>().unwrap().into_fields();
                heard.send(fields[3].downcast_ref().unwrap()).ok();
            }
        });
        Self { bus, announcements }
    }

    /// Listens until an announcement has these words in it, and returns it.
    #[track_caller]
    pub fn hear(&self, words: &str) -> String {
        let mut others = Vec::new();
        while let Ok(announcement) = self.announcements.recv_timeout(PATIENCE) {
            if announcement.contains(words) {
                return announcement;
            }
            others.push(announcement);
        }
        panic!("{words:?} is not among {others:?}");
    }

    /// Works the control of this name through its action.
    #[track_caller]
    pub fn press(&self, name: &str) {
        let control = self.find(name);
        assert!(call::<bool>(&self.bus, &control, "org.a11y.atspi.Action", "DoAction", 0).unwrap());
    }

    #[track_caller]
    pub fn description(&self, name: &str) -> String {
        self.text(&self.find(name), "Description").unwrap()
    }

    #[track_caller]
    pub fn is_switched_on(&self, name: &str) -> bool {
        const PRESSED: u32 = 1 << 20;
        let states = call::<Vec<u32>>(&self.bus, &self.find(name), ACCESSIBLE, "GetState", ());
        states.unwrap()[0] & PRESSED != 0
    }

    /// Waits for the first node of this name.
    #[track_caller]
    pub fn find(&self, name: &str) -> Node {
        let desktop = node("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root");
        let mut found = None;
        eventually(&format!("{name:?} is in the tree"), || {
            found = self.find_in(&desktop, name);
            found.is_some()
        });
        found.unwrap()
    }

    /// A node may go at any time, and then has neither name nor children.
    fn find_in(&self, node: &Node, name: &str) -> Option<Node> {
        if self.text(node, "Name")? == name {
            return Some(node.clone());
        }
        let children: Vec<Node> = call(&self.bus, node, ACCESSIBLE, "GetChildren", ()).ok()?;
        children.iter().find_map(|child| self.find_in(child, name))
    }

    fn text(&self, node: &Node, property: &str) -> Option<String> {
        let value = call::<OwnedValue>(&self.bus, node, PROPERTIES, "Get", (ACCESSIBLE, property));
        value.ok()?.try_into().ok()
    }
}

fn node(program: &str, path: &str) -> Node {
    (program.into(), path.try_into().unwrap())
}

fn call<Answer: DeserializeOwned + Type>(
    bus: &Connection,
    (program, path): &Node,
    interface: &str,
    method: &str,
    arguments: impl Serialize + Type,
) -> zbus::Result<Answer> {
    let call = bus.call_method(Some(program.as_str()), path, Some(interface), method, &arguments);
    block_on(call)?.body().deserialize()
}
