//! Has the browser's or the phone's Back close a screen, through `web/site/back.js`.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::app::core::{AppSystems, Navigation};

#[wasm_bindgen(raw_module = "./back.js")]
extern "C" {
    #[wasm_bindgen(js_name = setDepth)]
    fn set_depth(screens: usize);
    #[wasm_bindgen(js_name = takeBack)]
    fn take_back() -> bool;
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, go_back.in_set(AppSystems::ReceiveResults));
    app.add_systems(Last, |navigation: Res<Navigation>| set_depth(navigation.depth()));
}

fn go_back(mut navigation: ResMut<Navigation>) {
    while take_back() {
        navigation.back();
    }
}
