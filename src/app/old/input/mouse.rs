//! Mouse picking: the buttons work a control or the board, and the wheel moves the view.

use bevy::{
    input::mouse::{MouseScrollUnit, MouseWheel},
    prelude::*,
    window::WindowEvent,
};

use super::{
    Focus, Input, TouchMode,
    doubles::{Doubles, Press},
};
use crate::{
    app::old::{
        core::{preferences::Preferences, state::GameState},
        game::{Request, Requests},
        ui::{Action, Controls, Screen, ScrollPage},
        view::Viewport,
    },
    record::GameEvent,
    rules::{Button, Gesture, GestureOptions, Mouse},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointer>();

    app.add_observer(track_pointer);
    app.add_observer(read_buttons);
    app.add_observer(read_wheel);
    app.add_systems(OnEnter(GameState::Restarting), forget_buttons);
}

/// How far one notch of a wheel scrolls, in logical pixels.
const NOTCH: f32 = 60.0;

#[derive(Resource, Default)]
pub(super) struct Pointer {
    pub position: Option<Vec2>,
    pub buttons: Mouse,
    /// The control that the left button went down on.
    pub holding: Option<Action>,
    pressed_at: Option<Vec2>,
}

fn track_pointer(
    input: On<Input>,
    (mut pointer, mut doubles): (ResMut<Pointer>, Doubles),
    (viewport, controls): (Res<Viewport>, Controls),
    mut requests: ResMut<Requests>,
    mut commands: Commands,
) {
    match &input.event {
        WindowEvent::CursorMoved(moved) => {
            pointer.position = Some(moved.position);
            doubles.move_mouse(moved.position);
        }
        WindowEvent::CursorLeft(_) => pointer.position = None,
        _ if input.interrupts() => *pointer = Pointer { position: pointer.position, ..default() },
        _ => return,
    }
    let point = pointer.position.and_then(|position| viewport.point_at(position));
    requests.push_back(Request::Trace(GameEvent::Pointer(point)));
    if let Some(scrub) = controls.scrub(pointer.holding, pointer.position, false) {
        commands.trigger(scrub);
    }
}

/// A button that went down on one board must not come up on the next.
fn forget_buttons(mut pointer: ResMut<Pointer>) {
    pointer.buttons = default();
}

fn read_buttons(
    input: On<Input>,
    mut pointer: ResMut<Pointer>,
    (mut focus, mut doubles): (ResMut<Focus>, Doubles),
    controls: Controls,
    (viewport, preferences, touch): (Res<Viewport>, Res<Preferences>, Res<TouchMode>),
    mut requests: ResMut<Requests>,
    mut commands: Commands,
) {
    let WindowEvent::MouseButtonInput(click) = &input.event else { return };
    let button = match click.button {
        MouseButton::Left => Button::Left,
        MouseButton::Right => Button::Right,
        MouseButton::Middle => Button::Middle,
        _ => return,
    };
    focus.yield_to_pointer();
    let control = pointer.position.and_then(|position| controls.at(position));
    let starts_click = button == Button::Left && pointer.buttons.is_idle();
    let press = Press::Mouse(pointer.position.unwrap_or(Vec2::NAN));

    let gesture = match (click.state.is_pressed(), control) {
        (true, _) if starts_click && doubles.is_second_half(&press, control) => None,
        (true, Some(action)) if starts_click && action != Action::Board => {
            pointer.holding = Some(action);
            pointer.pressed_at = pointer.position;
            None
        }
        (true, _) if pointer.holding.is_some() || !controls.has(Action::Board) => None,
        (true, _) if starts_click && input.ctrl() => Some(Gesture::Flag),
        (true, _) => {
            requests.push_back(Request::Trace(GameEvent::Press(button)));
            pointer.buttons.press(button)
        }
        (false, _) => {
            if let Some(action) = pointer.holding.take_if(|_| button == Button::Left)
                && control == Some(action)
            {
                doubles.note(press, action);
                commands.trigger(action);
                let is_click = pointer
                    .pressed_at
                    .zip(pointer.position)
                    .is_some_and(|(from, to)| from.distance(to) < 4.0);
                if let Some(scrub) = controls.scrub(control, pointer.position, is_click) {
                    commands.trigger(scrub);
                }
            }
            pointer.buttons.release(button)
        }
    };

    let on_board = pointer.position.filter(|_| control == Some(Action::Board));
    match (gesture, on_board.and_then(|position| viewport.cell_at(position))) {
        (Some(gesture), Some(cell)) => {
            let is_click = gesture == Gesture::Open;
            let gesture = if is_click && touch.tap_flags { Gesture::Flag } else { gesture };
            let chord_if_open = is_click && preferences.click_chords;
            let gesture_options =
                GestureOptions { chord_if_open, question_marks: preferences.question_marks };
            requests.push_back(Request::Gesture(gesture, cell, gesture_options));
        }
        (Some(Gesture::Open), None) => requests.push_back(Request::Trace(GameEvent::Miss)),
        _ => {}
    }
    if !click.state.is_pressed() {
        requests.push_back(Request::Trace(GameEvent::Release(button)));
    }
}

fn read_wheel(
    input: On<Input>,
    pointer: Res<Pointer>,
    screen: Res<Screen>,
    window: Single<&Window>,
    mut viewport: ResMut<Viewport>,
    mut commands: Commands,
) {
    let anchor = pointer.position.unwrap_or(window.size() / 2.0);
    match input.event {
        WindowEvent::PinchGesture(ref pinch) => viewport.zoom(1.0 + pinch.0, anchor),
        WindowEvent::MouseWheel(MouseWheel { unit, x, y, .. }) => {
            let distance = match unit {
                MouseScrollUnit::Line => vec2(x, y) * NOTCH,
                MouseScrollUnit::Pixel => vec2(x, y) / window.scale_factor(),
            };
            if *screen != Screen::Board {
                commands.trigger(ScrollPage(-distance.y));
            } else if input.ctrl() {
                // A browser sends a trackpad's pinch this way too, in far smaller steps.
                viewport.zoom((distance.y.clamp(-20.0, 20.0) / 100.0).exp(), anchor);
            } else if input.modifiers.shift_key() && x == 0.0 {
                viewport.pan(distance.yx());
            } else {
                viewport.pan(distance);
            }
        }
        _ => {}
    }
}
