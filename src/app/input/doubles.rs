//! Keeps the second half of a double click, tap or key press from landing on whatever replaced the
//! control that the first half pressed. Clicks on the board never start such a wait.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, input::keyboard::Key, prelude::*};

use super::{InputQueue, reader::dispatch_events};
use crate::app::{
    core::{AppSystems, Clock, Pacing},
    widgets::Repeatable,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastPress>();
    app.add_systems(
        PreUpdate,
        forget_old_press.after(dispatch_events).in_set(AppSystems::ReadInput),
    );
}

/// What Windows and macOS allow for a double click by default.
const DOUBLE_TIME: Duration = Duration::from_millis(500);
/// How far apart its halves can be, in logical pixels.
const MOUSE_REACH: f32 = 12.0;
const FINGER_REACH: f32 = 32.0;

#[derive(Clone, PartialEq)]
pub(super) enum Press {
    Mouse(Vec2),
    Finger(Vec2),
    Key(Key),
}

impl Press {
    fn repeats(&self, first: &Self) -> bool {
        match (self, first) {
            (Self::Mouse(point), Self::Mouse(first)) => point.distance(*first) <= MOUSE_REACH,
            (Self::Finger(point), Self::Finger(first)) => point.distance(*first) <= FINGER_REACH,
            _ => self == first,
        }
    }
}

#[derive(Resource, Default)]
struct LastPress(Option<FirstHalf>);

struct FirstHalf {
    press: Press,
    control: Option<Entity>,
    until: Duration,
}

#[derive(SystemParam)]
pub(super) struct Doubles<'w, 's> {
    last: ResMut<'w, LastPress>,
    clock: Res<'w, Clock>,
    repeatable: Query<'w, 's, (), With<Repeatable>>,
}

impl Doubles<'_, '_> {
    /// This press has worked a control, or is a key that stands for one.
    pub fn note(&mut self, press: Press, control: Option<Entity>) {
        self.last.0 = Some(FirstHalf { press, control, until: self.clock.now() + DOUBLE_TIME });
    }

    /// A mouse that leaves the place has gone on to something else, even if it comes back.
    pub fn move_mouse(&mut self, to: Vec2) {
        if let Some(FirstHalf { press: Press::Mouse(_), .. }) = self.last.0 {
            self.forget_unless_repeated(&Press::Mouse(to));
        }
    }

    /// Whether this press on `target` is the second half of a double, and so must do nothing.
    pub fn is_second_half(&mut self, press: &Press, target: Option<Entity>) -> bool {
        self.forget_unless_repeated(press);
        let Some(FirstHalf { control, .. }) = self.last.0 else { return false };
        target != control || !control.is_some_and(|control| self.repeatable.contains(control))
    }

    pub fn began_on(&self, control: Entity) -> bool {
        self.last.0.as_ref().is_some_and(|first| first.control == Some(control))
    }

    fn forget_unless_repeated(&mut self, press: &Press) {
        self.last.0.take_if(|first| !press.repeats(&first.press));
    }
}

/// The wait ends only once all input from within it has been read, however slow the frames are.
fn forget_old_press(
    mut last: ResMut<LastPress>,
    clock: Res<Clock>,
    queue: Res<InputQueue>,
    mut pacing: ResMut<Pacing>,
) {
    last.0.take_if(|first| clock.heard_until() >= first.until && queue.is_empty());
    if let Some(first) = &last.0 {
        pacing.draw_at(first.until);
    }
}
