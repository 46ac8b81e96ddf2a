//! The two boards of each day: their page with its calendar, what the status bar says, and a result to copy.

mod boards;
mod calendar;
mod result;
mod status;

use bevy::prelude::*;
pub use calendar::OpenDailies;

use crate::{
    app::{
        core::{AppSystems, Clock, Localization, Screen},
        persistence::GameHistory,
        widgets::{Icon, InSlot, Phrase, Slot, menu_entry},
    },
    record::Daily,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((boards::plugin, calendar::plugin, result::plugin, status::plugin));
    app.add_systems(OnEnter(Screen::Menu), add_to_menu);
    app.add_systems(Update, count_wins.in_set(AppSystems::UpdateUi));
}

/// Says how many of today's boards are won.
#[derive(Component)]
struct WinsToday;

/// The picture and the key of the name of each kind.
fn emblem(is_hard: bool) -> (Icon, &'static str) {
    if is_hard { (Icon::Star, "hard-daily") } else { (Icon::Flag, "daily") }
}

fn add_to_menu(mut commands: Commands) {
    let entry = menu_entry(Icon::Calendar, "dailies", WinsToday, OpenDailies);
    commands.spawn((InSlot(Slot::MenuGame, 40), entry));
}

fn count_wins(
    clock: Res<Clock>,
    history: Res<GameHistory>,
    words: Res<Localization>,
    mut note: Single<&mut Phrase, With<WinsToday>>,
) {
    let is_won =
        |&is_hard: &bool| history.first_win(Daily { day: clock.today(), is_hard }).is_some();
    let count = [false, true].into_iter().filter(is_won).count();
    note.set_if_neq(words.with("dailies-won", [("count", count.into())]).into());
}
