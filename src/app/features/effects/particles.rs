//! Confetti for a new best time, and sparks for a loss.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::SmallRng};

use crate::{
    app::{
        board::Viewport,
        core::{AppSystems, Clock, GameState, Pacing, Preferences, WindowLayout},
        game::{BoardChanged, Scoreboard},
        persistence::GameHistory,
        widgets::{ZOrder, placed},
    },
    rules::{Loss, Status},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(throw_sparks);
    app.add_systems(Update, throw_confetti.in_set(AppSystems::UpdateUi));
    app.add_systems(Update, fly_particles.in_set(AppSystems::Draw));
}

#[derive(Component)]
pub struct Particle {
    born: Duration,
    velocity: Vec2,
    burst: &'static Burst,
}

struct Burst {
    count: usize,
    seconds: f32,
    speed: f32,
    gravity: f32,
    size: Vec2,
    colors: &'static [Color],
}

const CONFETTI: Burst = Burst {
    count: 72,
    seconds: 1.2,
    speed: 420.0,
    gravity: 360.0,
    size: vec2(11.0, 6.0),
    colors: &[
        Color::srgb_u8(0xff, 0xc4, 0x2e),
        Color::srgb_u8(0x2f, 0xbf, 0x71),
        Color::srgb_u8(0x3d, 0x85, 0xf5),
        Color::srgb_u8(0xf2, 0x5f, 0x8c),
    ],
};

const SPARKS: Burst = Burst {
    count: 28,
    seconds: 0.5,
    speed: 260.0,
    gravity: 0.0,
    size: vec2(7.0, 7.0),
    colors: &[Color::srgb_u8(0xe5, 0x48, 0x4d), Color::srgb_u8(0xff, 0x9f, 0x2e)],
};

fn throw_sparks(
    changed: On<BoardChanged>,
    viewport: Res<Viewport>,
    preferences: Res<Preferences>,
    clock: Res<Clock>,
    commands: Commands,
) {
    if let Status::Lost(Loss::OpenedMine(cell) | Loss::ChordedMine(cell)) = changed.status
        && preferences.motion()
        && changed.is_noticeable()
    {
        let origin = viewport.cell_rect(cell).center();
        launch(&SPARKS, origin, GameState::Lost, clock.now(), commands);
    }
}

/// Only when the history has heard from any other windows is it known whether a time is the best.
fn throw_confetti(
    scoreboard: Res<Scoreboard>,
    history: Res<GameHistory>,
    layout: Res<WindowLayout>,
    preferences: Res<Preferences>,
    clock: Res<Clock>,
    mut judged: Local<Option<u64>>,
    commands: Commands,
) {
    let Some(result) = scoreboard.result.and_then(|result| history.get(result.id)) else { return };
    if history.is_checked() && *judged != Some(result.id) {
        *judged = Some(result.id);
        if preferences.motion() && history.is_best(result) {
            launch(&CONFETTI, layout.board_area.center(), GameState::Won, clock.now(), commands);
        }
    }
}

fn launch(
    burst: &'static Burst,
    origin: Vec2,
    state: GameState,
    born: Duration,
    mut commands: Commands,
) {
    let mut rng = SmallRng::seed_from_u64(born.as_micros() as u64);
    for &color in burst.colors.iter().cycle().take(burst.count) {
        let direction = Vec2::from_angle(rng.random_range(0.0..TAU));
        let velocity = direction * burst.speed * rng.random_range(0.3..1.0);
        commands.spawn((
            Particle { born, velocity, burst },
            Node {
                border_radius: BorderRadius::all(px(2)),
                ..placed(Rect::from_center_size(origin, burst.size))
            },
            BackgroundColor(color),
            ZOrder::OVER_BOARD,
            DespawnOnExit(state),
        ));
    }
}

fn fly_particles(
    mut particles: Query<(Entity, &Particle, &mut UiTransform, &mut BackgroundColor)>,
    clock: Res<Clock>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    for (entity, &Particle { born, velocity, burst }, mut transform, mut color) in &mut particles {
        let age = (clock.now() - born).as_secs_f32() / burst.seconds;
        if age >= 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let thrown = velocity * burst.seconds * EaseFunction::CubicOut.sample_clamped(age) / 2.0;
        transform.translation = Val2::px(thrown.x, thrown.y + burst.gravity * age * age / 2.0);
        transform.rotation = Rot2::radians(velocity.x * age / 20.0);
        color.0.set_alpha(1.0 - age.powi(3));
        pacing.draw_again();
    }
}
