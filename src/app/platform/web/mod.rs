//! The game in a web page. `web/site/host.js` is the other half.

mod back;
mod host;
mod mirror;
mod persist;
mod speaker;
mod tab;
mod transfer;

use std::time::Duration;

use bevy::{
    input::touch::TouchPhase,
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
    window::{WindowEvent, WindowOccluded},
};
use wasm_bindgen::prelude::*;

use crate::{
    app::{
        core::{Clock, Device, GameState, Pacing, Preferences, TaskResults, assets::LoadFailure},
        input::{HiddenAt, TouchTimes},
    },
    storage::Store,
    support::i18n::Language,
};

pub fn run() {
    let launch = match tab::launch() {
        Ok(launch) => launch,
        Err(error) => {
            return host::fail("address", error.to_string().lines().next().unwrap_or_default());
        }
    };
    wasm_bindgen_futures::spawn_local(async move {
        let device = Device {
            language: Language::of_system(),
            dark: host::matches("(prefers-color-scheme: dark)"),
            reduced_motion: host::prefers_less_motion(),
            touch: host::matches("(pointer: coarse)"),
        };
        let window = Window {
            canvas: Some("#game".into()),
            fit_canvas_to_parent: true,
            // That would block Tab and F5 too. The page blocks only what has to be.
            prevent_default_event_handling: false,
            ..default()
        };
        let stored = Store.load().await;
        let mut app = super::engine_app(window);
        crate::app::add_game(&mut app, Store, stored, &launch, device);
        app.add_plugins((
            plugin,
            back::plugin,
            mirror::plugin,
            persist::plugin,
            speaker::plugin,
            tab::plugin,
            transfer::plugin,
        ))
        .run();
    });
}

fn plugin(app: &mut App) {
    let results = app.world().resource::<TaskResults>().clone();
    host::connect(Closure::<dyn Fn()>::new(move || results.wake()).into_js_value());

    app.insert_resource(RenderErrorHandler(|error, _, _| {
        host::fail("graphics", &error.description);
        RenderErrorPolicy::StopRendering
    }));
    app.add_systems(OnEnter(GameState::Failed), |failure: Res<LoadFailure>| {
        host::fail("crash", &failure.0)
    });
    app.add_systems(First, (date_hiding, date_touches, follow_motion));
    app.add_systems(Last, set_alarm);
}

/// A hidden tab gets no frames, so the game hears that it was hidden only on its return. Of a page
/// that was left and came back, winit says nothing at all.
fn date_hiding(
    clock: Res<Clock>,
    window: Single<Entity, With<Window>>,
    mut hidden_at: ResMut<HiddenAt>,
    mut events: MessageWriter<WindowEvent>,
) {
    if let Some(ago) = host::take_hidden_ms_ago() {
        hidden_at.0 = Some(time_of(ago, &clock));
        events.write(WindowOccluded { window: *window, occluded: true }.into());
    }
}

fn date_touches(clock: Res<Clock>, mut times: ResMut<TouchTimes>) {
    while let Some(touch) = host::take_touch() {
        let phase = if touch.is_down() { TouchPhase::Started } else { TouchPhase::Ended };
        // winit widens a finger's id in the same way.
        times.0.push((touch.id() as u64, phase, time_of(touch.ms_ago(), &clock)));
    }
}

fn follow_motion(preferences: ResMut<Preferences>) {
    let mut reduced = preferences.map_unchanged(|it| &mut it.device.reduced_motion);
    reduced.set_if_neq(host::prefers_less_motion());
}

fn time_of(ms_ago: f64, clock: &Clock) -> Duration {
    clock.ago(Duration::try_from_secs_f64(ms_ago / 1000.0).unwrap_or_default())
}

fn set_alarm(pacing: Res<Pacing>, clock: Res<Clock>) {
    host::wake_in(pacing.next_frame().map(|time| clock.until(time).as_secs_f64() * 1000.0));
}
