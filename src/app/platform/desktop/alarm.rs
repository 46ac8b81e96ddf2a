//! Wakes the event loop when [`Pacing`] has a frame due, or a screen reader needs one.

use std::{
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use bevy::{
    a11y::AccessibilityRequested, prelude::*, winit::accessibility::WinitActionRequestHandlers,
};

use crate::app::core::{Clock, Pacing, TaskResults};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, start_alarm);
    app.add_systems(Last, set_alarm);
}

/// Bevy queues a screen reader's requests without waking the loop, so the queue is looked at.
const SCREEN_READER_POLL: Duration = Duration::from_millis(100);

#[derive(Resource)]
struct Alarm(Sender<Option<Instant>>);

fn start_alarm(
    results: Res<TaskResults>,
    screen_reader: Res<AccessibilityRequested>,
    requests: Res<WinitActionRequestHandlers>,
    mut commands: Commands,
) {
    let (results, screen_reader) = (results.clone(), screen_reader.clone());
    let queues: Vec<_> = requests.values().cloned().collect();
    let (alarm, settings) = mpsc::channel();
    thread::spawn(move || {
        let (mut due, mut had_reader) = (None::<Instant>, false);
        loop {
            let left =
                due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
            match settings.recv_timeout(left.min(SCREEN_READER_POLL)) {
                Ok(time) => due = time,
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    let has_reader = screen_reader.get();
                    if due.take_if(|due| *due <= Instant::now()).is_some()
                        || std::mem::replace(&mut had_reader, has_reader) != has_reader
                        || queues
                            .iter()
                            .any(|queue| queue.lock().is_ok_and(|queue| !queue.is_empty()))
                    {
                        results.wake();
                    }
                }
            }
        }
    });
    commands.insert_resource(Alarm(alarm));
}

fn set_alarm(pacing: Res<Pacing>, clock: Res<Clock>, alarm: Res<Alarm>) {
    // `benches/process` counts frames by this line.
    trace!("frame");
    alarm.0.send(pacing.next_frame().map(|time| Instant::now() + clock.until(time))).ok();
}
