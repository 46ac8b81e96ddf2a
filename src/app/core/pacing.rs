//! When the next frame is due. The game draws only on input, or when a system asks here.

use std::time::Duration;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pacing>();
    app.add_systems(First, forget_requests);
}

/// The earliest frame that any system has asked for in this one.
#[derive(Resource, Default)]
pub struct Pacing {
    next_frame: Option<Duration>,
}

impl Pacing {
    pub fn draw_again(&mut self) {
        self.draw_at(Duration::ZERO);
    }

    /// Asks for a frame at a time on the [`Clock`](super::Clock).
    pub fn draw_at(&mut self, time: Duration) {
        self.next_frame = Some(self.next_frame.map_or(time, |earlier| earlier.min(time)));
    }

    pub fn next_frame(&self) -> Option<Duration> {
        self.next_frame
    }
}

fn forget_requests(mut pacing: ResMut<Pacing>) {
    *pacing = default();
}
