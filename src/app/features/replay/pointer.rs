//! Shows the recorded pointer with its trail, and keeps it in view.

use bevy::prelude::*;

use super::Playback;
use crate::{
    app::{
        board::{Aim, Viewport},
        coach::ActiveExplanation,
        core::{AppSystems, GameState, Preferences, Screen},
        game::Replay,
        widgets::{Icon, Palette, Picture, ZOrder, placed, set_shown},
    },
    record::{GameEvent, Point},
    rules::{Cell, Gesture},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Replay), spawn_pointer);
    app.add_systems(
        Update,
        (
            follow_pointer.in_set(AppSystems::RunSolver),
            (yield_to_hint, place_arrow, place_target, place_trail).in_set(AppSystems::UpdateUi),
        )
            .run_if(resource_exists::<Playback>),
    );
}

const ARROW_SIDE: u16 = 24;
/// The trail covers this much of the game's time, in this many lines at most.
const TRAIL_MS: f64 = 750.0;
const TRAIL_LINES: usize = 30;
/// No mouse reports more within the trail's time.
const MOST_TRAIL_EVENTS: usize = 2000;

#[derive(Component)]
struct Pointer;

#[derive(Component)]
pub struct Arrow;

/// Frames what a held button is about to open. Drawn as pressed, those cells would look open already.
#[derive(Component)]
#[require(Node)]
struct Target;

/// Counted from the pointer back.
#[derive(Component)]
#[require(Node)]
pub struct TrailLine(usize);

fn spawn_pointer(mut commands: Commands) {
    let arrow = (
        (Arrow, Picture::Badge(Icon::Pointer, ARROW_SIDE)),
        Node { position_type: PositionType::Absolute, ..default() },
    );
    commands.spawn((
        (Pointer, Node::default(), ZOrder::OVER_BOARD, DespawnOnExit(Screen::Replay)),
        Children::spawn((Spawn(Target), SpawnIter((0..TRAIL_LINES).map(TrailLine)), Spawn(arrow))),
    ));
}

fn follow_pointer(
    playback: Res<Playback>,
    mut aim: ResMut<Aim>,
    mut viewport: ResMut<Viewport>,
    mut followed: Local<Option<Cell>>,
) {
    aim.set_if_neq(Aim::default());
    // While it rests, the player can look elsewhere.
    let cell = playback.pointer.map(Point::cell);
    if let Some(cell) = cell.filter(|_| cell != *followed) {
        viewport.bring_into_view(cell);
    }
    *followed = cell;
}

/// It would cover the very number that a hint is about.
fn yield_to_hint(active: Res<ActiveExplanation>, pointer: Single<&mut Node, With<Pointer>>) {
    set_shown(pointer.into_inner(), !active.is_active());
}

fn place_arrow(
    playback: Res<Playback>,
    viewport: Res<Viewport>,
    arrow: Single<&mut Node, With<Arrow>>,
) {
    let mut node = arrow.into_inner();
    if let Some(point) = playback.pointer {
        let corner = viewport.position_of(point) - f32::from(ARROW_SIDE) / 12.0;
        node.set_if_neq(Node { left: px(corner.x), top: px(corner.y), ..node.clone() });
    }
    set_shown(node, playback.pointer.is_some());
}

fn place_target(
    playback: Res<Playback>,
    viewport: Res<Viewport>,
    state: Res<State<GameState>>,
    preferences: Res<Preferences>,
    target: Single<(&mut Node, &mut BorderColor), With<Target>>,
) {
    let (palette, (mut node, mut border)) = (Palette::of(preferences.theme()), target.into_inner());
    let held =
        playback.pointer.zip(playback.mouse.pending()).filter(|_| *state == GameState::Playing);
    let Some((point, gesture)) = held else { return set_shown(node, false) };
    let cell = viewport.cell_rect(point.cell());
    let reach = if gesture == Gesture::Chord { cell.width() } else { 0.0 };
    let frame = cell.inflate(reach).intersect(viewport.board_rect()).inflate(1.0);
    node.set_if_neq(Node {
        border: px(2).all(),
        border_radius: palette.rounded(5.0),
        ..placed(frame)
    });
    border.set_if_neq(BorderColor::all(palette.text));
}

/// Where the pointer has lately been, from there back, and how far each place has faded, from 0 to 1.
fn trail(replay: &Replay, playback: &Playback) -> Vec<(Point, f32)> {
    let record = replay.record();
    let past = record.events.get(record.given..replay.next()).unwrap_or_default();
    let mut places = Vec::from_iter(playback.pointer.map(|point| (point, 0.0)));
    for timed in past.iter().rev().take(MOST_TRAIL_EVENTS) {
        let (faded, last) =
            (((playback.ms - f64::from(timed.ms)) / TRAIL_MS) as f32, places.last());
        let Some(&(last_point, last_faded)) = last.filter(|&&(_, faded)| faded < 1.0) else {
            break;
        };
        let point = match timed.event {
            GameEvent::Pointer(None) => break,
            GameEvent::Pointer(Some(point)) => point,
            // A key or a finger has no pointer of its own.
            GameEvent::Move(action) if action.cell() != last_point.cell() => {
                Point::middle_of(action.cell())
            }
            _ => continue,
        };
        if faded >= last_faded + 1.0 / TRAIL_LINES as f32 {
            places.push((point, faded.min(1.0)));
        }
    }
    places
}

fn place_trail(
    replay: Res<Replay>,
    playback: Res<Playback>,
    viewport: Res<Viewport>,
    preferences: Res<Preferences>,
    mut lines: Query<(&TrailLine, &mut Node, &mut UiTransform, &mut BackgroundColor)>,
) {
    let (places, color) = (trail(&replay, &playback), Palette::of(preferences.theme()).light);
    for (&TrailLine(index), mut node, mut transform, mut background) in &mut lines {
        let Some(&[(newer, _), (older, faded)]) = places.get(index..index + 2) else {
            set_shown(node, false);
            continue;
        };
        let (from, to) = (viewport.position_of(older), viewport.position_of(newer));
        let size = vec2(from.distance(to), 3.0);
        node.set_if_neq(placed(Rect::from_center_size(from.midpoint(to), size)));
        transform.set_if_neq(UiTransform::from_rotation(Rot2::radians((to - from).to_angle())));
        background.set_if_neq(BackgroundColor(color.with_alpha(1.0 - faded)));
    }
}
