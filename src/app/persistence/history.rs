//! The history of finished games, as this window knows it.

use bevy::prelude::*;

use super::{
    SaveQueue, StorageFailed, StorageWorker, autosave::store_queue, learning,
    worker::StorageContext,
};
use crate::{
    app::core::{AppSystems, Clock},
    record::history::{GameSummary, History},
    storage::{StorageError, autosave::SaveRequest},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GameHistory>();
    app.add_observer(reload_on_request);
    app.add_observer(add_stored_games);
    app.add_observer(revise_game);
    app.add_observer(complete_old_games);
    // Both come after the queue, which may hold a finished game that is not in the history yet.
    app.add_systems(Startup, load_history.after(store_queue));
    app.add_systems(Last, check_ending.after(AppSystems::Store));
}

#[derive(Resource, Default, Deref)]
pub struct GameHistory {
    #[deref]
    history: History,
    /// The game that has just ended, until the stored history has been looked at for it.
    unchecked: Option<u64>,
}

impl GameHistory {
    pub fn add_finished(&mut self, game: GameSummary) {
        self.history.extend([game]);
        self.unchecked = Some(game.id);
    }

    /// Whether the last ending has been compared with what other windows have stored. They may have
    /// ended the same deal, or set a better time.
    pub fn is_checked(&self) -> bool {
        self.unchecked.is_none()
    }
}

/// Reads in the games that other windows have finished, and what was practised there.
#[derive(Event)]
pub struct ReloadHistory;

/// Takes this as the latest summary of its game, and stores it.
#[derive(Event)]
pub struct ReviseGame(pub GameSummary);

/// Gives some games of earlier releases their breakdown, and asks for itself until all have it.
#[derive(Event)]
struct CompleteOldGames;

#[derive(Event)]
struct HistoryRead {
    games: Vec<GameSummary>,
    /// The finished game that they were read for.
    checked: Option<u64>,
}

fn load_history(worker: Res<StorageWorker>, clock: Res<Clock>) {
    let now_ms = clock.wall_ms();
    worker.run(async move |context| {
        reload(context).await;
        context.results.send(CompleteOldGames);
        Ok(context.history.remove_deleted(&context.store, now_ms).await?)
    });
}

fn reload_on_request(_: On<ReloadHistory>, worker: Res<StorageWorker>) {
    worker.run(async |context| {
        let mut errors = Vec::new();
        let games = context.history.news_and_unlisted(&context.store, &mut errors).await;
        report(context, games, None, errors);
        learning::reload(context).await;
        Ok(())
    });
}

fn complete_old_games(_: On<CompleteOldGames>, worker: Res<StorageWorker>) {
    worker.run(async |context| {
        if let Some(games) = context.history.complete_some(&context.store).await {
            report(context, games, None, Vec::new());
            context.results.send(CompleteOldGames);
        }
        Ok(())
    });
}

fn revise_game(
    revise: On<ReviseGame>,
    mut history: ResMut<GameHistory>,
    mut saves: ResMut<SaveQueue>,
) {
    history.history.extend([revise.0]);
    saves.push(SaveRequest::Revised(revise.0));
}

pub(super) async fn reload(context: &mut StorageContext) {
    let mut errors = Vec::new();
    let games = context.history.all(&context.store, &mut errors).await;
    report(context, games, None, errors);
    learning::reload(context).await;
}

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
            report(context, games, checked, errors);
            Ok(())
        });
    }
}

fn report(
    context: &StorageContext,
    mut games: Vec<GameSummary>,
    checked: Option<u64>,
    errors: Vec<StorageError>,
) {
    games.extend(context.autosave.unstored_summaries());
    context.results.send(HistoryRead { games, checked });
    for error in errors {
        context.results.send(StorageFailed(error));
    }
}

fn add_stored_games(read: On<HistoryRead>, mut history: ResMut<GameHistory>) {
    // Pages are filled again when it changes, so a read that brings nothing new must not count.
    let quietly = history.bypass_change_detection();
    quietly.unchecked.take_if(|&mut id| read.checked == Some(id));
    if quietly.history.extend(read.games.iter().copied()) {
        history.set_changed();
    }
}
