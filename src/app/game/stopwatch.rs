//! A game's time, less its pauses.

use std::time::Duration;

/// Every `now` is a reading of the app's `Clock`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stopwatch {
    banked: Duration,
    running_since: Option<Duration>,
}

impl Stopwatch {
    pub fn stopped_at(ms: u32) -> Self {
        Self { banked: Duration::from_millis(ms.into()), running_since: None }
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
        if running != self.is_running() {
            *self = Self { banked: self.elapsed(now), running_since: running.then_some(now) };
        }
    }
}
