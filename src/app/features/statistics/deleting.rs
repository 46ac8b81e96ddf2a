//! Deletes a game from the history, and undoes that for as long as the game runs.

use bevy::prelude::*;

use super::Browsing;
use crate::{
    app::{
        core::{AppSystems, Clock, Screen},
        input::{AddBinding, Binding, Scope, Shortcut},
        persistence::{GameHistory, ReviseGame},
        widgets::{button, set_shown},
    },
    record::history::GameSummary,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Deleted>();
    app.add_observer(delete_game);
    app.add_observer(undo_deletion);
    app.add_systems(Update, show_undo.in_set(AppSystems::UpdateUi));
    app.add_binding(
        Binding::command("key-undo-deletion", Scope::Only(Screen::Games))
            .on('u', UndoDeletion)
            .on_unlisted(Shortcut::ctrl('z'), UndoDeletion),
    );
}

/// The ids of the games that this window has deleted, the latest last.
#[derive(Resource, Default)]
struct Deleted(Vec<u64>);

impl Deleted {
    /// The latest one of the mode that is shown. To bring back another would seem to do nothing.
    fn last_in(&self, browsing: &Browsing, history: &GameHistory) -> Option<GameSummary> {
        let mut games = self.0.iter().rev().filter_map(|&id| history.get(id).copied());
        games.find(|game| game.is_deleted() && game.mode == browsing.mode)
    }
}

#[derive(Event, Clone)]
pub(super) struct DeleteGame(pub u64);

#[derive(Event, Clone)]
struct UndoDeletion;

#[derive(Component)]
struct UndoButton;

pub(super) fn undo_button() -> impl Bundle {
    (UndoButton, button("games-undo", UndoDeletion))
}

fn delete_game(
    delete: On<DeleteGame>,
    history: Res<GameHistory>,
    clock: Res<Clock>,
    mut deleted: ResMut<Deleted>,
    mut commands: Commands,
) {
    if let Some(game) = history.get(delete.0) {
        deleted.0.push(game.id);
        commands.trigger(ReviseGame(game.deleted(clock.wall_ms())));
    }
}

fn undo_deletion(
    _: On<UndoDeletion>,
    (browsing, history): (Res<Browsing>, Res<GameHistory>),
    deleted: Res<Deleted>,
    mut commands: Commands,
) {
    if let Some(game) = deleted.last_in(&browsing, &history) {
        commands.trigger(ReviseGame(game.restored()));
    }
}

fn show_undo(
    (browsing, history): (Res<Browsing>, Res<GameHistory>),
    deleted: Res<Deleted>,
    button: Single<&mut Node, With<UndoButton>>,
) {
    set_shown(button.into_inner(), deleted.last_in(&browsing, &history).is_some());
}
