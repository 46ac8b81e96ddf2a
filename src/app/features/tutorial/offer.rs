//! The tutorial's entry in How to play, and its button beside a newcomer's first board.

use bevy::prelude::*;

use super::StartTutorial;
use crate::{
    app::{
        core::{AppSystems, Localization, Screen},
        game::Scoreboard,
        persistence::{GameHistory, LearningProgress},
        widgets::{
            Icon, InSlot, NeverFocusedFirst, Slot, StatusBar, StatusButton, described_entry,
        },
    },
    rules::Status,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Help), add_to_help);
    app.add_systems(Update, offer_tutorial.in_set(AppSystems::AmendStatus));
}

fn add_to_help(mut commands: Commands) {
    let entry = described_entry(Icon::Play, "tutorial", "tutorial-note", StartTutorial);
    // The page is for reading, so Enter should close it.
    commands.spawn((InSlot(Slot::HelpStart, 50), entry, NeverFocusedFirst));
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
