//! The winning times as points, oldest first. Each opens its game, and stands for the best of a run
//! of wins if there are many.

use accesskit::Role;
use bevy::prelude::*;

use super::{Browsing, date_of, is_stale, stored::WatchStored, written};
use crate::{
    app::{
        core::{AppSystems, Localization, Preferences},
        persistence::GameHistory,
        widgets::{
            Control, ControlPointer, Controls, Draggable, Fill, Hover, Ink, Palette, Phrase,
            PointerPhase, Responsive, SpokenName, TextStyle, column, role, set_shown, space,
            spread, text,
        },
    },
    record::history::{GameSummary, Measure},
    support::calendar,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_nearest);
    app.add_systems(
        Update,
        (fill_chart.run_if(is_stale), point_out).chain().in_set(AppSystems::UpdateUi),
    );
}

const MOST_POINTS: usize = 50;
/// Room for the times, left of the plot.
const GUTTER: f32 = 48.0;
/// On its other sides, so that a point on its edge takes a click all round.
const INSET: f32 = 12.0;
/// A click further than this from every point means none.
const REACH: f32 = 32.0;

#[derive(Component)]
struct Chart;

/// The list of games is the keyboard's way to the same replays.
#[derive(Component, Default)]
struct Plot {
    points: Vec<Point>,
    title: String,
}

struct Point {
    game: GameSummary,
    /// From 0 to 1 across the plot, and down it.
    place: Vec2,
}

/// What the times span.
#[derive(Component)]
struct Area;

/// Around the point under the mouse.
#[derive(Component)]
struct Ring;

#[derive(Component, Clone, Copy, PartialEq)]
enum Caption {
    Title,
    FirstDate,
    LastDate,
}

pub(super) fn chart() -> impl Bundle {
    let caption = |caption: Caption, style| (caption, text(Phrase::EMPTY, style, Ink::MUTED));
    let plot = Node { padding: px(INSET).all().with_left(px(GUTTER)), ..default() };
    let fit =
        Responsive(|layout, node| node.height = px(if layout.size.y < 400.0 { 128 } else { 160 }));
    let dates = children![
        caption(Caption::FirstDate, TextStyle::Small),
        caption(Caption::LastDate, TextStyle::Small)
    ];
    (
        (Chart, Node { margin: space::XS.vertical(), ..column(space::NONE) }),
        children![
            (caption(Caption::Title, TextStyle::SmallBold), TextLayout::no_wrap()),
            (
                Plot::default(),
                (plot, fit),
                Control,
                Draggable,
                role(Role::Image),
                SpokenName("stats-chart".into()),
                children![(Area, Node { flex_grow: 1.0, ..default() })]
            ),
            (Node { margin: px(GUTTER).left(), ..spread() }, dates),
        ],
    )
}

/// Up to five round times, evenly spaced, that enclose these.
fn ticks(fastest_ms: u32, slowest_ms: u32) -> Vec<u64> {
    let steps = (2..10).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    let range = |step| (u64::from(fastest_ms) / step, u64::from(slowest_ms) / step + 1, step);
    let fitting = steps.map(range).find(|(first, last, _)| last - first <= 4);
    fitting
        .into_iter()
        .flat_map(|(first, last, step)| (first..=last).map(move |tick| tick * step))
        .collect()
}

