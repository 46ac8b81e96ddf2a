//! The figures beside the board: always in a replay, and during play if the player wants them.

use std::{sync::Arc, time::Duration};

use accesskit::Role;
use bevy::prelude::*;

use super::{
    OpenDetails,
    figures::{BestTimes, Figure, Report},
    hesitations::hesitation_list,
};
use crate::{
    app::{
        board::Viewport,
        core::{
            AppSystems, Clock, Localization, ON_LOADED, Pacing, PanelWanted, Preferences,
            WindowLayout,
        },
        game::{Jumped, Scoreboard, Session, ShownGame},
        widgets::{
            BlocksPointer, Fill, Icon, InSlot, Ink, Phrase, Rounded, Slot, TextStyle, centered,
            column, icon_button, role, row, set_shown, space, spread, text,
        },
    },
    record::Tally,
    rules::Layout,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Followed>();
    app.add_observer(|_: On<Jumped>, mut followed: ResMut<Followed>| followed.tally = None);
    app.add_systems(ON_LOADED, spawn_panel);
    app.add_systems(PreUpdate, want_panel.after(AppSystems::RunGame));
    app.add_systems(
        Update,
        (
            (follow_game, (arrange_parts, show_values))
                .chain()
                .run_if(resource_equals(PanelWanted(true))),
            show_panel,
        )
            .in_set(AppSystems::UpdateUi),
    );
}

/// Often enough for the hundredths to run. It is no multiple of 10 ms, or the last digit would stick.
const TICK: Duration = Duration::from_millis(37);

/// Under the time. The page has the rest.
const ROWS: [Figure; 10] = {
    use Figure::*;
    [Left, Right, Chords, Wasted, Bv, Speed, Efficiency, Estimate, Gap, Zini]
};

/// The count of the game that the panel shows. It is made anew when that jumps back or gets new mines.
#[derive(Resource, Default)]
struct Followed {
    tally: Option<Tally>,
    layout: Option<Arc<Layout>>,
    /// The game is being played, so only harmless figures are shown.
    is_secret: bool,
    best_ms: Option<u32>,
}

#[derive(Component, Clone, Copy)]
#[require(Node)]
enum Part {
    /// It cuts off a board that is larger than its area.
    Panel,
    Card,
    Row(Figure),
    /// The button for the page, which a result has in its bar.
    More,
    Hesitations,
}

#[derive(Component)]
struct Panel;

#[derive(Component)]
struct Card;

#[derive(Component)]
struct Value(Figure);

fn spawn_panel(mut commands: Commands) {
    let figure = |figure: Figure| {
        let value = text(Phrase::EMPTY, TextStyle::SmallBold, Ink::TEXT);
        (
            (Part::Row(figure), role(Role::Label)),
            children![
                (text(figure.name(), TextStyle::Small, Ink::MUTED), TextLayout::no_wrap()),
                (Value(figure), value, TextLayout::no_wrap()),
            ],
        )
    };
    let card = (
        (Card, Part::Card, Rounded(10.0), Fill::NONE),
        Children::spawn((
            SpawnIter([Figure::Time].into_iter().chain(ROWS).map(figure)),
            Spawn((Part::Hesitations, children![hesitation_list()])),
            Spawn((Part::More, children![icon_button(Icon::Chart, "details", OpenDetails)])),
        )),
    );
    commands.spawn((
        InSlot(Slot::Panel, 50),
        Panel,
        Part::Panel,
        BlocksPointer,
        Fill::WINDOW,
        children![card],
    ));
}

fn want_panel(
    shown: ShownGame,
    own: Res<Session>,
    preferences: Res<Preferences>,
    mut wanted: ResMut<PanelWanted>,
) {
    // The review of a loss is an exercise on the same deal, and must leave the board where it is.
    let is_own_deal = shown.record().deal == own.record().deal;
    wanted.set_if_neq(PanelWanted(shown.is_replay() || (preferences.live_figures && is_own_deal)));
}

fn show_panel(wanted: Res<PanelWanted>, panel: Single<&mut Node, With<Panel>>) {
    set_shown(panel.into_inner(), wanted.0);
}

fn follow_game(
    shown: ShownGame,
    own: Res<Session>,
    best: BestTimes,
    mut followed: ResMut<Followed>,
) {
    let (record, end, is_secret) = match shown.is_replay() {
        true => (shown.record(), shown.last_event().map_or(0, |last| last + 1), false),
        false => (own.record(), own.record().events.len(), !own.game().status().is_over()),
    };
    let has_same_mines =
        followed.layout.as_ref().map(Arc::as_ptr) == record.layout.as_ref().map(Arc::as_ptr);
    if followed.tally.is_none() || !has_same_mines || followed.is_secret != is_secret {
        let tally = if is_secret { Tally::new(record) } else { Tally::new(record).with_zini() };
        let best_ms = if is_secret { None } else { best.beside(record) };
        *followed =
            Followed { tally: Some(tally), layout: record.layout.clone(), is_secret, best_ms };
    } else if best.history.is_changed() && !is_secret {
        followed.best_ms = best.beside(record);
    }
    followed.tally.iter_mut().for_each(|tally| tally.count_until(record, end));
}

