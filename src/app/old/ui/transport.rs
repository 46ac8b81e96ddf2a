//! The controls of a replay.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    Action,
    controls::Emphasis,
    layout::Shape,
    pictures::Icon,
    style::{Type, space},
    widgets::{Kit, centered, described, growing, row},
};
use crate::{
    app::old::{
        Flow,
        game::{Playback, Transport},
    },
    solver::explanation::MoveVerdict,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, move_playhead.run_if(resource_exists::<Playback>).in_set(Flow::Draw));
}

/// The track stops this short of its control's ends, so that the playhead stays inside.
const INSET: f32 = 12.0;
/// More marks than this could not be told apart.
const MOST_MARKS: usize = 200;

/// The pointer or a finger is on the seek bar.
#[derive(Event)]
pub struct Scrub {
    /// From 0 to 1.
    pub fraction: f32,
    /// How near a mark has to be, to be meant.
    pub snap: f32,
}

impl Scrub {
    /// A click or a tap can select a mark; a drag passes over them.
    pub fn at(point: Vec2, bar: Rect, is_click: bool) -> Self {
        let length = (bar.width() - 2.0 * INSET).max(1.0);
        let fraction = ((point.x - bar.min.x - INSET) / length).clamp(0.0, 1.0);
        Self { fraction, snap: if is_click { 6.0 / length } else { 0.0 } }
    }
}

#[derive(Component)]
struct Playhead;

pub fn spawn(bar: &mut ChildSpawnerCommands, kit: &Kit) {
    let Some(playback) = &kit.playback else { return };
    let is_wide = kit.layout.shape == Shape::Wide;
    let flow = Node {
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::Center,
        row_gap: space::XS,
        ..row(space::XS)
    };
    let button = |transport, glyph, key| kit.icon_button(Action::Transport(transport), glyph, key);
    let (glyph, key) =
        if playback.is_playing() { (Icon::Pause, "pause") } else { (Icon::Play, "replay-play") };
    let speed = format!("{}×", playback.speed());
    bar.spawn(centered(growing(flow))).with_children(|controls| {
        if !is_wide {
            spawn_seek_bar(controls, kit, playback, Node { width: percent(100), ..default() });
        }
        controls.spawn(button(Transport::StepBack, Icon::StepBack, "replay-back"));
        controls.spawn(kit.symbol(
            Action::Transport(Transport::PlayOrPause),
            Emphasis::Accent,
            glyph,
            &kit.words.get(key),
        ));
        controls.spawn(button(Transport::StepForward, Icon::StepForward, "replay-forward"));
        if is_wide {
            spawn_seek_bar(controls, kit, playback, growing(default()));
        }
        controls.spawn((
            kit.control(Action::Transport(Transport::Faster), Emphasis::Quiet, centered(default())),
            described(Role::Button, kit.words.with("replay-speed", [("speed", (&speed).into())])),
            children![kit.text(&speed, Type::SmallBold, kit.palette().text)],
        ));
        controls.spawn(kit.icon_button(Action::NextRemark, Icon::Remark, "replay-remark"));
        let (practice, label) =
            (Action::Transport(Transport::PlayFromHere), kit.words.get("replay-practice"));
        match kit.layout.shape {
            Shape::Narrow => {
                controls.spawn(kit.symbol(practice, Emphasis::Quiet, Icon::Open, &label))
            }
            _ => controls.spawn(kit.labelled(practice, Emphasis::Raised, &label, Type::SmallBold)),
        };
        controls.spawn(button(Transport::Close, Icon::Close, "replay-close"));
    });
}

fn spawn_seek_bar(controls: &mut ChildSpawnerCommands, kit: &Kit, playback: &Playback, node: Node) {
    let palette = kit.palette();
    let node =
        Node { align_items: AlignItems::Center, padding: px(INSET - 1.0).horizontal(), ..node };
    let track = Node {
        width: percent(100),
        height: px(4),
        border_radius: palette.rounded(2.0),
        ..default()
    };
    let on_track = |fraction: f32, side: f32, top: f32, radius: f32| Node {
        position_type: PositionType::Absolute,
        left: percent(100.0 * fraction),
        top: px(top),
        width: px(side),
        height: px(side),
        margin: px(-side / 2.0).left(),
        border_radius: BorderRadius::all(px(radius)),
        ..default()
    };
    let mut bar = controls.spawn((
        kit.control(Action::SeekBar, Emphasis::Quiet, node),
        described(Role::Button, kit.words.get("replay-seek")),
    ));
    bar.with_children(|bar| {
        bar.spawn((track, BackgroundColor(palette.line))).with_children(|track| {
            for mark in kit.review_marks.list.iter().take(MOST_MARKS) {
                // They differ in shape and in place too, not in colour alone.
                let (top, radius, turn, color) = match mark.verdict {
                    MoveVerdict::NeedlessGuess => (-15.0, 0.0, 45.0, palette.bad),
                    MoveVerdict::ForcedGuess => (-15.0, 4.0, 0.0, palette.muted),
                    MoveVerdict::WrongFlag => (11.0, 0.0, 0.0, palette.bad),
                };
                let at = playback.fraction_of(playback.record.events[mark.event].ms.into());
                track.spawn((
                    on_track(at, 8.0, top, radius),
                    UiTransform::from_rotation(Rot2::degrees(turn)),
                    BackgroundColor(color),
                ));
            }
            track.spawn((
                Playhead,
                on_track(0.0, 14.0, -5.0, 7.0),
                BackgroundColor(palette.accent[0]),
            ));
        });
    });
}

fn move_playhead(playback: Res<Playback>, head: Single<&mut Node, With<Playhead>>) {
    head.into_inner()
        .map_unchanged(|node| &mut node.left)
        .set_if_neq(percent(100.0 * playback.fraction()));
}
