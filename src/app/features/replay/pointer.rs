//! Shows the recorded pointer, and keeps it in view.

use bevy::prelude::*;

use super::Playback;
use crate::{
    app::{
        board::{Aim, Viewport},
        core::{AppSystems, GameState, Preferences, Screen},
        widgets::{Fill, Palette, ZOrder, placed},
    },
    record::Point,
    rules::Cell,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Replay), spawn_dot);
    app.add_systems(
        Update,
        (follow_pointer.in_set(AppSystems::RunSolver), place_dot.in_set(AppSystems::UpdateUi))
            .run_if(resource_exists::<Playback>),
    );
}

#[derive(Component)]
#[require(Node, Fill(|palette| palette.text), GlobalZIndex = ZOrder::OVER_BOARD)]
struct Dot;

fn spawn_dot(mut commands: Commands) {
    commands.spawn((Dot, DespawnOnExit(Screen::Replay)));
}

fn follow_pointer(
    playback: Res<Playback>,
    state: Res<State<GameState>>,
    mut aim: ResMut<Aim>,
    mut viewport: ResMut<Viewport>,
    mut followed: Local<Option<Cell>>,
) {
    let cell = playback.pointer.map(Point::cell);
    // Stopped under a held button, a covered cell would look like an open one.
    let aimed = cell.filter(|_| *state == GameState::Playing && playback.is_playing());
    aim.set_if_neq(Aim { cell: aimed, pending: aimed.and(playback.mouse.pending()) });
    // While it rests, the player can look elsewhere.
    if let Some(cell) = cell.filter(|_| cell != *followed) {
        viewport.bring_into_view(cell);
    }
    *followed = cell;
}

fn place_dot(
    playback: Res<Playback>,
    viewport: Res<Viewport>,
    preferences: Res<Preferences>,
    dot: Single<(&mut Node, &mut BorderColor), With<Dot>>,
) {
    let (mut node, mut border) = dot.into_inner();
    border.set_if_neq(BorderColor::all(Palette::of(preferences.theme()).window));
    node.set_if_neq(match playback.pointer {
        Some(point) => Node {
            border: px(3).all(),
            border_radius: BorderRadius::MAX,
            ..placed(Rect::from_center_size(viewport.position_of(point), Vec2::splat(16.0)))
        },
        None => Node { display: Display::None, ..default() },
    });
}
