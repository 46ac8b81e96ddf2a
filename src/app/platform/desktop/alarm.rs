//! Wakes the event loop when [`Pacing`] has a frame due.

use std::{
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use crate::app::{clock::Clock, pacing::Pacing};

pub(super) fn plugin(app: &mut App) {
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let (alarm, settings) = mpsc::channel();
    thread::spawn(move || {
        let mut due: Option<Instant> = None;
        loop {
            let wait =
                due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
            match settings.recv_timeout(wait) {
                Ok(time) => due = time,
                Err(RecvTimeoutError::Timeout) => {
                    due = None;
                    event_loop.send_event(WinitUserEvent::WakeUp).ok();
                }
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    });
    app.insert_resource(Alarm(alarm));
    app.add_systems(Last, set_alarm);
}

#[derive(Resource)]
struct Alarm(Sender<Option<Instant>>);

fn set_alarm(pacing: Res<Pacing>, clock: Res<Clock>, alarm: Res<Alarm>) {
    // `benches/process` counts frames by this line.
    trace!("frame");
    alarm.0.send(pacing.next_frame().map(|time| Instant::now() + clock.until(time))).ok();
}
