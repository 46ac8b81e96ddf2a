//! The browser's clipboard, file picker, downloads and dropped files, through `web/site/transfer.js`.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::{
    app::old::{
        core::tasks::TaskResults,
        exchange::{Inbound, Outbound},
    },
    storage::{self, Sink, io_error},
};

#[wasm_bindgen(raw_module = "./transfer.js")]
extern "C" {
    fn listen(on_text: JsValue, on_file: JsValue);
    #[wasm_bindgen(catch, js_name = copyLink)]
    async fn copy_link(code: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    async fn paste() -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file();
}

pub(super) fn plugin(app: &mut App) {
    let results = app.world().resource::<TaskResults>().clone();
    let for_text = results.clone();
    let on_text = move |text: String| for_text.send(Inbound::Text(text));
    let on_file =
        move |name: String, file: JsValue| spawn_local(read_file(name, file, results.clone()));
    listen(
        Closure::<dyn Fn(String)>::new(on_text).into_js_value(),
        Closure::<dyn Fn(String, JsValue)>::new(on_file).into_js_value(),
    );
    app.add_observer(carry_out);
}

async fn read_file(name: String, file: JsValue, results: TaskResults) {
    let opened = storage::open(&name, file).await;
    results.send(Inbound::File { name, opened });
}

fn carry_out(outbound: On<Outbound>, results: Res<TaskResults>) {
    let (results, failed) =
        (results.clone(), |thrown| Inbound::Failed(io_error(thrown).to_string()));
    match outbound.event().clone() {
        Outbound::CopyCode(code) => spawn_local(async move {
            results.send(copy_link(&code).await.map_or_else(failed, |()| Inbound::Copied));
        }),
        Outbound::Paste => spawn_local(async move {
            if let Err(thrown) = paste().await {
                results.send(failed(thrown));
            }
        }),
        Outbound::PickFile => pick_file(),
        Outbound::Save { name, content } => {
            results.send(Inbound::Place(Sink::create(name), content))
        }
    }
}
