//! Stands in for the clipboard and the file dialogs.

use std::fs;

use bevy::{input::keyboard::Key, prelude::*};
use minesweeper::{
    app::old::{
        exchange::{Inbound, Outbound, Share},
        ui::{Action, Screen},
    },
    storage::{self, Sink},
};
use tempfile::tempdir;

use crate::harness::Harness;

/// What a player can carry from one window to another.
#[derive(Clone)]
pub enum Shared {
    Text(String),
    File { name: String, bytes: Vec<u8> },
}

#[derive(Resource)]
struct Asked(Outbound);

impl Harness {
    /// Copies or saves from the Share page, and goes back to the game.
    pub fn ask(&mut self, share: Share) -> Shared {
        let observer = self
            .app
            .world_mut()
            .add_observer(|asked: On<Outbound>, mut commands: Commands| {
                commands.insert_resource(Asked(asked.clone()))
            })
            .id();
        self.show(Screen::Share).press(Action::Share(share)).press(Action::Back);
        self.app.world_mut().despawn(observer);
        match self.app.world_mut().remove_resource::<Asked>().unwrap().0 {
            Outbound::CopyCode(code) => Shared::Text(code),
            Outbound::Save { name, content } => {
                let folder = tempdir().unwrap();
                let path = folder.path().join(&name);
                self.app.world_mut().trigger(Inbound::Place(Sink::create(&path).unwrap(), content));
                self.sync().key(Key::Escape);
                Shared::File { name, bytes: fs::read(path).unwrap() }
            }
            other => panic!("{other:?} carries nothing"),
        }
    }

    /// Pastes or opens it, and waits for what comes of that.
    pub fn receive(&mut self, shared: Shared) -> &mut Self {
        self.begin_to_receive(shared).settle().sync()
    }

    pub fn begin_to_receive(&mut self, shared: Shared) -> &mut Self {
        self.app.world_mut().trigger(match shared {
            Shared::Text(text) => Inbound::Text(text),
            Shared::File { name, bytes } => {
                let folder = tempdir().unwrap();
                let path = folder.path().join(&name);
                fs::write(&path, bytes).unwrap();
                Inbound::File { name, opened: storage::open(&path) }
            }
        });
        self
    }
}
