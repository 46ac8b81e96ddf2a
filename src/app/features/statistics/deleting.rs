//! Deletes a game from the history, and undoes that for as long as the game runs.

use bevy::{prelude::*, ui::InteractionDisabled};

use super::Browsing;
use crate::{
    app::{
        core::{AppSystems, Clock, Screen},
        input::{AddBinding, Binding, Scope, Shortcut},
        persistence::{GameHistory, ReviseGame},
        widgets::{button, set_marker},
    },
    record::history::{GameSummary, Mode},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Deleted>();
    app.add_observer(delete_game);
    app.add_observer(undo_deletion);
    app.add_systems(Update, show_undo.in_set(AppSystems::UpdateUi));
    app.add_binding(
        Binding::command("key-undo-deletion", Scope::Only(Screen::Games))
            .also_in(Scope::Only(Screen::Statistics))
            .on('u', UndoDeletion)
            .on_unlisted(Shortcut::ctrl('z'), UndoDeletion),
    );
}

/// The ids of the games that this window has deleted, the latest last.
#[derive(Resource, Default)]
pub(super) struct Deleted(Vec<u64>);

impl Deleted {
    /// The modes that have a game, or a deletion to undo.
    pub fn modes(&self, history: &GameHistory) -> Vec<Mode> {
        let mut modes = history.modes();
        for game in self.0.iter().filter_map(|&id| history.get(id)) {
            if !modes.contains(&game.mode) {
                modes.push(game.mode);
            }
        }
        modes
    }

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

/// It is always there, so that it never takes the place of another button under the pointer.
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
    button: Single<(Entity, Has<InteractionDisabled>), With<UndoButton>>,
    mut commands: Commands,
) {
    let has_no_use = deleted.last_in(&browsing, &history).is_none();
    set_marker::<InteractionDisabled>(commands.entity(button.0), button.1, has_no_use);
}
