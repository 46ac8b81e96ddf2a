//! The time of the current frame. Bevy's `Time` is a frame old, which in an idle window is minutes.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};

use crate::support::calendar;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>();
    app.add_systems(First, read_clock);
}

/// Frames further apart than this are a stall, in which input has been waiting.
const STALL: Duration = Duration::from_millis(200);

#[derive(Resource)]
pub struct Clock {
    source: Source,
    now: Duration,
    previous: Duration,
}

enum Source {
    System { launched: Instant },
    Manual { elapsed: Duration, wall_ms: i64 },
}

impl Default for Clock {
    fn default() -> Self {
        Self::on(Source::System { launched: Instant::now() })
    }
}

impl Clock {
    /// A clock that moves only through [`Self::advance`] and [`Self::stall`], from this time of day.
    pub fn manual(wall_ms: i64) -> Self {
        Self::on(Source::Manual { elapsed: Duration::ZERO, wall_ms })
    }

    fn on(source: Source) -> Self {
        Self { source, now: Duration::ZERO, previous: Duration::ZERO }
    }

    /// Moves a manual clock on, as if frames had kept coming.
    pub fn advance(&mut self, by: Duration) {
        self.stall(by);
        self.now += by;
    }

    /// Moves a manual clock on, as if no frame had come.
    pub fn stall(&mut self, by: Duration) {
        if let Source::Manual { elapsed, wall_ms } = &mut self.source {
            *elapsed += by;
            *wall_ms += by.as_millis() as i64;
        }
    }

    /// The time since launch when this frame began.
    pub fn now(&self) -> Duration {
        self.now
    }

    /// Milliseconds since 1970. Unlike [`Self::now`], the player can set it back.
    pub fn wall_ms(&self) -> i64 {
        match self.source {
            Source::System { .. } => calendar::now_ms(),
            Source::Manual { wall_ms, .. } => wall_ms,
        }
    }

    pub fn wall_seconds(&self) -> i64 {
        self.wall_ms() / 1000
    }

    /// Counted from 1970.
    pub fn today(&self) -> i32 {
        calendar::day(self.wall_seconds())
    }

    /// When the frame before this one began.
    pub fn previous(&self) -> Duration {
        self.previous
    }

    /// The time up to which all input has surely been read: now, unless this frame ends a stall.
    pub fn heard_until(&self) -> Duration {
        if self.now - self.previous > STALL { self.previous } else { self.now }
    }

    /// How far off `time` is at this instant, late in a frame.
    pub fn until(&self, time: Duration) -> Duration {
        time.saturating_sub(self.elapsed())
    }

    /// The time that lies this far before this instant.
    pub fn ago(&self, by: Duration) -> Duration {
        self.elapsed().saturating_sub(by)
    }

    fn elapsed(&self) -> Duration {
        match self.source {
            Source::System { launched } => launched.elapsed(),
            Source::Manual { elapsed, .. } => elapsed,
        }
    }
}

fn read_clock(mut clock: ResMut<Clock>) {
    clock.previous = clock.now;
    clock.now = clock.elapsed();
}