fn fill_chart(
    (browsing, history): (Res<Browsing>, Res<GameHistory>),
    words: Res<Localization>,
    chart: Single<&mut Node, With<Chart>>,
    (mut plot, area): (Single<&mut Plot>, Single<Entity, With<Area>>),
    mut captions: Query<(&Caption, &mut Phrase)>,
    mut commands: Commands,
) {
    let wins: Vec<_> = history.timed_wins(browsing.mode).collect();
    set_shown(chart.into_inner(), wins.len() > 1);
    let [first, .., last] = wins[..] else { return };
    let is_one_day = date_of(first) == date_of(last);
    let when = |game| {
        if is_one_day {
            calendar::written(GameSummary::ended_ms(game) / 1000)
        } else {
            date_of(game)
        }
    };
    for (caption, mut phrase) in &mut captions {
        match caption {
            Caption::FirstDate => *phrase = when(first).into(),
            Caption::LastDate => *phrase = when(last).into(),
            Caption::Title => {}
        }
    }

    let run = wins.len().div_ceil(MOST_POINTS);
    let games: Vec<_> = wins
        .chunks(run)
        .filter_map(|run| run.iter().copied().min_by_key(|game| game.stats.ms))
        .collect();
    let times = || games.iter().map(|game| game.stats.ms);
    let fastest = times().min().unwrap_or(0);
    let ticks = ticks(fastest, times().max().unwrap_or(0));
    let (bottom, top) = (ticks[0], ticks[ticks.len() - 1]);
    let depth = |ms: u64| (top - ms) as f32 / (top - bottom) as f32;
    let point = |(index, &game): (usize, &&GameSummary)| Point {
        game: *game,
        place: vec2(index as f32 / (games.len() - 1) as f32, depth(game.stats.ms.into())),
    };
    plot.points = games.iter().enumerate().map(point).collect();
    plot.title = words.with("stats-chart-title", [("run", run.into())]);

    commands.entity(*area).despawn_children().with_children(|parts| {
        for &ms in &ticks {
            parts.spawn(tick(ms, depth(ms)));
        }
        for Point { game, place } in &plot.points {
            let fill =
                if game.stats.ms == fastest { Fill(|palette| palette.light) } else { Fill::ACCENT };
            parts.spawn((circle(*place, 8.0), fill));
        }
        parts.spawn((Ring, Node::default()));
    });
}

fn tick(ms: u64, depth: f32) -> impl Bundle {
    let across = |left, top, width| Node {
        position_type: PositionType::Absolute,
        left,
        top,
        width,
        ..default()
    };
    let label = text((ms as f64 / 1000.0).to_string(), TextStyle::Small, Ink::MUTED);
    let in_gutter = Node {
        justify_content: JustifyContent::End,
        ..across(px(-GUTTER), px(-9), px(GUTTER - 10.0))
    };
    (
        Node { height: px(1), ..across(px(0), percent(100.0 * depth), percent(100)) },
        if depth == 1.0 { Fill::LINE } else { Fill(|palette| palette.control[2]) },
        children![(in_gutter, children![(label, TextLayout::no_wrap())])],
    )
}

fn circle(place: Vec2, side: f32) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: percent(100.0 * place.x),
        top: percent(100.0 * place.y),
        width: px(side),
        height: px(side),
        margin: px(-side / 2.0).all(),
        border_radius: BorderRadius::MAX,
        ..default()
    }
}

impl Plot {
    /// `rect` is where the plot is.
    fn nearest(&self, rect: Rect, position: Vec2) -> Option<&Point> {
        let area = Rect { min: rect.min + vec2(GUTTER, INSET), max: rect.max - INSET };
        let distance = |point: &Point| (area.min + point.place * area.size()).distance(position);
        let nearest = self.points.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|point| distance(point) < REACH)
    }
}

fn open_nearest(
    pointer: On<ControlPointer>,
    plots: Query<&Plot>,
    controls: Controls,
    mut commands: Commands,
) {
    if pointer.phase == PointerPhase::Click
        && let Ok(plot) = plots.get(pointer.entity)
        && let Some(rect) = controls.rect(pointer.entity)
        && let Some(point) = plot.nearest(rect, pointer.position)
    {
        commands.trigger(WatchStored(point.game.id));
    }
}

fn point_out(
    (hover, controls): (Res<Hover>, Controls),
    words: Res<Localization>,
    preferences: Res<Preferences>,
    plot: Single<(Entity, &Plot)>,
    ring: Single<(&mut Node, &mut BorderColor), With<Ring>>,
    mut captions: Query<(&Caption, &mut Phrase)>,
) {
    let ((entity, plot), (mut node, mut border)) = (*plot, ring.into_inner());
    let mouse = hover.mouse.filter(|_| hover.control == Some(entity));
    let point =
        controls.rect(entity).zip(mouse).and_then(|(rect, mouse)| plot.nearest(rect, mouse));
    node.set_if_neq(
        point.map_or(default(), |point| Node { border: px(2).all(), ..circle(point.place, 16.0) }),
    );
    border.set_if_neq(BorderColor::all(Palette::of(preferences.theme()).text));
    let title = match point {
        Some(Point { game, .. }) => {
            format!("{} · {}", written(Measure::Time, game, &words), date_of(game))
        }
        None => plot.title.clone(),
    };
    if let Some((_, mut phrase)) =
        captions.iter_mut().find(|&(&caption, _)| caption == Caption::Title)
    {
        phrase.set_if_neq(title.into());
    }
}
