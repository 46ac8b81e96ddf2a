//! Mouse picking: finds the control or the cell under each press and release.

use bevy::{ecs::system::SystemParam, prelude::*, window::WindowEvent};
use bevy_ui_widgets::Activate;

use super::{
    TouchMode,
    doubles::{Doubles, Press},
    focus::PointerUsed,
    pencil::{Pencil, pencil},
    reader::OrderedInput,
};
use crate::{
    app::{
        board::Viewport,
        core::{AppSystems, GameState, Preferences},
        game::{MakeGesture, RecordMouse},
        widgets::{Control, ControlPointer, Controls, Draggable, PointerPhase},
    },
    record::GameEvent,
    rules::{Button, Cell, Gesture, GestureOptions, Mouse},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MousePointer>();
    app.add_observer(track_pointer);
    app.add_observer(read_buttons);
    app.add_systems(OnEnter(GameState::Restarting), forget_buttons);
    app.add_systems(Update, follow_zoom.in_set(AppSystems::FitBoard));
}

/// A press that comes up within this many logical pixels is a click, and not a drag.
const CLICK_REACH: f32 = 4.0;

/// The control that lies over the cells. It is hidden by a pause and by a page.
#[derive(Component)]
#[require(Control)]
pub struct Minefield;

#[derive(Resource, Default)]
pub(super) struct MousePointer {
    pub position: Option<Vec2>,
    /// The buttons that went down for the board.
    pub buttons: Mouse,
    /// Shift was held as one of them went down. If it is let go early, the cell must not open.
    began_with_shift: bool,
    /// The control that the left button went down on, and where.
    pub holding: Option<(Entity, Vec2)>,
}

/// What lies under a point of the window.
#[derive(SystemParam)]
pub(super) struct Picker<'w, 's> {
    controls: Controls<'w, 's>,
    viewport: Res<'w, Viewport>,
    minefield: Query<'w, 's, Entity, With<Minefield>>,
    draggable: Query<'w, 's, (), With<Draggable>>,
}

impl Picker<'_, '_> {
    /// Any control but the minefield.
    pub fn control_at(&self, position: Vec2) -> Option<Entity> {
        self.controls.at(position).filter(|&control| !self.minefield.contains(control))
    }

    pub fn cell_at(&self, position: Vec2) -> Option<Cell> {
        let is_on_top = self.minefield.contains(self.controls.at(position)?);
        self.viewport.cell_at(position).filter(|_| is_on_top)
    }

    pub fn is_minefield_shown(&self) -> bool {
        self.minefield.iter().any(|minefield| self.controls.rect(minefield).is_some())
    }

    pub fn is_draggable(&self, control: Entity) -> bool {
        self.draggable.contains(control)
    }
}

fn track_pointer(
    input: On<OrderedInput>,
    viewport: Res<Viewport>,
    mut pointer: ResMut<MousePointer>,
    mut doubles: Doubles,
    mut commands: Commands,
) {
    match input.event {
        WindowEvent::CursorMoved(CursorMoved { position, .. }) => {
            pointer.position = Some(position);
            doubles.move_mouse(position);
            if let Some((entity, _)) = pointer.holding {
                commands.trigger(ControlPointer { entity, position, phase: PointerPhase::Drag });
            }
        }
        WindowEvent::CursorLeft(_) => pointer.position = None,
        _ if input.interrupts() => {
            *pointer = MousePointer { position: pointer.position, ..default() }
        }
        _ => return,
    }
    let point = pointer.position.and_then(|position| viewport.point_at(position));
    commands.trigger(RecordMouse(GameEvent::Pointer(point)));
}

/// A mouse at rest keeps its place in the window, and so gets another in a zoomed interface.
fn follow_zoom(scale: Res<UiScale>, mut pointer: ResMut<MousePointer>, mut last: Local<UiScale>) {
    if last.0 != scale.0 {
        pointer.position = pointer.position.map(|position| position * last.0 / scale.0);
        last.0 = scale.0;
    }
}

