//! The page of the daily boards. Its calendar marks the days that were won, and chooses any up to today.

use accesskit::Role;
use bevy::{prelude::*, ui::InteractionDisabled};
use jiff::ToSpan;

use super::{boards::boards, emblem};
use crate::{
    app::{
        core::{AppSystems, Clock, Handler, Localization, OpenScreen, Screen, WindowLayout},
        persistence::{GameHistory, ReloadHistory},
        widgets::{
            Arrows, Emphasis, Ink, Phrase, Picture, Repeatable, Responsive, SpokenName, TextStyle,
            centered, centered_text, column, control, half_width, page, pager, row, set_shown,
            space, text,
        },
    },
    record::Daily,
    support::calendar::{date_of_day, day_of_date},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chosen>();
    app.add_observer(open_dailies);
    app.add_observer(|choose: On<ChooseDay>, mut chosen: ResMut<Chosen>| chosen.0 = choose.0);
    app.add_observer(turn_month);
    app.add_systems(OnEnter(Screen::Dailies), spawn_page);
    app.add_systems(Update, follow_date.before(AppSystems::UpdateUi));
    app.add_systems(
        Update,
        (name_month, fill_days)
            .run_if(is_stale)
            .run_if(in_state(Screen::Dailies))
            .in_set(AppSystems::UpdateUi),
    );
}

#[derive(Event, Clone)]
pub struct OpenDailies;

/// The day whose boards are on offer, and whose month is shown.
#[derive(Resource, Default)]
pub(super) struct Chosen(pub i32);

#[derive(Event, Clone)]
struct ChooseDay(i32);

#[derive(Event, Clone)]
struct TurnMonth(i32);

#[derive(Component)]
struct MonthName;

/// The button of a day of the month, from 1.
#[derive(Component)]
struct Day(i8);

/// It shows on a day whose board of this kind was won.
#[derive(Component)]
struct Badge {
    day: i8,
    is_hard: bool,
}

fn open_dailies(_: On<OpenDailies>, clock: Res<Clock>, mut commands: Commands) {
    commands.trigger(ChooseDay(clock.today()));
    commands.trigger(OpenScreen(Screen::Dailies));
    commands.trigger(ReloadHistory);
}

/// A run condition: what the page shows may have changed.
pub(super) fn is_stale(
    (chosen, history): (Res<Chosen>, Res<GameHistory>),
    (layout, screen): (Res<WindowLayout>, Res<State<Screen>>),
) -> bool {
    chosen.is_changed() || history.is_changed() || layout.is_changed() || screen.is_changed()
}

/// The page may stay open past midnight.
fn follow_date(clock: Res<Clock>, mut known: Local<i32>, mut chosen: ResMut<Chosen>) {
    if *known != clock.today() {
        *known = clock.today();
        chosen.0 = *known;
    }
}

fn turn_month(turn: On<TurnMonth>, clock: Res<Clock>, mut chosen: ResMut<Chosen>) {
    let date = date_of_day(chosen.0).saturating_add(turn.0.months());
    let nearest = if turn.0 < 0 { date.last_of_month() } else { date.first_of_month() };
    chosen.0 = day_of_date(nearest).max(0).min(clock.today());
}

/// Seven days that a finger can hit need this width. With less, the days only follow each other.
fn has_weeks(layout: &WindowLayout) -> bool {
    half_width(layout) >= 324.0
}

