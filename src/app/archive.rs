//! The history of finished games, as this window knows it.

use bevy::prelude::*;

use super::{
    Flow,
    disk::{Desk, Disk, StorageTrouble},
    exchange::Inbound,
    play::Finished,
    ui::Action,
};
use crate::{
    formats::FileError,
    record::history::{GameSummary, History},
    storage::{StorageError, history},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Archive>();
    app.add_observer(add_finished_game);
    app.add_observer(add_stored_games);
    app.add_observer(open_from_archive);
    app.add_systems(PreUpdate, check_ending.after(Flow::Play));
}

#[derive(Resource, Default, Deref)]
pub struct Archive {
    #[deref]
    history: History,
    /// The game that has just ended, until the stored history has been looked at for it.
    unchecked: Option<u64>,
}

impl Archive {
    /// Until then, another window may have ended the same deal or set a better time.
    pub fn is_checked(&self) -> bool {
        self.unchecked.is_none()
    }
}

#[derive(Event)]
struct Loaded {
    games: Vec<GameSummary>,
    /// The finished game that they were read for.
    checked: Option<u64>,
}

/// Reads the stored history into the [`Archive`].
pub async fn reload(desk: &mut Desk) -> Result<(), StorageError> {
    let mut errors = Vec::new();
    let games = desk.history.all(&desk.store, &mut errors).await;
    report(desk, games, None, errors)
}

/// It runs after play, so that the game is filed first.
fn check_ending(archive: Res<Archive>, disk: Res<Disk>, mut asked: Local<Option<u64>>) {
    let checked = archive.unchecked;
    if checked.is_some() && *asked != checked {
        *asked = checked;
        disk.run(async move |desk| {
            let mut errors = Vec::new();
            let games = desk.history.news(&desk.store, &mut errors).await;
            report(desk, games, checked, errors)
        });
    }
}

fn report(
    desk: &Desk,
    mut games: Vec<GameSummary>,
    checked: Option<u64>,
    errors: Vec<StorageError>,
) -> Result<(), StorageError> {
    games.extend(desk.autosave.unstored_summaries());
    desk.results.send(Loaded { games, checked });
    errors.into_iter().for_each(|error| desk.results.send(StorageTrouble(error)));
    Ok(())
}

fn add_finished_game(finished: On<Finished>, mut archive: ResMut<Archive>) {
    archive.history.extend([finished.0]);
    archive.unchecked = Some(finished.0.id);
}

fn add_stored_games(loaded: On<Loaded>, mut archive: ResMut<Archive>) {
    let quietly = archive.bypass_change_detection();
    quietly.unchecked.take_if(|&mut id| loaded.checked == Some(id));
    if quietly.history.extend(loaded.games.iter().copied()) {
        archive.set_changed();
    }
}

fn open_from_archive(action: On<Action>, disk: Res<Disk>) {
    let Action::WatchStored(id) = *action else { return };
    disk.run(async move |desk| {
        let found = match desk.autosave.unfiled().iter().find(|record| record.id == id) {
            Some(record) => Ok(Some(record.clone())),
            None => history::replay(&desk.store, id).await,
        };
        let found = found.map_err(|error| FileError::System(error.to_string()));
        desk.results.send(Inbound::Game(
            found.and_then(|found| found.map(Box::new).ok_or(FileError::Gone)),
        ));
        Ok(())
    });
}
