//! The statistics of each mode, and the list of its games.

mod chart;
mod deleting;
mod games;
mod order;
mod overview;
mod records;
mod stored;

use bevy::{prelude::*, window::WindowFocused};

use crate::{
    app::{
        core::{Localization, Navigation, Screen, seconds},
        game::Scoreboard,
        persistence::{GameHistory, ReloadHistory},
        widgets::{Icon, InSlot, Slot, menu_entry},
    },
    record::history::{GameSummary, Measure, Mode},
    support::calendar,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Browsing>();
    app.add_plugins((overview::plugin, records::plugin, chart::plugin));
    app.add_plugins((games::plugin, order::plugin, deleting::plugin, stored::plugin));
    app.add_observer(open_statistics);
    app.add_systems(OnEnter(Screen::Menu), add_to_menu);
    app.add_systems(Update, look_for_news);
}

/// It outlives the pages, so that coming back from a replay finds the list as it was.
#[derive(Resource, Default)]
struct Browsing {
    mode: Mode,
    order: order::Order,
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
    deleted: Res<deleting::Deleted>,
    scoreboard: Res<Scoreboard>,
    mut browsing: ResMut<Browsing>,
    mut navigation: ResMut<Navigation>,
) {
    let is_played = deleted.modes(&history).contains(&scoreboard.mode);
    let latest = history.games().last().filter(|_| !is_played).map(|game| game.mode);
    *browsing = Browsing { mode: latest.unwrap_or(scoreboard.mode), ..default() };
    navigation.open(Screen::Statistics);
}

/// Another window may have finished or deleted a game since this one was last looked at.
fn look_for_news(
    screen: Res<State<Screen>>,
    mut focus: MessageReader<WindowFocused>,
    mut commands: Commands,
) {
    let has_returned = focus.read().last().is_some_and(|change| change.focused);
    if matches!(**screen, Screen::Statistics | Screen::Games)
        && (has_returned || screen.is_changed())
    {
        commands.trigger(ReloadHistory);
    }
}

/// A run condition. Going through a long history in every frame would make hovering slow.
fn is_stale(
    screen: Res<State<Screen>>,
    browsing: Res<Browsing>,
    history: Res<GameHistory>,
) -> bool {
    screen.is_changed() || browsing.is_changed() || history.is_changed()
}

/// A game's figure by this measure, with its unit.
fn written(measure: Measure, game: &GameSummary, words: &Localization) -> String {
    match measure {
        Measure::Time => words.with("seconds", [("seconds", seconds(game.stats.ms).into())]),
        Measure::Speed => game.stats.written_speed().unwrap_or("–".into()),
        Measure::Efficiency => game.stats.written_efficiency(),
    }
}

fn name_of(measure: Measure) -> &'static str {
    match measure {
        Measure::Time => "figure-time",
        Measure::Speed => "figure-speed",
        Measure::Efficiency => "figure-efficiency",
    }
}

fn date_of(game: &GameSummary) -> String {
    calendar::date_of_day(calendar::day(game.ended_ms() / 1000)).to_string()
}

fn board_name(mode: Mode, words: &Localization) -> String {
    match mode.board.level() {
        None => words.with_board("board-detail", mode.board),
        level => words.level(level),
    }
}
