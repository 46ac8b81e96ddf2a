//! An empty Bevy window with the game's features, to compare memory with.

use bevy::{prelude::*, winit::WinitSettings};

fn main() {
    let window = Window { resolution: (880, 640).into(), ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .insert_resource(WinitSettings::desktop_app())
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn((Camera2d, Msaa::Off)))
        .run();
}
