//! Opens the replay of a game of the history.

use bevy::prelude::*;

use crate::{
    app::{
        core::{Localization, Navigation, Notices, Screen},
        game::OpenRecord,
        persistence::StorageWorker,
    },
    formats::FileError,
    record::Record,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(load_replay);
    app.add_observer(open_replay);
}

/// The game with this id.
#[derive(Event, Clone)]
pub(super) struct WatchStored(pub u64);

/// With the page that it was asked for on.
#[derive(Event)]
struct ReplayLoaded(Screen, Result<Record, FileError>);

fn load_replay(watch: On<WatchStored>, navigation: Res<Navigation>, worker: Res<StorageWorker>) {
    let (id, page) = (watch.0, navigation.current());
    worker.run(async move |context| {
        let found = context.replay(id).await.map_err(|error| FileError::System(error.to_string()));
        context
            .results
            .send(ReplayLoaded(page, found.and_then(|found| found.ok_or(FileError::Gone))));
        Ok(())
    });
}

fn open_replay(
    loaded: On<ReplayLoaded>,
    words: Res<Localization>,
    mut navigation: ResMut<Navigation>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    // The player has left the page since asking.
    if navigation.current() != loaded.0 {
        return;
    }
    match &loaded.1 {
        Ok(record) => commands.trigger(OpenRecord(record.clone())),
        Err(error) => {
            let (name, cause) = (words.get("name-replay").into(), error.message(&words).into());
            notices.warn(words.with("notice-cannot-open", [("name", name), ("cause", cause)]));
            navigation.close_pages();
        }
    }
}
