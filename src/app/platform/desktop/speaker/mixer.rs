//! Adds up the voices, at the rate of the device.

use std::sync::{Arc, Mutex};

use crate::app::shell::{PlaySound, VOICES};

/// Its clones share the voices: one starts sounds, and the device's callback takes the samples.
#[derive(Clone, Default)]
pub struct Mixer(Arc<Mutex<[Option<Voice>; VOICES]>>);

struct Voice {
    sound: PlaySound,
    /// In the clip's samples.
    position: f64,
}

impl Mixer {
    pub fn start(&self, sound: PlaySound) {
        if let Ok(mut voices) = self.0.lock() {
            let voice = sound.voice;
            voices[voice] = Some(Voice { sound, position: 0.0 });
        }
    }

    /// Gives each of `frames` the next sample, `rate` of which make a second.
    pub fn fill<T>(&self, rate: u32, frames: impl Iterator<Item = T>, put: impl Fn(T, f32)) {
        let Ok(mut voices) = self.0.lock() else { return };
        for frame in frames {
            put(frame, voices.iter_mut().flatten().map(|voice| voice.next(rate)).sum());
        }
    }
}

impl Voice {
    fn next(&mut self, rate: u32) -> f32 {
        let PlaySound { clip, gain, .. } = &self.sound;
        let (index, between) = (self.position as usize, self.position.fract() as f32);
        let Some(&[from, to]) = clip.samples.get(index..index + 2) else { return 0.0 };
        self.position += f64::from(clip.rate) / f64::from(rate);
        gain * (from + (to - from) * between)
    }
}
