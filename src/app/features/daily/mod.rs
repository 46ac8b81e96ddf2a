//! The two boards of each day: their entries in the menu, their calendar, and what the status bar says.

mod calendar;
mod status;

use accesskit::Role;
use bevy::prelude::*;
pub use calendar::OpenCalendar;

use crate::{
    app::{
        core::{AppSystems, Clock, Handler, Localization, Screen},
        game::PlayDaily,
        persistence::GameHistory,
        widgets::{
            Emphasis, Icon, InSlot, Ink, Phrase, Slot, TextStyle, centered, column, control,
            growing, icon, menu_entry, space, text,
        },
    },
    record::Daily,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((calendar::plugin, status::plugin));
    app.add_observer(play_today);
    app.add_systems(OnEnter(Screen::Menu), add_to_menu);
    app.add_systems(Update, show_standing.in_set(AppSystems::UpdateUi));
}

/// The menu may stay open past midnight, so the day is read at the click.
#[derive(Event, Clone)]
struct PlayToday {
    is_hard: bool,
}

/// Whether today's board is won, and the streak.
#[derive(Component)]
struct Standing {
    is_hard: bool,
}

fn play_today(play: On<PlayToday>, clock: Res<Clock>, mut commands: Commands) {
    commands.trigger(PlayDaily(Daily { day: clock.today(), is_hard: play.is_hard }));
}

/// The picture and the key of the name of each kind.
fn emblem(is_hard: bool) -> (Icon, &'static str) {
    if is_hard { (Icon::Star, "hard-daily") } else { (Icon::Flag, "daily") }
}

fn add_to_menu(mut commands: Commands) {
    let entry = |is_hard| {
        let (glyph, name) = emblem(is_hard);
        menu_entry(glyph, name, Standing { is_hard }, PlayToday { is_hard })
    };
    let node = centered(Node { padding: space::S.all(), ..column(space::XS) });
    let calendar = (
        (control(Role::Button, Emphasis::Raised, node), Handler::from(OpenCalendar)),
        children![
            icon(Icon::Calendar, Ink::TEXT),
            text("calendar", TextStyle::SmallBold, Ink::TEXT)
        ],
    );
    commands.spawn((
        (InSlot(Slot::MenuGame, 40), Node { column_gap: space::S, ..default() }),
        children![(growing(column(space::S)), children![entry(false), entry(true)]), calendar],
    ));
}

fn show_standing(
    clock: Res<Clock>,
    history: Res<GameHistory>,
    words: Res<Localization>,
    mut standings: Query<(&Standing, &mut Phrase)>,
) {
    for (&Standing { is_hard }, mut phrase) in &mut standings {
        let today = Daily { day: clock.today(), is_hard };
        let is_won = history.won_dailies().contains_key(&today);
        let mut parts = vec![words.get(if is_won { "daily-won" } else { "daily-not-won" })];
        let streak = history.daily_streak(today);
        if streak > 0 {
            parts.push(words.with("daily-streak", [("count", streak.into())]));
        }
        phrase.set_if_neq(parts.join(" · ").into());
    }
}
