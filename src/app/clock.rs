//! The time of the current frame. Bevy's `Time` is a frame old, which in an idle window is minutes.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>();
    app.add_systems(First, read_clock);
}

#[derive(Resource)]
pub struct Clock {
    launched: Option<Instant>,
    now: Duration,
}

impl Default for Clock {
    fn default() -> Self {
        Self { launched: Some(Instant::now()), now: Duration::ZERO }
    }
}

impl Clock {
    /// A clock that moves only through [`Self::advance`].
    pub fn manual() -> Self {
        Self { launched: None, now: Duration::ZERO }
    }

    pub fn advance(&mut self, by: Duration) {
        self.now += by;
    }

    /// The time since launch when this frame began.
    pub fn now(&self) -> Duration {
        self.now
    }

    /// How far off `time` is at this instant, late in a frame.
    pub fn until(&self, time: Duration) -> Duration {
        time.saturating_sub(self.launched.map_or(self.now, |launched| launched.elapsed()))
    }
}

fn read_clock(mut clock: ResMut<Clock>) {
    if let Some(launched) = clock.launched {
        clock.now = launched.elapsed();
    }
}

/// A game's time, less its pauses. Every argument is a reading of the [`Clock`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stopwatch {
    banked: Duration,
    running_since: Option<Duration>,
    /// It shows a replay's time, and never runs.
    is_fixed: bool,
}

impl Stopwatch {
    pub fn stopped_at(ms: u32) -> Self {
        Self { banked: Duration::from_millis(ms.into()), ..default() }
    }

    pub fn fixed_at(ms: u32) -> Self {
        Self { is_fixed: true, ..Self::stopped_at(ms) }
    }

    pub fn ms(self, now: Duration) -> u32 {
        self.elapsed(now).as_millis().try_into().unwrap_or(u32::MAX)
    }

    pub fn has_begun(self) -> bool {
        self.is_running() || !self.banked.is_zero()
    }

    pub fn elapsed(self, now: Duration) -> Duration {
        self.banked + self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn set_running(&mut self, running: bool, now: Duration) {
        if running != self.is_running() && !self.is_fixed {
            *self =
                Self { banked: self.elapsed(now), running_since: running.then_some(now), ..*self };
        }
    }
}
