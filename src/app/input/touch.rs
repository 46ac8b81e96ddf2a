//! Touch: a tap opens, a long press flags, a drag pans and a pinch zooms.

use std::{ops::RangeInclusive, time::Duration};

use bevy::{ecs::system::SystemParam, input::touch::TouchPhase, prelude::*, window::WindowEvent};
use bevy_ui_widgets::Activate;

use super::{
    InputQueue,
    doubles::{Doubles, Press},
    fingers::{FingerDrag, Fingers, Hold},
    focus::PointerUsed,
    pencil::{Pencil, pencil},
    picking::Picker,
    reader::{OrderedInput, dispatch_events},
};
use crate::{
    app::{
        board::{Cells, Look, Viewport},
        core::{AppSystems, Clock, GameState, Pacing, Preferences, Screen},
        game::{MakeGesture, Scoreboard, ShownGame},
        widgets::{ControlPointer, PointerPhase, ScrollPage},
    },
    rules::{Cell, Gesture, GestureOptions},
};

pub(super) fn plugin(app: &mut App) {
    let in_use = app.world().resource::<Preferences>().device.touch;
    app.insert_resource(TouchMode { in_use, tap_flags: false });
    app.init_resource::<Fingers>();
    app.init_resource::<TouchTimes>();
    app.add_observer(read_touches);
    app.add_observer(drag_view);
    app.add_systems(OnEnter(GameState::Restarting), (set_tap_switch, forget_holds));
    app.add_systems(
        PreUpdate,
        finish_long_press.after(dispatch_events).in_set(AppSystems::ReadInput),
    );
}

/// After a stall a browser can draw frames for a while before it delivers the events that waited.
const CATCH_UP: Duration = Duration::from_millis(250);

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct TouchMode {
    /// Whether to offer the switch between opening and flagging.
    pub in_use: bool,
    /// It holds for the left button too, since a stylus arrives as a mouse.
    pub tap_flags: bool,
}

/// When each of this frame's fingers came down or went up, where the platform knows. Window events
/// carry no time, and in a stall their frame is long after them.
#[derive(Resource, Default)]
pub struct TouchTimes(pub Vec<(u64, TouchPhase, Duration)>);

impl TouchTimes {
    pub(super) fn take(&mut self, event: &WindowEvent) -> Option<Duration> {
        let WindowEvent::TouchInput(touch) = event else { return None };
        let index =
            self.0.iter().position(|&(id, phase, _)| (id, phase) == (touch.id, touch.phase))?;
        Some(self.0.remove(index).2)
    }
}

/// A finger that is still down has made its move, and can be lifted.
#[derive(Event)]
pub struct LongPressed;

#[derive(SystemParam)]
struct Taps<'w> {
    mode: ResMut<'w, TouchMode>,
    pencil: Res<'w, Pencil>,
    preferences: Res<'w, Preferences>,
}

impl Taps<'_> {
    fn is_long(&self, hold: Hold, time: Duration) -> bool {
        hold.progress(time, &self.preferences) >= 1.0
    }

    /// Whether a finger that lifted at this time was a long press or a tap. After a stall it may have
    /// been either, and then it is neither: the wrong one could lose the game.
    fn was_long(&self, hold: Hold, time: &RangeInclusive<Duration>) -> Option<bool> {
        let long = self.is_long(hold, *time.end());
        let is_clear = long == self.is_long(hold, *time.start());
        (is_clear && !(long && hold.has_company)).then_some(long)
    }

    fn act(&self, cell: Cell, long: bool, commands: &mut Commands) {
        if self.pencil.is_in_hand {
            return pencil(if long { Gesture::Flag } else { Gesture::Open }, cell, commands);
        }
        let gesture = if long == self.mode.tap_flags { Gesture::Open } else { Gesture::Flag };
        let question_marks = self.preferences.question_marks;
        let options = GestureOptions { chord_if_open: !long, question_marks };
        commands.trigger(MakeGesture { gesture, cell, options });
    }
}

