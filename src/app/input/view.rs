//! Moves the view by the wheel, a trackpad's pinch and keys.

use bevy::{
    input::mouse::{MouseScrollUnit, MouseWheel},
    prelude::*,
    window::WindowEvent,
};

use super::{
    AddBinding, Binding, Cursor, Focus, Scope, Shortcut, bindings::arrows, picking::MousePointer,
    reader::OrderedInput,
};
use crate::app::{
    board::Viewport,
    core::{Screen, WindowLayout},
    widgets::ScrollPage,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(read_wheel);
    app.add_observer(move_view);
    app.add_binding(Binding::navigation("key-pan", Scope::Minefield).on_directions(
        arrows(),
        Shortcut::ctrl,
        MoveView::Pan,
    ));
    app.add_binding(
        Binding::navigation("key-zoom", Scope::Minefield)
            .on('+', MoveView::Zoom(1.25))
            .on_unlisted('=', MoveView::Zoom(1.25))
            .on('-', MoveView::Zoom(0.8))
            .on('0', MoveView::ResetZoom),
    );
}

/// How far one notch of a wheel scrolls, in logical pixels.
pub(super) const NOTCH: f32 = 60.0;

#[derive(Event, Clone, Copy)]
enum MoveView {
    Pan(IVec2),
    Zoom(f32),
    ResetZoom,
}

fn move_view(
    key: On<MoveView>,
    pointer: Res<MousePointer>,
    cursor: Res<Cursor>,
    focus: Focus,
    layout: Res<WindowLayout>,
    mut viewport: ResMut<Viewport>,
) {
    let area = layout.board_area;
    match *key {
        MoveView::Pan(direction) => viewport.pan(-direction.as_vec2() * area.size() / 4.0),
        MoveView::Zoom(factor) => {
            let at_cursor = focus.shows_cursor().then(|| viewport.cell_rect(cursor.0).center());
            viewport.zoom(factor, at_cursor.or(pointer.position).unwrap_or(area.center()));
        }
        MoveView::ResetZoom => viewport.reset_zoom(),
    }
}

fn read_wheel(
    input: On<OrderedInput>,
    pointer: Res<MousePointer>,
    screen: Res<State<Screen>>,
    layout: Res<WindowLayout>,
    mut viewport: ResMut<Viewport>,
    mut commands: Commands,
) {
    let anchor = pointer.position.unwrap_or(layout.size / 2.0);
    match input.event {
        WindowEvent::PinchGesture(ref pinch) => viewport.zoom(1.0 + pinch.0, anchor),
        WindowEvent::MouseWheel(MouseWheel { unit, x, y, .. }) => {
            let distance = match unit {
                MouseScrollUnit::Line => vec2(x, y) * NOTCH,
                MouseScrollUnit::Pixel => vec2(x, y) / layout.scale,
            };
            if screen.is_page() {
                commands.trigger(ScrollPage::Pixels(-distance.y));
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
