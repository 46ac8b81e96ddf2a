//! Stands in for the clipboard and the file dialogs.

use std::fs;

use bevy::{input::keyboard::Key, prelude::*};
use minesweeper::{
    app::{
        core::TaskResults,
        persistence::{TextPasted, TransferRequest, TransferResult},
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
struct Asked(TransferRequest);

impl Harness {
    /// Copies or saves by this button of the Share page, and goes back to the game.
    pub fn ask(&mut self, button: &str) -> Shared {
        if self.show("Share and files").controls().iter().all(|control| control.name != button) {
            self.press("More formats");
        }
        self.ask_here(button)
    }

    /// The same for a button that is on the screen.
    pub fn ask_here(&mut self, button: &str) -> Shared {
        let observer = self
            .app
            .world_mut()
            .add_observer(|asked: On<TransferRequest>, mut commands: Commands| {
                commands.insert_resource(Asked(asked.clone()))
            })
            .id();
        self.press(button).leave_pages();
        self.app.world_mut().despawn(observer);
        match self.app.world_mut().remove_resource::<Asked>().unwrap().0 {
            TransferRequest::CopyLink(link) => Shared::Text(link),
            TransferRequest::CopyCode { lead, code } => Shared::Text(lead + &code),
            TransferRequest::Save { name, content } => {
                let folder = tempdir().unwrap();
                let path = folder.path().join(&name);
                self.trigger(TransferResult::SaveTo(Sink::create(&path).unwrap(), content));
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
        match shared {
            Shared::Text(text) => self.get::<TaskResults>().send(TextPasted(text)),
            Shared::File { name, bytes } => {
                let folder = tempdir().unwrap();
                let path = folder.path().join(&name);
                fs::write(&path, bytes).unwrap();
                let opened = storage::open(&path);
                self.get::<TaskResults>().send(TransferResult::File { name, opened });
            }
        }
        self
    }
}