fn read_touches(
    input: On<OrderedInput>,
    picker: Picker,
    mut fingers: ResMut<Fingers>,
    mut taps: Taps,
    mut doubles: Doubles,
    mut commands: Commands,
) {
    if input.interrupts() {
        *fingers = default();
    }
    let WindowEvent::TouchInput(TouchInput { phase, position, id, .. }) = input.event else {
        return;
    };
    let point_at = |entity, phase| ControlPointer { entity, position, phase };
    match phase {
        TouchPhase::Started => {
            commands.trigger(PointerUsed);
            taps.mode.in_use = true;
            let (control, cell) = (picker.control_at(position), picker.cell_at(position));
            let may_tap = !doubles.is_second_half(&Press::Finger(position), control);
            let hold = Hold { control, cell, since: *input.time.end(), ..default() };
            fingers.land(id, position, hold, may_tap);
        }
        TouchPhase::Moved => {
            let Some(drag) = fingers.slide(id, position) else { return };
            match fingers.began_on.filter(|&control| picker.is_draggable(control)) {
                Some(control) => commands.trigger(point_at(control, PointerPhase::Drag)),
                None => commands.trigger(drag),
            }
        }
        TouchPhase::Canceled => _ = fingers.lift(id, position),
        TouchPhase::Ended => {
            let Some(hold) = fingers.lift(id, position) else { return };
            match (hold.cell, hold.control, taps.was_long(hold, &input.time)) {
                (Some(cell), _, Some(long)) => taps.act(cell, long, &mut commands),
                (_, None, _) => {}
                // It was a thumb at rest on a control.
                (_, _, None) if hold.has_company => {}
                (_, Some(entity), _) => {
                    doubles.note(Press::Finger(position), Some(entity));
                    if picker.is_draggable(entity) {
                        commands.trigger(point_at(entity, PointerPhase::Press));
                        commands.trigger(point_at(entity, PointerPhase::Click));
                    } else {
                        commands.trigger(Activate { entity });
                    }
                }
            }
        }
    }
}

fn drag_view(
    drag: On<FingerDrag>,
    screen: Res<State<Screen>>,
    mut viewport: ResMut<Viewport>,
    mut commands: Commands,
) {
    if screen.is_page() {
        return commands.trigger(ScrollPage::Pixels(drag.from.y - drag.to.y));
    }
    if let Some(factor) = drag.spread {
        viewport.zoom(factor, drag.from);
    }
    viewport.pan(drag.to - drag.from);
}

/// A long press acts while the finger is still down. That finger can go on to drag or pinch.
fn finish_long_press(
    taps: Taps,
    queue: Res<InputQueue>,
    clock: Res<Clock>,
    cells: Cells,
    mut fingers: ResMut<Fingers>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    let Some(hold @ Hold { cell: Some(cell), .. }) = fingers.hold() else { return };
    let heard_until = clock.heard_until();
    let is_long = taps.is_long(hold, heard_until);
    if is_long && heard_until >= hold.quiet_until && queue.is_empty() {
        // On an open cell it is only a thumb at rest.
        if !matches!(cells.look(cell), Some(Look::Number(_))) {
            commands.trigger(LongPressed);
            taps.act(cell, true, &mut commands);
        }
        return fingers.set_hold(None);
    }
    if !is_long && heard_until < clock.now() {
        fingers.set_hold(Some(Hold { quiet_until: clock.now() + CATCH_UP, ..hold }));
    }
    pacing.draw_again();
}

/// A new game starts by opening, and the player's game keeps its switch while an exercise has another.
fn set_tap_switch(
    scoreboard: Res<Scoreboard>,
    shown: ShownGame,
    mut mode: ResMut<TouchMode>,
    mut own: Local<Option<bool>>,
) {
    if shown.is_exercise() {
        own.get_or_insert(mode.tap_flags);
    } else if let Some(tap_flags) = own.take() {
        mode.tap_flags = tap_flags;
    }
    if !scoreboard.has_started && shown.is_own() {
        mode.tap_flags = false;
    }
}

/// A finger that came down on one board must make no move on the next.
fn forget_holds(mut fingers: ResMut<Fingers>) {
    fingers.cancel_holds();
}
