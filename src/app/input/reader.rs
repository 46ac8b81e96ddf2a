//! The one reader of the window's events. It takes them in the order that they happened.
//!
//! Bevy's picking and its focus dispatch look at the pointer and the focus once a frame, so they give
//! a whole burst to the last place. Here each event has run its course before the next is read.

use std::{collections::VecDeque, ops::RangeInclusive, time::Duration};

use bevy::{prelude::*, window::WindowEvent, winit::RawWinitWindowEvent};
use bevy_ui_widgets::Activate;
use winit::{event::WindowEvent as Raw, keyboard::ModifiersState};

use super::TouchTimes;
use crate::app::core::{AppSystems, Clock, Notices, Pacing};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RawWinitWindowEvent>();
    app.init_resource::<InputQueue>();
    app.add_observer(|_: On<Activate>, mut commands: Commands| commands.trigger(CommandGiven));
    app.add_observer(follow_command);
    app.add_systems(
        PreUpdate,
        (
            // It runs while the game loads too, or those events would be lost.
            collect_events.before(AppSystems::ReadInput),
            dispatch_events.in_set(AppSystems::ReadInput),
        ),
    );
}

/// A window event, with its position in the interface's pixels, and the modifier keys that were
/// down when it happened.
#[derive(Event, Clone, Debug)]
pub(super) struct OrderedInput {
    pub event: WindowEvent,
    pub modifiers: ModifiersState,
    /// When it happened, at the earliest and at the latest. Only a stall sets the two apart.
    pub time: RangeInclusive<Duration>,
}

impl OrderedInput {
    /// Ctrl, or the Command key of a Mac.
    pub fn ctrl(&self) -> bool {
        self.modifiers.intersects(ModifiersState::CONTROL | ModifiersState::SUPER)
    }

    /// Whether presses and touches under way must now be forgotten.
    pub fn interrupts(&self) -> bool {
        matches!(&self.event, WindowEvent::WindowFocused(focus) if !focus.focused)
            || matches!(&self.event, WindowEvent::WindowOccluded(cover) if cover.occluded)
    }
}

/// A control or a key has been used for something that can change the screen.
#[derive(Event)]
pub(super) struct CommandGiven;

/// Events not yet acted on. They stay past a frame only when the screen has to catch up first.
#[derive(Resource, Default)]
pub struct InputQueue {
    inputs: VecDeque<OrderedInput>,
    waits_for_layout: bool,
}

impl InputQueue {
    pub fn is_empty(&self) -> bool {
        self.inputs.is_empty()
    }

    fn next(&mut self) -> Option<OrderedInput> {
        if self.waits_for_layout { None } else { self.inputs.pop_front() }
    }
}

fn collect_events(
    mut events: MessageReader<WindowEvent>,
    mut raw_events: MessageReader<RawWinitWindowEvent>,
    mut queue: ResMut<InputQueue>,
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
        queue.inputs.push_back(OrderedInput {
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

/// It takes the world so that all that one event sets off is applied before the next is triggered.
pub(super) fn dispatch_events(world: &mut World) {
    let zoom = world.resource::<UiScale>().0;
    world.resource_mut::<InputQueue>().waits_for_layout = false;
    while let Some(mut input) = world.resource_mut::<InputQueue>().next() {
        if let WindowEvent::CursorMoved(CursorMoved { position, .. })
        | WindowEvent::TouchInput(TouchInput { position, .. }) = &mut input.event
        {
            *position /= zoom;
        }
        world.trigger(input);
        world.flush();
    }
    if !world.resource::<InputQueue>().is_empty() {
        world.resource_mut::<Pacing>().draw_again();
    }
}

fn follow_command(
    _: On<CommandGiven>,
    mut queue: ResMut<InputQueue>,
    mut notices: ResMut<Notices>,
    mut pacing: ResMut<Pacing>,
) {
    // The next click belongs to the page or the board that comes of this one.
    queue.waits_for_layout = true;
    notices.dismiss();
    // Only after this frame's layout is it known what lies under the pointer.
    pacing.draw_again();
}
