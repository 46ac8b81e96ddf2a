//! When the next frame is due. The game draws only on input, or when a system asks here.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};

use crate::support::work::Job;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pacing>();
    app.add_systems(First, forget_requests);
}

/// How much of a frame the solver and the generator share.
const THINKING_TIME: Duration = Duration::from_millis(3);

/// The earliest frame that any system has asked for in this one.
#[derive(Resource, Default)]
pub struct Pacing {
    next_frame: Option<Duration>,
    thinking_since: Option<Instant>,
}

impl Pacing {
    pub fn draw_again(&mut self) {
        self.draw_at(Duration::ZERO);
    }

    /// Asks for a frame at a time on the [`Clock`](super::Clock).
    pub fn draw_at(&mut self, time: Duration) {
        self.next_frame = Some(self.next_frame.map_or(time, |earlier| earlier.min(time)));
    }

    /// Runs a job for what is left of this frame's share, and asks for another frame if it needs one.
    pub fn run<T>(&mut self, job: &mut Job<T>) -> Option<T> {
        self.run_for(THINKING_TIME, job)
    }

    /// The same, for a job that is worth a slower frame.
    pub fn run_for<T>(&mut self, share: Duration, job: &mut Job<T>) -> Option<T> {
        let since = *self.thinking_since.get_or_insert_with(Instant::now);
        loop {
            if let Some(result) = job.step() {
                return Some(result);
            } else if since.elapsed() > share {
                self.draw_again();
                return None;
            }
        }
    }

    pub fn next_frame(&self) -> Option<Duration> {
        self.next_frame
    }
}

fn forget_requests(mut pacing: ResMut<Pacing>) {
    *pacing = default();
}
