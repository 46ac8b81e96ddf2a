//! The window comes back at the size that it last had.

use std::time::Duration;

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowResized, winit::WINIT_WINDOWS};

use crate::{
    app::core::{AppSystems, ChangeSetting, Clock, Pacing, Preferences},
    settings::{Choice, WindowSize},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unsaved>();
    app.add_systems(Startup, shrink_to_monitor);
    app.add_systems(Update, note_size);
    app.add_systems(Last, store_size.in_set(AppSystems::QueueSaves));
}

const LEAST_SIDE: u16 = 320;
/// Even at twice the density, a surface of this size is within what every GPU allows.
const MOST_SIDE: u16 = 4096;
/// Dragging an edge gives a size in each frame, and only the last is worth a write.
const SETTLING_TIME: Duration = Duration::from_millis(500);

/// The size, and when to store it.
#[derive(Resource, Default)]
struct Unsaved(Option<(WindowSize, Duration)>);

pub(super) fn restored(size: WindowSize) -> Window {
    let side = |side: u16| u32::from(side.clamp(LEAST_SIDE, MOST_SIDE));
    let least = LEAST_SIDE.into();
    let mut window = Window {
        resolution: (side(size.width), side(size.height)).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: least,
            min_height: least,
            ..default()
        },
        ..default()
    };
    if size.maximized {
        window.set_maximized(true);
    }
    window
}

/// The size may have been left on a larger monitor than this one.
fn shrink_to_monitor(window: Single<(Entity, &mut Window)>, _main_thread: NonSendMarker) {
    let (entity, mut window) = window.into_inner();
    let monitor = WINIT_WINDOWS.with_borrow(|all| all.get_window(entity)?.current_monitor());
    let Some(monitor) = monitor else { return };
    let room = monitor.size().to_logical::<f32>(monitor.scale_factor());
    let room = vec2(room.width, room.height);
    if window.size().cmpgt(room).any() {
        // The rest is for the title bar and the desktop's panels.
        let size = window.size().min(room * 0.9).max(Vec2::splat(LEAST_SIDE.into()));
        window.resolution.set(size.x, size.y);
    }
}

fn note_size(
    mut resizes: MessageReader<WindowResized>,
    preferences: Res<Preferences>,
    clock: Res<Clock>,
    mut unsaved: ResMut<Unsaved>,
    mut pacing: ResMut<Pacing>,
    _main_thread: NonSendMarker,
) {
    // Windows gives a minimised window a size of nothing.
    for resize in resizes.read().filter(|resize| resize.width > 0.0 && resize.height > 0.0) {
        let maximized = WINIT_WINDOWS.with_borrow(|all| {
            all.get_window(resize.window).is_some_and(|window| window.is_maximized())
        });
        let [width, height] = [resize.width, resize.height].map(|side| side.round() as u16);
        let size = match maximized {
            true => WindowSize { maximized, ..preferences.window },
            false => WindowSize { maximized, width, height },
        };
        unsaved.0 = (size != preferences.window).then(|| (size, clock.now() + SETTLING_TIME));
    }
    if let Some((_, due)) = unsaved.0 {
        pacing.draw_at(due);
    }
}

fn store_size(
    exits: MessageReader<AppExit>,
    clock: Res<Clock>,
    mut unsaved: ResMut<Unsaved>,
    mut commands: Commands,
) {
    if let Some((size, _)) = unsaved.0.take_if(|(_, due)| *due <= clock.now() || !exits.is_empty())
    {
        commands.trigger(ChangeSetting(Choice::Window(size)));
    }
}
