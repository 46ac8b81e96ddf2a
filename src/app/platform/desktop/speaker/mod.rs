//! Plays sounds on a thread of its own, so that no frame waits for a sound device.
//!
//! The device is open only from a sound until a moment of quiet. So an idle game costs no CPU, and
//! a device that comes or goes is noticed at the next sound. Without one the game is silent.

mod mixer;
#[cfg(target_os = "linux")]
mod pulse;
#[cfg(not(target_os = "linux"))]
mod system;

use std::{
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use bevy::prelude::*;

use self::mixer::Mixer;
#[cfg(target_os = "linux")]
use self::pulse::Output;
#[cfg(not(target_os = "linux"))]
use self::system::Output;
use crate::app::shell::{PlaySound, VOICES};

pub(super) fn plugin(app: &mut App) {
    let (sender, sounds) = mpsc::sync_channel(VOICES);
    thread::spawn(move || play_all(&sounds));
    // If the device hangs, sounds are dropped and do not pile up.
    app.add_observer(move |sound: On<PlaySound>| _ = sender.try_send(sound.clone()));
}

/// How long the device stays open after a sound has begun.
const LINGER: Duration = Duration::from_secs(3);

fn play_all(sounds: &Receiver<PlaySound>) {
    let mut output = Output::default();
    while let Ok(first) = sounds.recv() {
        let mixer = Mixer::default();
        mixer.start(first);
        match output.open(mixer.clone()) {
            Ok(_stream) => {
                while let Ok(sound) = sounds.recv_timeout(LINGER) {
                    mixer.start(sound);
                }
            }
            Err(error) => info!("no sound: {error}"),
        }
    }
}
