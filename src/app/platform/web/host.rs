//! What the page offers the game. `web/site/host.js` documents each function.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    pub fn connect(wake: JsValue);
    #[wasm_bindgen(js_name = wakeIn)]
    pub fn wake_in(ms: Option<f64>);
    pub fn matches(media_query: &str) -> bool;
    #[wasm_bindgen(js_name = prefersLessMotion)]
    pub fn prefers_less_motion() -> bool;
    pub fn parameter(name: &str, keep: bool) -> Option<String>;
    pub fn bookmark() -> Option<String>;
    #[wasm_bindgen(js_name = keepBookmark)]
    pub fn keep_bookmark(json: &str);
    #[wasm_bindgen(js_name = takeHiddenMsAgo)]
    pub fn take_hidden_ms_ago() -> Option<f64>;
    #[wasm_bindgen(js_name = takeTouch)]
    pub fn take_touch() -> Option<Touch>;
    pub fn fail(kind: &str, detail: &str);
    pub fn mirror(json: &str);
    pub fn say(text: &str);
    #[wasm_bindgen(js_name = takeActivated)]
    pub fn take_activated() -> Option<u64>;

    pub type Touch;
    #[wasm_bindgen(method, getter)]
    pub fn id(this: &Touch) -> i32;
    #[wasm_bindgen(method, getter, js_name = isDown)]
    pub fn is_down(this: &Touch) -> bool;
    #[wasm_bindgen(method, getter, js_name = msAgo)]
    pub fn ms_ago(this: &Touch) -> f64;
}