fn spawn_page(mut commands: Commands) {
    let months = pager(
        ("calendar-earlier", TurnMonth(-1).into()),
        children![(MonthName, centered_text(Phrase::EMPTY, TextStyle::Bold, Ink::TEXT))],
        ("calendar-later", TurnMonth(1).into()),
    );
    let weekdays = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
        .map(|name| centered_text(name, TextStyle::Small, Ink::MUTED));
    let heading = Responsive(|layout, node| {
        node.display = if has_weeks(layout) { Display::Grid } else { Display::None };
        node.grid_template_columns = RepeatedGridTrack::flex(7, 1.0);
    });
    let grid = Responsive(|layout, node| {
        (node.display, node.row_gap, node.column_gap) = (Display::Grid, px(2), px(2));
        node.grid_template_columns =
            RepeatedGridTrack::flex(if has_weeks(layout) { 7 } else { 5 }, 1.0);
        // Room for the longest month keeps the arrows in place as the months turn.
        node.grid_template_rows =
            RepeatedGridTrack::px(if has_weeks(layout) { 6 } else { 7 }, 44.0);
    });
    commands.spawn(page(
        Screen::Dailies,
        "dailies",
        boards(),
        children![
            months,
            (heading, Children::spawn(SpawnIter(weekdays.into_iter()))),
            (grid, Children::spawn(SpawnIter((1..=31).map(day_button)))),
        ],
    ));
}

fn day_button(day: i8) -> impl Bundle {
    let badge =
        |is_hard| (Badge { day, is_hard }, Picture::Badge(emblem(is_hard).0, 14), Ink::TEXT);
    (
        control(Role::Button, Emphasis::Raised, centered(column(space::NONE))),
        (Day(day), Repeatable),
        children![
            text(day.to_string(), TextStyle::SmallBold, Ink::TEXT),
            (Node { height: px(14), ..row(px(2)) }, children![badge(false), badge(true)]),
        ],
    )
}

pub(super) fn standing(won_in_time: Option<&bool>) -> &'static str {
    match won_in_time {
        Some(true) => "daily-won",
        Some(false) => "daily-won-later",
        None => "daily-not-won",
    }
}

fn name_month(
    chosen: Res<Chosen>,
    clock: Res<Clock>,
    words: Res<Localization>,
    mut name: Single<&mut Phrase, With<MonthName>>,
    mut arrows: Arrows,
) {
    let date = date_of_day(chosen.0);
    let month = [("month", date.month().into()), ("year", date.year().to_string().into())];
    name.set_if_neq(words.with("calendar-month", month).into());
    let [first, last] = [date.first_of_month(), date.last_of_month()].map(day_of_date);
    arrows.enable(first > 0, last < clock.today());
}

fn fill_days(
    (chosen, clock): (Res<Chosen>, Res<Clock>),
    (history, layout): (Res<GameHistory>, Res<WindowLayout>),
    words: Res<Localization>,
    mut days: Query<(Entity, &Day, &mut Node, &mut Emphasis)>,
    mut badges: Query<(&Badge, &mut Node, &mut Ink), Without<Day>>,
    mut commands: Commands,
) {
    let (first, won) = (date_of_day(chosen.0).first_of_month(), history.won_dailies());
    let daily = |day: i8, is_hard| Daily { day: day_of_date(first) + i32::from(day) - 1, is_hard };
    for (entity, &Day(number), mut node, mut emphasis) in &mut days {
        let day = daily(number, false).day;
        if number == 1 {
            let weekday = first.weekday().to_monday_one_offset();
            node.grid_column =
                GridPlacement::start(if has_weeks(&layout) { weekday.into() } else { 1 });
        }
        set_shown(node, number <= first.days_in_month());
        let is_ahead = day > clock.today();
        *emphasis = if is_ahead { Emphasis::Quiet } else { Emphasis::accent_if(day == chosen.0) };
        let [plain, hard] =
            [false, true].map(|is_hard| words.get(standing(won.get(&daily(number, is_hard)))));
        let name =
            [("date", words.date(day).into()), ("plain", plain.into()), ("hard", hard.into())];
        commands
            .entity(entity)
            .insert((
                Handler::from(ChooseDay(day)),
                SpokenName(words.with("calendar-say-day", name).into()),
            ))
            .remove::<InteractionDisabled>()
            .insert_if(InteractionDisabled, || is_ahead);
    }
    for (&Badge { day, is_hard }, node, mut ink) in &mut badges {
        let in_time = won.get(&daily(day, is_hard));
        set_shown(node, in_time.is_some());
        *ink = if in_time == Some(&true) { Ink::GOOD } else { Ink::MUTED };
    }
}
