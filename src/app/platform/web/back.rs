//! Has the browser's or the phone's Back close a screen or a hint, through `web/site/back.js`.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::app::{
    coach::{ActiveExplanation, CloseExplanation},
    core::{AppSystems, Navigation, Screen},
};

#[wasm_bindgen(raw_module = "./back.js")]
extern "C" {
    #[wasm_bindgen(js_name = setDepth)]
    fn set_depth(screens: usize);
    #[wasm_bindgen(js_name = takeBack)]
    fn take_back() -> bool;
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, go_back.in_set(AppSystems::ReceiveResults));
    app.add_systems(Last, report_depth);
}

/// A hint in the player's own game is no screen, but it looks like one.
fn report_depth(navigation: Res<Navigation>, explanation: Res<ActiveExplanation>) {
    let is_own_game = !navigation.is_open(Screen::Replay) && !navigation.is_open(Screen::Exercise);
    set_depth(navigation.depth() + usize::from(is_own_game && explanation.is_active()));
}

fn go_back(mut navigation: ResMut<Navigation>, mut commands: Commands) {
    while take_back() {
        if navigation.depth() > 0 {
            navigation.back();
        } else {
            commands.trigger(CloseExplanation);
        }
    }
}
