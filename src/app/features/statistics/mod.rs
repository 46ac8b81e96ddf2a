//! The statistics of each mode, and the list of its games.

mod chart;
mod games;
mod overview;

use bevy::prelude::*;

use crate::{
    app::{
        core::{Navigation, Screen},
        game::Scoreboard,
        persistence::{GameHistory, ReloadHistory},
        widgets::{Icon, InSlot, Slot, menu_entry},
    },
    record::history::Mode,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Browsing>();
    app.add_plugins((overview::plugin, chart::plugin, games::plugin));
    app.add_observer(open_statistics);
    app.add_systems(OnEnter(Screen::Menu), add_to_menu);
}

/// It outlives the pages, so that coming back from a replay finds the list as it was.
#[derive(Resource, Default)]
struct Browsing {
    mode: Mode,
    /// Of the list of games.
    page: usize,
}

#[derive(Event, Clone)]
pub struct OpenStatistics;

fn add_to_menu(mut commands: Commands) {
    let entry = menu_entry(Icon::Chart, "statistics", (), OpenStatistics);
    commands.spawn((InSlot(Slot::MenuPages, 10), entry));
}

fn open_statistics(
    _: On<OpenStatistics>,
    history: Res<GameHistory>,
    scoreboard: Res<Scoreboard>,
    mut browsing: ResMut<Browsing>,
    mut navigation: ResMut<Navigation>,
    mut commands: Commands,
) {
    let is_played = history.in_mode(scoreboard.mode).next().is_some();
    let latest = history.games().last().filter(|_| !is_played).map(|game| game.mode);
    *browsing = Browsing { mode: latest.unwrap_or(scoreboard.mode), page: 0 };
    navigation.open(Screen::Statistics);
    commands.trigger(ReloadHistory);
}

/// A run condition. Going through a long history in every frame would make hovering slow.
fn is_stale(
    screen: Res<State<Screen>>,
    browsing: Res<Browsing>,
    history: Res<GameHistory>,
) -> bool {
    screen.is_changed() || browsing.is_changed() || history.is_changed()
}
