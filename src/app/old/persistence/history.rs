//! The history of finished games, as this window knows it.

use bevy::prelude::*;

use super::worker::{StorageContext, StorageFailed, StorageWorker};
use crate::{
    app::old::{Flow, exchange::Inbound, game::Finished, ui::Action},
    formats::FileError,
    record::history::{GameSummary, History},
    storage::{StorageError, history},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GameHistory>();
    app.add_observer(add_finished_game);
    app.add_observer(add_stored_games);
    app.add_observer(open_stored_game);
    app.add_systems(PreUpdate, check_ending.after(Flow::Play));
}

#[derive(Resource, Default, Deref)]
pub struct GameHistory {
    #[deref]
    games: History,
    /// The game that has just ended, until the stored history has been looked at for it.
    unchecked: Option<u64>,
}

impl GameHistory {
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

/// Reads the stored history into the [`GameHistory`].
pub async fn reload(context: &mut StorageContext) -> Result<(), StorageError> {
    let mut errors = Vec::new();
    let games = context.history.all(&context.store, &mut errors).await;
    report(context, games, None, errors)
}

/// It runs after play, so that the game is filed first.
fn check_ending(
    history: Res<GameHistory>,
    worker: Res<StorageWorker>,
    mut asked: Local<Option<u64>>,
) {
    let checked = history.unchecked;
    if checked.is_some() && *asked != checked {
        *asked = checked;
        worker.run(async move |context| {
            let mut errors = Vec::new();
            let games = context.history.news(&context.store, &mut errors).await;
            report(context, games, checked, errors)
        });
    }
}

fn report(
    context: &StorageContext,
    mut games: Vec<GameSummary>,
    checked: Option<u64>,
    errors: Vec<StorageError>,
) -> Result<(), StorageError> {
    games.extend(context.autosave.unstored_summaries());
    context.results.send(Loaded { games, checked });
    errors.into_iter().for_each(|error| context.results.send(StorageFailed(error)));
    Ok(())
}

fn add_finished_game(finished: On<Finished>, mut history: ResMut<GameHistory>) {
    history.games.extend([finished.0]);
    history.unchecked = Some(finished.0.id);
}

fn add_stored_games(loaded: On<Loaded>, mut history: ResMut<GameHistory>) {
    let quietly = history.bypass_change_detection();
    quietly.unchecked.take_if(|&mut id| loaded.checked == Some(id));
    if quietly.games.extend(loaded.games.iter().copied()) {
        history.set_changed();
    }
}

fn open_stored_game(action: On<Action>, worker: Res<StorageWorker>) {
    let Action::WatchStored(id) = *action else { return };
    worker.run(async move |context| {
        let found = match context.autosave.unfiled().iter().find(|record| record.id == id) {
            Some(record) => Ok(Some(record.clone())),
            None => history::replay(&context.store, id).await,
        };
        let found = found.map_err(|error| FileError::System(error.to_string()));
        context.results.send(Inbound::Game(
            found.and_then(|found| found.map(Box::new).ok_or(FileError::Gone)),
        ));
        Ok(())
    });
}
