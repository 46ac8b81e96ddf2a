//! Sound by Web Audio, and a buzz for a long press. `web/site/speaker.js` is the other half.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::app::{
    core::{AppSystems, Preferences},
    input::LongPressed,
    shell::PlaySound,
};

#[wasm_bindgen(raw_module = "./speaker.js")]
extern "C" {
    #[wasm_bindgen(js_name = setSound)]
    fn set_sound(on: bool);
    fn play(samples: &[f32], rate: u32, voice: usize, gain: f32);
    fn vibrate();
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|sound: On<PlaySound>| {
        play(&sound.clip.samples, sound.clip.rate, sound.voice, sound.gain);
    });
    app.add_observer(|_: On<LongPressed>| vibrate());
    app.add_systems(
        Update,
        follow_setting.run_if(resource_changed::<Preferences>).before(AppSystems::PlaySounds),
    );
}

fn follow_setting(preferences: Res<Preferences>) {
    set_sound(preferences.sound);
}
