//! The tutorial's entry in the menu, and its button beside a newcomer's first board.

use bevy::prelude::*;

use super::StartTutorial;
use crate::{
    app::{
        core::{AppSystems, Localization, Screen},
        game::Scoreboard,
        persistence::{GameHistory, LearningProgress},
        widgets::{Icon, InSlot, Slot, StatusBar, StatusButton, menu_entry},
    },
    rules::Status,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), add_to_menu);
    app.add_systems(Update, offer_tutorial.in_set(AppSystems::AmendStatus));
}

fn add_to_menu(mut commands: Commands) {
    commands
        .spawn((InSlot(Slot::MenuGame, 45), menu_entry(Icon::Play, "tutorial", (), StartTutorial)));
}

/// It needs no closing: it goes for good once the player has finished a game, or begun to learn.
fn offer_tutorial(
    scoreboard: Res<Scoreboard>,
    history: Res<GameHistory>,
    progress: Res<LearningProgress>,
    words: Res<Localization>,
    mut bar: ResMut<StatusBar>,
) {
    let is_newcomer = progress.is_loaded() && progress.is_empty() && history.games().is_empty();
    if is_newcomer
        && scoreboard.status == Status::Ready
        && !scoreboard.has_mines
        && !scoreboard.can_bring_back
    {
        bar.game.detail = words.get("tutorial-offer");
        bar.game.buttons.push(StatusButton::new("tutorial", StartTutorial));
    }
}