fn show_values(
    followed: Res<Followed>,
    (shown, scoreboard, clock): (ShownGame, Res<Scoreboard>, Res<Clock>),
    preferences: Res<Preferences>,
    words: Res<Localization>,
    layout: Res<WindowLayout>,
    mut values: Query<(&Value, &mut Phrase, &mut TextStyle)>,
    mut pacing: ResMut<Pacing>,
) {
    let Some(tally) = &followed.tally else { return };
    let has_ended = tally.game().status().is_over() || shown.is_exercise();
    let ms = if has_ended { tally.stats().ms } else { scoreboard.stopwatch.ms(clock.now()) };
    let report = Report::new(tally, ms, followed.best_ms);
    let hides_time = followed.is_secret && preferences.hide_clock;
    for (&Value(figure), mut phrase, mut style) in &mut values {
        let is_hidden = match figure {
            Figure::Time => hides_time,
            _ => followed.is_secret && !figure.is_harmless(),
        };
        let value = if is_hidden { None } else { figure.value(&report, &words) };
        phrase.set_if_neq(value.unwrap_or("–".into()).into());
        let is_large = figure == Figure::Time && is_column(&layout);
        style.set_if_neq(if is_large { TextStyle::Title } else { TextStyle::SmallBold });
    }
    if scoreboard.stopwatch.is_running() && !hides_time {
        pacing.draw_at(clock.now() + TICK);
    }
}

fn is_column(layout: &WindowLayout) -> bool {
    layout.panel.height() > layout.panel.width()
}

fn arrange_parts(
    followed: Res<Followed>,
    shown: ShownGame,
    (layout, viewport): (Res<WindowLayout>, Res<Viewport>),
    mut fill: Single<&mut Fill, With<Card>>,
    mut parts: Query<(&Part, &mut Node)>,
) {
    let is_column = is_column(&layout);
    let is_in_strip = |figure| {
        followed.is_secret
            || matches!(figure, Figure::Time | Figure::Bv | Figure::Speed | Figure::Efficiency)
    };
    // The card stays beside a small board, but clear of the button that ends a pause.
    let board_edge = viewport.board_rect().max.x.max(layout.board_area.center().x + 64.0);
    let gap =
        if is_column { (layout.panel.min.x - board_edge - 16.0).max(0.0).round() } else { 0.0 };
    **fill = if is_column { Fill::SURFACE } else { Fill::NONE };
    let hidden = || Node { display: Display::None, ..default() };
    for (&part, mut node) in &mut parts {
        let arranged = match part {
            Part::Panel => Node { margin: px(-gap).left(), flex_grow: 1.0, ..default() },
            Part::Card if is_column => Node {
                width: px(layout.panel.width() - 8.0),
                min_width: px(0),
                flex_shrink: 0.0,
                align_self: AlignSelf::Center,
                padding: space::S.all(),
                ..column(px(2))
            },
            Part::Card => {
                Node { flex_grow: 1.0, padding: space::XS.horizontal(), ..row(space::XS) }
            }
            Part::Row(Figure::Time) if is_column && shown.is_replay() => Node {
                height: space::TARGET,
                padding: space::XS.left().with_right(space::TARGET),
                ..spread()
            },
            Part::Row(figure) if followed.is_secret && !figure.is_harmless() => hidden(),
            Part::Row(Figure::Gap) if followed.best_ms.is_none() => hidden(),
            // A row that was too wide would otherwise upset the layout of the whole card.
            Part::Row(_) if is_column => {
                Node { padding: space::XS.horizontal(), overflow: Overflow::clip_x(), ..spread() }
            }
            Part::Row(figure) if is_in_strip(figure) => {
                Node { flex_grow: 1.0, flex_basis: px(0), ..centered(column(space::NONE)) }
            }
            Part::More if shown.is_replay() && is_column => {
                Node { position_type: PositionType::Absolute, right: space::XS, ..default() }
            }
            Part::More if shown.is_replay() => Node::default(),
            Part::Hesitations if shown.is_replay() && layout.panel.height() >= 500.0 => {
                Node { margin: space::XS.top(), ..column(space::NONE) }
            }
            Part::Row(_) | Part::More | Part::Hesitations => hidden(),
        };
        node.set_if_neq(Node { border_radius: node.border_radius, ..arranged });
    }
}
