//! The counter and the clock: as text, or in the classic theme as red segments.

use std::time::Duration;

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    app::{
        core::{
            self, AppSystems, Clock, Localization, Pacing, Preferences, Screen, Shape, WindowLayout,
        },
        game::{Exercise, Scoreboard},
        widgets::{
            Fill, Icon, Ink, Phrase, Picture, Responsive, Rounded, SpokenName, TextStyle, centered,
            icon, role, row, set_shown, space, text,
        },
    },
    settings::Theme,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (read_gauges, (show_parts, show_segments)).chain().in_set(AppSystems::UpdateUi),
    );
}

#[derive(Component, Clone, Copy, PartialEq)]
#[require(Reading)]
pub(super) enum Gauge {
    MinesLeft,
    Time,
}

/// What a gauge shows. One of the two figures is empty, and both are if it is hidden.
#[derive(Component, Default, PartialEq)]
struct Reading {
    text: String,
    segments: String,
    /// The next flag decides the game.
    warns: bool,
}

#[derive(Component, Clone, Copy)]
enum Part {
    Plate,
    Icon,
    Text,
}

#[derive(Component, Default)]
struct SegmentDisplay(String);

/// Its width is fixed, so that the face stays put as the figures change.
pub(super) fn gauge(gauge: Gauge) -> impl Bundle {
    let (glyph, justify_content) = match gauge {
        Gauge::MinesLeft => (Icon::Flag, JustifyContent::End),
        Gauge::Time => (Icon::Clock, JustifyContent::Start),
    };
    let plate = Node {
        flex_shrink: 0.0,
        padding: UiRect::axes(px(6), space::XS),
        margin: px(-6).horizontal(),
        ..row(space::XS)
    };
    let display = Node { padding: px(2).all(), ..default() };
    let parts = children![
        (Part::Icon, icon(glyph, Ink::MUTED)),
        (Part::Text, text(Phrase::EMPTY, TextStyle::Title, Ink::TEXT), TextLayout::no_wrap()),
        (SegmentDisplay::default(), display, BackgroundColor(Color::BLACK)),
    ];
    (
        (gauge, role(Role::Label), SpokenName(Phrase::EMPTY)),
        Node { justify_content, ..row(space::NONE) },
        Responsive(|layout, node| {
            node.width = px(if is_tight(layout) { 60 } else { 104 });
        }),
        children![(Part::Plate, plate, Rounded(10.0), Fill::NONE, parts)],
    )
}

/// The header has no room for the gauges' icons.
fn is_tight(layout: &WindowLayout) -> bool {
    layout.shape == Shape::Compact && layout.size.x < 640.0
}

fn read_gauges(
    (scoreboard, exercise): (Res<Scoreboard>, Option<Res<Exercise>>),
    clock: Res<Clock>,
    words: Res<Localization>,
    preferences: Res<Preferences>,
    (screen, layout): (Res<State<Screen>>, Res<WindowLayout>),
    mut gauges: Query<(&Gauge, &mut Reading, &mut SpokenName)>,
    mut pacing: ResMut<Pacing>,
) {
    let (elapsed, mines) = (scoreboard.stopwatch.elapsed(clock.now()), scoreboard.mines_left);
    let seconds = elapsed.as_secs();
    // A replay has hundredths, for as long as they fit.
    let most_exact = if is_tight(&layout) { 100 } else { 1000 };
    let is_untimed = exercise.is_some() && !scoreboard.stopwatch.has_begun();
    let hides_clock = is_untimed
        || (preferences.hide_clock && !scoreboard.status.is_over() && *screen != Screen::Replay);
    for (&gauge, mut reading, mut name) in &mut gauges {
        let (text, segments, spoken) = match gauge {
            Gauge::MinesLeft => (
                mines.to_string(),
                format!("{mines:03}"),
                words.with("say-counter", [("count", mines.into())]),
            ),
            Gauge::Time => (
                match *screen == Screen::Replay && seconds < most_exact {
                    true => core::seconds(elapsed.as_millis() as u32),
                    false => core::minutes(seconds),
                },
                format!("{seconds:03}"),
                words.with("say-time", [("seconds", seconds.into())]),
            ),
        };
        let warns = gauge == Gauge::MinesLeft && scoreboard.next_flag_decides;
        let is_absent = gauge == Gauge::Time && is_untimed;
        name.set_if_neq(SpokenName(if is_absent { Phrase::EMPTY } else { spoken.into() }));
        reading.set_if_neq(match preferences.theme() {
            _ if gauge == Gauge::Time && hides_clock => default(),
            Theme::Classic => Reading { segments, warns, ..default() },
            _ => Reading { text, warns, ..default() },
        });
    }
    // A hidden clock ticks too: these frames store the time, and notice that the machine has slept.
    if scoreboard.stopwatch.is_running() {
        pacing.draw_at(clock.now() + Duration::from_secs(seconds + 1) - elapsed);
    }
}

fn show_parts(
    layout: Res<WindowLayout>,
    readings: Query<Ref<Reading>>,
    parents: Query<&ChildOf>,
    mut parts: Query<(Entity, &Part, &mut Node, Option<&mut Phrase>)>,
    mut commands: Commands,
) {
    for (entity, part, node, phrase) in &mut parts {
        let reading = readings.iter_many(parents.iter_ancestors(entity)).next();
        let Some(reading) = reading.filter(|it| it.is_changed() || layout.is_changed()) else {
            continue;
        };
        let ink = |usual| if reading.warns { Ink::ON_BANNER } else { usual };
        let mut entity = commands.entity(entity);
        match part {
            Part::Plate => entity.insert(if reading.warns { Fill::BANNER } else { Fill::NONE }),
            Part::Icon => {
                set_shown(node, !reading.text.is_empty() && !is_tight(&layout));
                entity.insert(ink(Ink::MUTED))
            }
            Part::Text => {
                if let Some(mut phrase) = phrase {
                    phrase.set_if_neq(reading.text.clone().into());
                }
                entity.insert(ink(Ink::TEXT))
            }
        };
    }
}

fn show_segments(
    readings: Query<&Reading>,
    parents: Query<&ChildOf>,
    mut displays: Query<(Entity, &mut SegmentDisplay, &mut Node)>,
    mut commands: Commands,
) {
    for (entity, mut display, node) in &mut displays {
        let Some(reading) = readings.iter_many(parents.iter_ancestors(entity)).next() else {
            continue;
        };
        set_shown(node, !reading.segments.is_empty());
        if display.0 != reading.segments {
            display.0.clone_from(&reading.segments);
            commands.entity(entity).despawn_children().with_children(|display| {
                for digit in reading.segments.chars() {
                    let narrowed = centered(Node { width: px(14), ..default() });
                    display.spawn((narrowed, children![Picture::Segments(digit)]));
                }
            });
        }
    }
}
