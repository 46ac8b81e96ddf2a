//! One sheet of figures for a result, a stored game and an opened file. It is a page that explains each,
//! and a panel beside the board that follows a game or a replay.

mod figures;
mod hesitations;
mod page;
mod panel;
mod patterns;

use bevy::prelude::*;
pub use hesitations::Hesitations;

use crate::app::{
    core::{AppSystems, Localization, Notices, OpenScreen, Screen, WindowLayout},
    game::{Scoreboard, ShownGame},
    input::{AddBinding, Binding, Scope},
    widgets::{Icon, StatusBar, StatusButton},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((page::plugin, panel::plugin, hesitations::plugin, patterns::plugin));
    app.add_observer(open_details);
    app.add_systems(Update, offer_details.in_set(AppSystems::AmendStatus));
    app.add_binding(
        Binding::command("details", Scope::Board).on('x', OpenDetails).like_button("details"),
    );
}

#[derive(Event, Clone)]
struct OpenDetails;

/// Most figures would tell something about the covered cells of a game that goes on.
fn open_details(
    _: On<OpenDetails>,
    shown: ShownGame,
    scoreboard: Res<Scoreboard>,
    words: Res<Localization>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if shown.is_replay() || scoreboard.result.is_some() {
        commands.trigger(OpenScreen(Screen::Details));
    } else {
        notices.inform(words.get("notice-no-details"));
    }
}

fn offer_details(
    scoreboard: Res<Scoreboard>,
    layout: Res<WindowLayout>,
    mut bar: ResMut<StatusBar>,
) {
    if let Some(result) = scoreboard.result {
        // Where there is room, it says what a puzzler comes for. A loss has buttons enough.
        let has_words =
            result.won && scoreboard.mode.no_guess.is_some() && layout.footer.width() >= 800.0;
        let label = if has_words { "details-patterns-short" } else { "details" };
        let button = StatusButton::new(label, OpenDetails);
        let icon = Some(Icon::Chart);
        bar.game.buttons.push(StatusButton { order: 70, icon, is_icon_only: !has_words, ..button });
    }
}
