//! Touch: a tap opens, a long press flags, a drag pans and a pinch zooms.

use std::{ops::RangeInclusive, time::Duration};

use bevy::{ecs::system::SystemParam, input::touch::TouchPhase, prelude::*, window::WindowEvent};

use super::{
    Backlog, Focus, Input, dispatch_events,
    doubles::{Doubles, Press},
    fingers::{Drag, Fingers, Hold},
};
use crate::{
    app::old::{
        Flow,
        board::{Cells, Look},
        core::{clock::Clock, pacing::Pacing, preferences::Preferences, state::GameState},
        game::{Playback, Request, Requests, Scoreboard},
        ui::{Action, Controls, Screen, ScrollPage},
        view::Viewport,
    },
    rules::{Cell, Gesture, GestureOptions},
};

pub(super) fn plugin(app: &mut App) {
    let in_use = app.world().resource::<Preferences>().device.touch;
    app.insert_resource(TouchMode { in_use, tap_flags: false });
    app.init_resource::<Fingers>();
    app.init_resource::<TouchTimes>();
    app.add_observer(read_touches);
    app.add_observer(swap_tap_and_hold);
    app.add_systems(OnEnter(GameState::Restarting), (open_in_new_game, forget_holds));
    app.add_systems(PreUpdate, finish_long_press.after(dispatch_events).in_set(Flow::Input));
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

#[derive(SystemParam)]
struct Taps<'w> {
    mode: ResMut<'w, TouchMode>,
    preferences: Res<'w, Preferences>,
    requests: ResMut<'w, Requests>,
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

    fn make_move(&mut self, cell: Cell, long: bool) {
        let gesture = if long == self.mode.tap_flags { Gesture::Open } else { Gesture::Flag };
        let gesture_options = GestureOptions {
            chord_if_open: !long,
            question_marks: self.preferences.question_marks,
        };
        self.requests.push_back(Request::Gesture(gesture, cell, gesture_options));
    }
}

fn read_touches(
    input: On<Input>,
    (mut fingers, mut focus): (ResMut<Fingers>, ResMut<Focus>),
    (mut taps, mut doubles): (Taps, Doubles),
    controls: Controls,
    (mut viewport, screen): (ResMut<Viewport>, Res<Screen>),
    mut commands: Commands,
) {
    if input.interrupts() {
        *fingers = default();
    }
    let WindowEvent::TouchInput(TouchInput { phase, position, id, .. }) = input.event else {
        return;
    };
    match phase {
        TouchPhase::Started => {
            focus.yield_to_pointer();
            let mode = TouchMode { in_use: true, ..*taps.mode };
            taps.mode.set_if_neq(mode);
            let control = controls.at(position);
            let cell = viewport.cell_at(position).filter(|_| control == Some(Action::Board));
            let may_tap = !doubles.is_second_half(&Press::Finger(position), control);
            fingers.land(
                id,
                position,
                Hold { control, cell, since: *input.time.end(), ..default() },
                may_tap,
            );
        }
        TouchPhase::Moved => {
            let Some(Drag { from, to, spread }) = fingers.slide(id, position) else { return };
            if let Some(scrub) = controls.scrub(fingers.began_on, Some(position), false) {
                commands.trigger(scrub);
            } else if *screen != Screen::Board {
                commands.trigger(ScrollPage(from.y - to.y));
            } else {
                if let Some(factor) = spread {
                    viewport.zoom(factor, from);
                }
                viewport.pan(to - from);
            }
        }
        TouchPhase::Canceled => _ = fingers.lift(id, position),
        TouchPhase::Ended => {
            let Some(hold) = fingers.lift(id, position) else { return };
            match (hold.cell, hold.control, taps.was_long(hold, &input.time)) {
                (Some(cell), _, Some(long)) => taps.make_move(cell, long),
                (_, None | Some(Action::Board), _) => {}
                // It was a thumb at rest on a control.
                (_, _, None) if hold.has_company => {}
                (_, Some(action), _) => {
                    doubles.note(Press::Finger(position), action);
                    match controls.scrub(Some(action), Some(position), true) {
                        Some(scrub) => commands.trigger(scrub),
                        None => commands.trigger(action),
                    }
                }
            }
        }
    }
}

/// A long press acts while the finger is still down. That finger can go on to drag or pinch.
fn finish_long_press(
    mut fingers: ResMut<Fingers>,
    mut taps: Taps,
    (backlog, clock): (Res<Backlog>, Res<Clock>),
    cells: Cells,
    mut pacing: ResMut<Pacing>,
) {
    let Some(hold @ Hold { cell: Some(cell), .. }) = fingers.hold() else { return };
    let heard_until = clock.heard_until();
    let is_long = taps.is_long(hold, heard_until);
    if is_long && heard_until >= hold.quiet_until && backlog.is_empty() {
        // On an open cell it is only a thumb at rest.
        if !matches!(cells.look(cell), Some(Look::Number(_))) {
            taps.make_move(cell, true);
        }
        return fingers.set_hold(None);
    }
    if !is_long && heard_until < clock.now() {
        fingers.set_hold(Some(Hold { quiet_until: clock.now() + CATCH_UP, ..hold }));
    }
    pacing.draw_again();
}

fn swap_tap_and_hold(action: On<Action>, mut mode: ResMut<TouchMode>) {
    if let Action::TapFlags(tap_flags) = *action {
        mode.tap_flags = tap_flags;
    }
}

fn open_in_new_game(
    scoreboard: Res<Scoreboard>,
    playback: Option<Res<Playback>>,
    mut mode: ResMut<TouchMode>,
) {
    if mode.tap_flags && !scoreboard.has_started && playback.is_none() {
        mode.tap_flags = false;
    }
}

/// A finger that came down on one board must make no move on the next.
fn forget_holds(mut fingers: ResMut<Fingers>) {
    fingers.cancel_holds();
}
