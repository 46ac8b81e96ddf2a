//! The statistics of each mode, and the list of its games.

mod chart;
mod games;
mod overview;

use bevy::{ecs::system::SystemParam, prelude::*, ui::InteractionDisabled};

use crate::{
    app::{
        core::{Handler, Navigation, Screen},
        game::Scoreboard,
        persistence::{GameHistory, ReloadHistory},
        widgets::{
            Icon, InSlot, NeverFocusedFirst, Repeatable, Slot, column, growing, icon_button,
            menu_entry, row, set_marker, space,
        },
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

/// One of a pager's two.
#[derive(Component)]
struct Arrow(Icon);

#[derive(SystemParam)]
struct Arrows<'w, 's> {
    arrows: Query<'w, 's, (Entity, &'static Arrow, Has<InteractionDisabled>)>,
    commands: Commands<'w, 's>,
}

impl Arrows<'_, '_> {
    fn enable(&mut self, back: bool, onward: bool) {
        for (entity, arrow, is_disabled) in &self.arrows {
            let leads_on = if arrow.0 == Icon::Previous { back } else { onward };
            set_marker::<InteractionDisabled>(self.commands.entity(entity), is_disabled, !leads_on);
        }
    }
}

/// Lines of text between two arrows, each given by its spoken name and its event.
fn pager(
    back: (&'static str, Handler),
    lines: impl Bundle,
    onward: (&'static str, Handler),
) -> impl Bundle {
    let arrow = |glyph, (name, handler): (_, Handler)| {
        (Arrow(glyph), icon_button(glyph, name, handler), Repeatable, NeverFocusedFirst)
    };
    let middle = (growing(column(space::NONE)), lines);
    (row(space::XS), children![arrow(Icon::Previous, back), middle, arrow(Icon::Forward, onward)])
}
