//! The fingers on the glass, and which of them can still be a tap or a long press.

use std::time::Duration;

use bevy::prelude::*;

use crate::{app::core::Preferences, rules::Cell};

/// How far a finger may wander, in logical pixels, and still be tapping.
const SLOP: f32 = 10.0;
/// Fingers that land this close together in time are one gesture, and neither is a tap.
const TOGETHER: Duration = Duration::from_millis(50);

#[derive(Resource, Default)]
pub struct Fingers {
    down: Vec<Finger>,
    /// They pan and zoom. Until then each may wander a little and move nothing.
    is_dragging: bool,
    /// The control that the last finger came down on.
    pub(super) began_on: Option<Entity>,
}

struct Finger {
    id: u64,
    position: Vec2,
    hold: Option<Hold>,
}

/// A finger that is still where it came down.
#[derive(Clone, Copy, Default)]
pub struct Hold {
    pub control: Option<Entity>,
    pub cell: Option<Cell>,
    pub(super) since: Duration,
    /// With another finger down it may be about to pinch, so it can tap but not press long.
    pub(super) has_company: bool,
    /// After a stall, the time by which a lift that waited through it will have arrived.
    pub(super) quiet_until: Duration,
}

impl Hold {
    /// Reaches 1 when the touch becomes a long press.
    pub fn progress(self, time: Duration, preferences: &Preferences) -> f32 {
        let needed = Duration::from_millis(preferences.long_press_ms.max(100).into());
        time.saturating_sub(self.since).div_duration_f32(needed)
    }
}

/// How the middle of the fingers has moved, and by what factor they have spread.
#[derive(Event)]
pub(super) struct FingerDrag {
    pub from: Vec2,
    pub to: Vec2,
    pub spread: Option<f32>,
}

impl Fingers {
    pub fn count(&self) -> usize {
        self.down.len()
    }

    /// Of the only finger, which can become a long press.
    pub fn hold(&self) -> Option<Hold> {
        self.down.first()?.hold.filter(|hold| !hold.has_company)
    }

    pub(super) fn set_hold(&mut self, hold: Option<Hold>) {
        if let Some(finger) = self.down.first_mut() {
            finger.hold = hold;
        }
    }

    /// No finger that is down now will tap or press long.
    pub(super) fn cancel_holds(&mut self) {
        self.down.iter_mut().for_each(|finger| finger.hold = None);
    }

    pub(super) fn land(&mut self, id: u64, position: Vec2, mut hold: Hold, may_tap: bool) {
        self.down.retain(|finger| finger.id != id);
        let mut is_together = false;
        for other in self.down.iter_mut().filter_map(|finger| finger.hold.as_mut()) {
            other.has_company = true;
            is_together |= hold.since.abs_diff(other.since) < TOGETHER;
        }
        hold.has_company = !self.down.is_empty();
        (self.is_dragging, self.began_on) = (false, hold.control);
        self.down.push(Finger { id, position, hold: may_tap.then_some(hold) });
        if is_together {
            self.cancel_holds();
        }
    }

    pub(super) fn slide(&mut self, id: u64, position: Vec2) -> Option<FingerDrag> {
        let index = self.down.iter().position(|finger| finger.id == id)?;
        self.is_dragging |= self.down[index].position.distance(position) > SLOP;
        if !self.is_dragging {
            return None;
        }
        self.cancel_holds();
        let (from, old_spread) = self.grip();
        self.down[index].position = position;
        let (to, spread) = self.grip();
        Some(FingerDrag { from, to, spread: (old_spread > SLOP).then(|| spread / old_spread) })
    }

    pub(super) fn lift(&mut self, id: u64, position: Vec2) -> Option<Hold> {
        let index = self.down.iter().position(|finger| finger.id == id)?;
        let finger = self.down.remove(index);
        finger.hold.filter(|_| finger.position.distance(position) <= SLOP)
    }

    /// The middle of the fingers, and their distance from it.
    fn grip(&self) -> (Vec2, f32) {
        let points = || self.down.iter().map(|finger| finger.position);
        let middle = points().sum::<Vec2>() / self.down.len() as f32;
        (middle, points().map(|point| point.distance(middle)).sum())
    }
}
