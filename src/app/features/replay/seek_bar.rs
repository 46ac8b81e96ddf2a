//! The seek bar, with the review's marks and the longest waits along it.

use accesskit::{Action, ActionData, Role};
use bevy::{
    a11y::{AccessibilityNode, ActionRequest},
    platform::collections::HashSet,
    prelude::*,
};

use super::{
    Playback, ReviewMarks,
    marks::SelectMark,
    playback::{PlaybackCommand, end_of},
};
use crate::{
    app::{
        core::{AppSystems, Localization, seconds},
        game::Replay,
        widgets::{
            ControlPointer, Controls, Draggable, Emphasis, Fill, PointerPhase, Repeatable, Rounded,
            SpokenName, control,
        },
    },
    record::{Hesitation, Record},
    solver::explanation::MoveVerdict,
};

pub(super) fn plugin(app: &mut App) {
    let is_open = resource_exists::<Playback>;
    app.add_observer(scrub.run_if(is_open));
    app.add_systems(PreUpdate, obey_screen_reader.in_set(AppSystems::ReadInput));
    app.add_systems(
        Update,
        (move_playhead, place_marks.run_if(resource_changed::<ReviewMarks>))
            .run_if(is_open)
            .in_set(AppSystems::UpdateUi),
    );
}

/// The track stops this short of its control's ends, so that the playhead stays inside.
const INSET: f32 = 12.0;
/// A click this near a mark, in logical pixels, means the mark.
const SNAP: f32 = 6.0;
/// The track has this many places for a mark. Marks of one kind in one place share a symbol.
const PLACES: f32 = 250.0;

#[derive(Component)]
struct SeekBar;

#[derive(Component)]
struct MarkRail;

#[derive(Component)]
struct Playhead;

pub(super) fn seek_bar() -> impl Bundle {
    let node = Node {
        align_items: AlignItems::Center,
        padding: px(INSET - 1.0).horizontal(),
        flex_grow: 1.0,
        ..default()
    };
    let track = Node { width: percent(100), height: px(4), ..default() };
    let rail = (MarkRail, Node { width: percent(100), ..default() });
    let playhead = (Playhead, on_track(0.0, 14.0, -5.0, 7.0), Fill::ACCENT);
    (
        control(Role::Slider, Emphasis::Quiet, node),
        (SeekBar, Draggable, Repeatable, SpokenName("replay-seek".into())),
        children![(track, Rounded(2.0), Fill::LINE, children![rail, playhead])],
    )
}

fn on_track(fraction: f32, side: f32, top: f32, radius: f32) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: percent(100.0 * fraction),
        top: px(top),
        width: px(side),
        height: px(side),
        margin: px(-side / 2.0).left(),
        border_radius: BorderRadius::all(px(radius)),
        ..default()
    }
}

/// How far along the replay a time lies, from 0 to 1.
fn fraction_of(record: &Record, ms: f64) -> f32 {
    (ms / f64::from(record.duration_ms().max(1))).min(1.0) as f32
}

/// A click or a tap can select a mark. A drag passes over them.
fn scrub(
    pointer: On<ControlPointer>,
    bar: Single<Entity, With<SeekBar>>,
    controls: Controls,
    replay: Res<Replay>,
    marks: Res<ReviewMarks>,
    mut commands: Commands,
) {
    let Some(rect) = controls.rect(*bar).filter(|_| pointer.entity == *bar) else { return };
    let (record, length) = (replay.record(), (rect.width() - 2.0 * INSET).max(1.0));
    let fraction = ((pointer.position.x - rect.min.x - INSET) / length).clamp(0.0, 1.0);
    let distance = |&event: &usize| {
        (fraction_of(record, record.events[event].ms.into()) - fraction).abs() * length
    };
    let events = marks.list.iter().map(|mark| mark.event);
    let nearest = events.min_by(|a, b| distance(a).total_cmp(&distance(b)));
    match nearest.filter(|event| pointer.phase == PointerPhase::Click && distance(event) < SNAP) {
        Some(event) => commands.trigger(SelectMark(event)),
        None => {
            let ms = f64::from(fraction) * f64::from(record.duration_ms());
            commands.trigger(PlaybackCommand::ToTime(ms.round() as u32));
        }
    }
}

fn obey_screen_reader(
    mut requests: MessageReader<ActionRequest>,
    bar: Single<Entity, With<SeekBar>>,
    mut commands: Commands,
) {
    for request in requests.read().filter(|request| request.target_node.0 == bar.to_bits()) {
        match (request.action, &request.data) {
            (Action::Increment, _) => commands.trigger(PlaybackCommand::StepForward),
            (Action::Decrement, _) => commands.trigger(PlaybackCommand::StepBack),
            (Action::SetValue, &Some(ActionData::NumericValue(seconds))) => {
                commands.trigger(PlaybackCommand::ToTime((seconds * 1000.0) as u32));
            }
            _ => {}
        }
    }
}

fn move_playhead(
    replay: Res<Replay>,
    playback: Res<Playback>,
    words: Res<Localization>,
    head: Single<&mut Node, With<Playhead>>,
    mut spoken: Single<&mut AccessibilityNode, With<SeekBar>>,
) {
    let record = replay.record();
    let is_at_end = replay.next() == end_of(record);
    let fraction = if is_at_end { 1.0 } else { fraction_of(record, playback.ms) };
    head.into_inner().map_unchanged(|node| &mut node.left).set_if_neq(percent(100.0 * fraction));

    let (now, total) = (playback.ms as u32, record.duration_ms());
    spoken.set_min_numeric_value(0.0);
    spoken.set_max_numeric_value(f64::from(total) / 1000.0);
    spoken.set_numeric_value(f64::from(now) / 1000.0);
    let times = [("seconds", seconds(now).into()), ("total", seconds(total).into())];
    spoken.set_value(words.with("replay-time", times));
    for action in [Action::Increment, Action::Decrement, Action::SetValue] {
        spoken.add_action(action);
    }
}

fn place_marks(
    replay: Res<Replay>,
    marks: Res<ReviewMarks>,
    rail: Single<Entity, With<MarkRail>>,
    mut commands: Commands,
) {
    let (record, mut rail) = (replay.record(), commands.entity(*rail));
    rail.despawn_children();
    for &Hesitation { from_ms, ms, .. } in &marks.hesitations {
        let [left, width] = [from_ms, ms].map(|ms| percent(100.0 * fraction_of(record, ms.into())));
        let span = Node {
            left,
            width,
            min_width: px(4),
            margin: default(),
            ..on_track(0.0, 10.0, -3.0, 2.0)
        };
        rail.with_child((span, Fill(|palette| palette.light.with_alpha(0.6))));
    }
    let mut taken = HashSet::new();
    for mark in &marks.list {
        let fraction = fraction_of(record, record.events[mark.event].ms.into());
        if !taken.insert((mark.verdict as u8, (fraction * PLACES) as u32)) {
            continue;
        }
        // They differ in shape and in place too, not in colour alone.
        let (top, radius, turn, fill) = match mark.verdict {
            MoveVerdict::NeedlessGuess => (-15.0, 0.0, 45.0, Fill(|palette| palette.bad)),
            MoveVerdict::ForcedGuess => (-15.0, 4.0, 0.0, Fill(|palette| palette.muted)),
            MoveVerdict::WrongFlag => (11.0, 0.0, 0.0, Fill(|palette| palette.bad)),
        };
        let turned = UiTransform::from_rotation(Rot2::degrees(turn));
        rail.with_child((on_track(fraction, 8.0, top, radius), turned, fill));
    }
}
