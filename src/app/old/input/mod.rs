//! One reader takes the window's events in the order that they happened.
//!
//! Bevy's picking looks at the pointer once a frame, so in a burst it gives every click to the last
//! place. Here each event acts where the pointer was at that event.

mod absence;
mod aim;
mod board_keys;
mod doubles;
mod fingers;
mod focus;
mod keys;
mod mouse;
mod touch;

use std::{collections::VecDeque, ops::RangeInclusive, time::Duration};

pub use absence::HiddenAt;
pub use aim::{Aim, Hover};
use bevy::{prelude::*, window::WindowEvent, winit::RawWinitWindowEvent};
pub use board_keys::Cursor;
pub use fingers::Fingers;
pub use focus::{Focus, keep_focus_on_screen};
pub use touch::{TouchMode, TouchTimes};
use winit::{event::WindowEvent as Raw, keyboard::ModifiersState};

use super::{
    Flow,
    core::{clock::Clock, pacing::Pacing},
    ui::{Action, UiRoot},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        absence::plugin,
        mouse::plugin,
        touch::plugin,
        aim::plugin,
        keys::plugin,
        board_keys::plugin,
        focus::plugin,
        doubles::plugin,
    ));
    app.add_message::<RawWinitWindowEvent>();
    app.init_resource::<Backlog>();
    app.add_observer(wait_for_layout);
    app.add_systems(
        PreUpdate,
        (collect_events, dispatch_events.run_if(any_with_component::<UiRoot>))
            .chain()
            .in_set(Flow::Input),
    );
}

/// A window event, with the modifier keys that were down when it happened.
#[derive(Event, Clone, Debug)]
struct Input {
    event: WindowEvent,
    modifiers: ModifiersState,
    /// When it happened, at the earliest and at the latest. Only a stall sets the two apart.
    time: RangeInclusive<Duration>,
}

impl Input {
    /// Ctrl, or the Command key of a Mac.
    fn ctrl(&self) -> bool {
        self.modifiers.intersects(ModifiersState::CONTROL | ModifiersState::SUPER)
    }

    /// Whether presses and touches under way must now be forgotten.
    fn interrupts(&self) -> bool {
        matches!(&self.event, WindowEvent::WindowFocused(focus) if !focus.focused)
            || matches!(&self.event, WindowEvent::WindowOccluded(cover) if cover.occluded)
    }
}

/// Events not yet acted on. They stay past a frame only when the screen has to catch up first.
#[derive(Resource, Default)]
pub struct Backlog {
    inputs: VecDeque<Input>,
    waiting: bool,
}

impl Backlog {
    pub fn is_empty(&self) -> bool {
        self.inputs.is_empty()
    }

    fn next(&mut self) -> Option<Input> {
        if self.waiting { None } else { self.inputs.pop_front() }
    }
}

fn collect_events(
    mut events: MessageReader<WindowEvent>,
    mut raw_events: MessageReader<RawWinitWindowEvent>,
    mut backlog: ResMut<Backlog>,
    mut touch_times: ResMut<TouchTimes>,
    clock: Res<Clock>,
    mut held: Local<ModifiersState>,
) {
    let mut at_each_use = modifiers_at_each_use(raw_events.read(), &mut held).into_iter();
    for event in events.read() {
        let reported = match event {
            WindowEvent::MouseButtonInput(_) | WindowEvent::MouseWheel(_) => at_each_use.next(),
            WindowEvent::KeyboardInput(key) if key.state.is_pressed() => at_each_use.next(),
            _ => None,
        };
        backlog.inputs.push_back(Input {
            event: event.clone(),
            modifiers: reported.unwrap_or(*held),
            time: match touch_times.take(event) {
                Some(time) => time..=time,
                None => clock.heard_until()..=clock.now(),
            },
        });
    }
    touch_times.0.clear();
}

/// The modifiers at each click, turn of the wheel and key press, as the system reports them.
///
/// Following the keys would not do: Ctrl may have gone down in another window, and with Shift held
/// Alt comes up under another name.
fn modifiers_at_each_use<'a>(
    events: impl Iterator<Item = &'a RawWinitWindowEvent>,
    held: &mut ModifiersState,
) -> Vec<ModifiersState> {
    let mut uses = Vec::new();
    let mut events = events.map(|raw| &raw.event).peekable();
    while let Some(event) = events.next() {
        match event {
            Raw::ModifiersChanged(modifiers) => *held = modifiers.state(),
            Raw::MouseInput { .. } | Raw::MouseWheel { .. } => uses.push(*held),
            Raw::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => {
                uses.push(match events.peek() {
                    // On the web, winit reports a key's modifiers just after the key.
                    Some(Raw::ModifiersChanged(late)) if cfg!(target_arch = "wasm32") => {
                        late.state()
                    }
                    _ => *held,
                });
            }
            _ => {}
        }
    }
    uses
}

fn dispatch_events(world: &mut World) {
    world.resource_mut::<Backlog>().waiting = false;
    while let Some(input) = world.resource_mut::<Backlog>().next() {
        world.trigger(input);
        world.flush();
    }
    if !world.resource::<Backlog>().is_empty() {
        world.resource_mut::<Pacing>().draw_again();
    }
}

/// An action may replace the page or the board, and the next click belongs to what comes after it.
fn wait_for_layout(_: On<Action>, mut backlog: ResMut<Backlog>) {
    backlog.waiting = true;
}
