//! The history of finished games, and the daily board that builds on it.

use bevy::prelude::*;

use super::{
    clock::Clock,
    disk::{Desk, Disk, StorageTrouble},
    exchange::Inbound,
    play::{Finished, Request, Requests},
    preferences::Preferences,
    ui::Action,
};
use crate::{
    formats::FileError,
    history::{History, Row},
    record::Record,
    storage::{Trouble, history},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Archive>();
    app.add_observer(add_finished_game);
    app.add_observer(add_stored_games);
    app.add_observer(open_from_archive);
}

#[derive(Resource, Default, Deref)]
pub struct Archive(History);

#[derive(Event)]
struct Loaded(Vec<Row>);

/// Reads the stored history into the [`Archive`].
pub async fn reload(desk: &mut Desk) -> Result<(), Trouble> {
    let mut troubles = Vec::new();
    desk.mailer.send(Loaded(desk.history.all(&desk.store, &mut troubles).await));
    troubles.into_iter().for_each(|trouble| desk.mailer.send(StorageTrouble(trouble)));
    Ok(())
}

fn add_finished_game(finished: On<Finished>, mut archive: ResMut<Archive>) {
    archive.0.extend([finished.0]);
}

fn add_stored_games(loaded: On<Loaded>, mut archive: ResMut<Archive>) {
    if archive.bypass_change_detection().0.extend(loaded.event().0.iter().copied()) {
        archive.set_changed();
    }
}

fn open_from_archive(
    action: On<Action>,
    disk: Res<Disk>,
    (preferences, clock): (Res<Preferences>, Res<Clock>),
    mut requests: ResMut<Requests>,
) {
    match *action {
        Action::Daily => {
            requests.push_back(Request::Open(Box::new(Record::daily(
                clock.today(),
                preferences.ending,
            ))));
        }
        Action::WatchStored(id) => disk.run(async move |desk| {
            let found = match desk.keeper.unfiled().iter().find(|record| record.id == id) {
                Some(record) => Ok(Some(record.clone())),
                None => history::replay(&desk.store, id).await,
            };
            let found = found.map_err(|trouble| FileError::System(trouble.to_string()));
            desk.mailer.send(Inbound::Game(
                found.and_then(|found| found.map(Box::new).ok_or(FileError::Gone)),
            ));
            Ok(())
        }),
        _ => {}
    }
}
