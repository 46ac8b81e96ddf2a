//! Touch: a tap opens, a long press flags, a drag pans and a pinch zooms.

use std::{ops::RangeInclusive, time::Duration};

use bevy::{ecs::system::SystemParam, input::touch::TouchPhase, prelude::*, window::WindowEvent};

use super::{
    Backlog, Focus, Input, dispatch_events,
    doubles::{Doubles, Press},
};
use crate::{
    app::{
        Flow,
        board::{Cells, Look},
        clock::Clock,
        pacing::Pacing,
        play::{Playback, Request, Requests, Scoreboard},
        preferences::Preferences,
        state::GameState,
        ui::{Action, Controls, Screen, ScrollPage},
        view::Viewport,
    },
    rules::{Cell, Gesture, Habits},
};

pub(super) fn plugin(app: &mut App) {
    let in_use = app.world().resource::<Preferences>().device.touch;
    app.insert_resource(TouchMode { in_use, tap_flags: false });
    app.init_resource::<Fingers>();
    app.init_resource::<TouchTimes>();
    app.add_observer(read_touches);
    app.add_observer(swap_tap_and_hold);
    app.add_systems(OnEnter(GameState::Restarting), open_in_new_game);
    app.add_systems(PreUpdate, finish_long_press.after(dispatch_events).in_set(Flow::Input));
}

/// How far a finger may wander, in logical pixels, and still be tapping.
const SLOP: f32 = 10.0;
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

#[derive(Resource, Default)]
pub struct Fingers {
    down: Vec<(u64, Vec2)>,
    /// While the only finger is still where it came down.
    pub hold: Option<Hold>,
    /// The fingers pan and zoom. Until then one may wander a little and move nothing.
    is_dragging: bool,
    /// The control that the first finger came down on.
    began_on: Option<Action>,
}

#[derive(Clone, Copy)]
pub struct Hold {
    pub control: Option<Action>,
    pub cell: Option<Cell>,
    since: Duration,
    /// After a stall, the time by which a lift that waited through it will have arrived.
    quiet_until: Duration,
}

impl Hold {
    /// Reaches 1 when the touch becomes a long press.
    pub fn progress(self, time: Duration, preferences: &Preferences) -> f32 {
        let needed = Duration::from_millis(preferences.long_press_ms.max(100).into());
        time.saturating_sub(self.since).div_duration_f32(needed)
    }
}

impl Fingers {
    /// The middle of the fingers, and their distance from it.
    fn grip(&self) -> (Vec2, f32) {
        let points = || self.down.iter().map(|&(_, point)| point);
        let middle = points().sum::<Vec2>() / self.down.len() as f32;
        (middle, points().map(|point| point.distance(middle)).sum())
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

    /// A finger that lifted at some time in a stall may have been a tap or a long press. It makes
    /// no move then, since either could lose the game.
    fn lift(&mut self, hold: Hold, cell: Cell, time: &RangeInclusive<Duration>) {
        let long = self.is_long(hold, *time.start());
        if long == self.is_long(hold, *time.end()) {
            self.make_move(cell, long);
        }
    }

    fn make_move(&mut self, cell: Cell, long: bool) {
        let gesture = if long == self.mode.tap_flags { Gesture::Open } else { Gesture::Flag };
        let habits =
            Habits { chord_if_open: !long, question_marks: self.preferences.question_marks };
        self.requests.push_back(Request::Gesture(gesture, cell, habits));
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
    let known = fingers.down.iter().position(|&(other, _)| other == id);
    let has_left = |index: usize| fingers.down[index].1.distance(position) > SLOP;
    if known.is_some_and(has_left) {
        (fingers.hold, fingers.is_dragging) = (None, true);
    }

    match (phase, known) {
        (TouchPhase::Started, _) => {
            focus.yield_to_pointer();
            let mode = TouchMode { in_use: true, ..*taps.mode };
            taps.mode.set_if_neq(mode);
            let control = controls.at(position);
            let cell = viewport.cell_at(position).filter(|_| control == Some(Action::Board));
            fingers.down.retain(|&(other, _)| other != id);
            let may_tap = fingers.down.is_empty()
                && !doubles.is_second_half(&Press::Finger(position), control);
            fingers.hold = may_tap.then(|| Hold {
                control,
                cell,
                since: *input.time.end(),
                quiet_until: Duration::ZERO,
            });
            fingers.is_dragging = !fingers.down.is_empty();
            fingers.down.push((id, position));
            fingers.began_on = control;
        }
        (TouchPhase::Moved, Some(index)) if fingers.is_dragging => {
            let (from, old_spread) = fingers.grip();
            fingers.down[index].1 = position;
            let (to, spread) = fingers.grip();
            if let Some(scrub) = controls.scrub(fingers.began_on, Some(position), false) {
                commands.trigger(scrub);
            } else if *screen != Screen::Board {
                commands.trigger(ScrollPage(from.y - to.y));
            } else {
                if old_spread > SLOP {
                    viewport.zoom(spread / old_spread, from);
                }
                viewport.pan(to - from);
            }
        }
        (TouchPhase::Ended | TouchPhase::Canceled, Some(index)) => {
            fingers.down.remove(index);
            match fingers.hold.take().filter(|_| phase == TouchPhase::Ended) {
                Some(hold @ Hold { cell: Some(cell), .. }) => taps.lift(hold, cell, &input.time),
                Some(Hold { control: Some(action), .. }) if action != Action::Board => {
                    doubles.note(Press::Finger(position), action);
                    match controls.scrub(Some(action), Some(position), true) {
                        Some(scrub) => commands.trigger(scrub),
                        None => commands.trigger(action),
                    }
                }
                _ => {}
            }
        }
        _ => {}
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
    let Some(hold) = &mut fingers.hold else { return };
    let (Some(cell), heard_until) = (hold.cell, clock.heard_until()) else { return };
    if heard_until < clock.now() && !taps.is_long(*hold, heard_until) {
        hold.quiet_until = clock.now() + CATCH_UP;
    }
    if taps.is_long(*hold, heard_until) && heard_until >= hold.quiet_until && backlog.is_empty() {
        // On an open cell it is only a thumb at rest.
        if !matches!(cells.look(cell), Some(Look::Number(_))) {
            taps.make_move(cell, true);
        }
        fingers.hold = None;
    } else {
        pacing.draw_again();
    }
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