/// A button that went down on one board must not come up on the next.
fn forget_buttons(mut pointer: ResMut<MousePointer>) {
    pointer.buttons = default();
}

fn read_buttons(
    input: On<OrderedInput>,
    preferences: Res<Preferences>,
    (touch, tool): (Res<TouchMode>, Res<Pencil>),
    mut mouse: MouseReader,
) {
    let WindowEvent::MouseButtonInput(click) = &input.event else { return };
    let button = match click.button {
        MouseButton::Left => Button::Left,
        MouseButton::Right => Button::Right,
        MouseButton::Middle => Button::Middle,
        _ => return,
    };
    // Outside the window it is on nothing.
    let position = mouse.pointer.position.unwrap_or(Vec2::NAN);
    mouse.commands.trigger(PointerUsed);
    if click.state.is_pressed() && mouse.pointer.buttons.is_idle() {
        mouse.pointer.began_with_shift = input.modifiers.shift_key();
    }
    let pencils = tool.is_in_hand || mouse.pointer.began_with_shift || input.modifiers.shift_key();
    let gesture = match click.state.is_pressed() {
        true => mouse.press(button, position, input.ctrl()),
        false => mouse.release(button, position),
    };

    match (gesture, mouse.picker.cell_at(position)) {
        (Some(gesture), Some(cell)) if pencils => pencil(gesture, cell, &mut mouse.commands),
        (Some(gesture), Some(cell)) => {
            let is_click = gesture == Gesture::Open;
            let gesture = if is_click && touch.tap_flags { Gesture::Flag } else { gesture };
            let options = GestureOptions {
                chord_if_open: is_click && preferences.click_chords,
                question_marks: preferences.question_marks,
            };
            mouse.commands.trigger(MakeGesture { gesture, cell, options });
        }
        (Some(Gesture::Open), None) => mouse.commands.trigger(RecordMouse(GameEvent::Miss)),
        _ => {}
    }
    if !click.state.is_pressed() {
        mouse.commands.trigger(RecordMouse(GameEvent::Release(button)));
    }
}

#[derive(SystemParam)]
struct MouseReader<'w, 's> {
    pointer: ResMut<'w, MousePointer>,
    picker: Picker<'w, 's>,
    doubles: Doubles<'w, 's>,
    commands: Commands<'w, 's>,
}

/// Each works a control, or returns the gesture that the rules' mouse table makes of the button.
impl MouseReader<'_, '_> {
    fn press(&mut self, button: Button, position: Vec2, has_ctrl: bool) -> Option<Gesture> {
        let starts_click = button == Button::Left && self.pointer.buttons.is_idle();
        if starts_click {
            let control = self.picker.control_at(position);
            let is_second_half = self.doubles.is_second_half(&Press::Mouse(position), control);
            if let Some(entity) = control {
                let phase =
                    if is_second_half { PointerPhase::DoubleClick } else { PointerPhase::Press };
                if !is_second_half || self.doubles.began_on(entity) {
                    self.commands.trigger(ControlPointer { entity, position, phase });
                }
                self.pointer.holding = (!is_second_half).then_some((entity, position));
            }
            if control.is_some() || is_second_half {
                return None;
            }
        }
        if self.pointer.holding.is_some() || !self.picker.is_minefield_shown() {
            return None;
        }
        if starts_click && has_ctrl {
            return Some(Gesture::Flag);
        }
        self.commands.trigger(RecordMouse(GameEvent::Press(button)));
        self.pointer.buttons.press(button)
    }

    fn release(&mut self, button: Button, position: Vec2) -> Option<Gesture> {
        if let Some((entity, from)) = self.pointer.holding.take_if(|_| button == Button::Left)
            && self.picker.control_at(position) == Some(entity)
        {
            self.doubles.note(Press::Mouse(position), Some(entity));
            if !self.picker.is_draggable(entity) {
                self.commands.trigger(Activate { entity });
            } else if from.distance(position) < CLICK_REACH {
                let phase = PointerPhase::Click;
                self.commands.trigger(ControlPointer { entity, position, phase });
            }
        }
        self.pointer.buttons.release(button)
    }
}
