//! The bulb in the header, and "Why?" after a loss.

use bevy::prelude::*;

use super::AskForHint;
use crate::app::{
    coach::ActiveExplanation,
    core::{AppSystems, GameState, ON_LOADED},
    widgets::{Icon, InSlot, Repeatable, Slot, StatusBar, StatusButton, icon_button, set_marker},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(ON_LOADED, add_to_header);
    app.add_systems(
        Update,
        (offer_review.run_if(in_state(GameState::Lost)), guard_last_click)
            .in_set(AppSystems::AmendStatus),
    );
}

#[derive(Component)]
struct Bulb;

fn add_to_header(mut commands: Commands) {
    commands.spawn((
        InSlot(Slot::HeaderTools, 10),
        Bulb,
        icon_button(Icon::Hint, "hint", AskForHint::NextStep),
    ));
}

/// Quick clicks turn the pages, but stop short of the move at the end, which may be a guess.
fn guard_last_click(
    active: Res<ActiveExplanation>,
    bulb: Single<(Entity, Has<Repeatable>), With<Bulb>>,
    mut commands: Commands,
) {
    set_marker::<Repeatable>(commands.entity(bulb.0), bulb.1, !active.is_on_last_page());
}

fn offer_review(mut bar: ResMut<StatusBar>) {
    bar.game
        .buttons
        .push(StatusButton { order: 10, ..StatusButton::new("why", AskForHint::NextStep) });
}
