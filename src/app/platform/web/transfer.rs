//! The browser's clipboard, file picker, downloads and dropped files, through `web/site/transfer.js`.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::{
    app::{
        exchange::{Inbound, Outbound},
        mail::Mailer,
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
    let mailer = app.world().resource::<Mailer>().clone();
    let for_text = mailer.clone();
    let on_text = move |text: String| for_text.send(Inbound::Text(text));
    let on_file =
        move |name: String, file: JsValue| spawn_local(read_file(name, file, mailer.clone()));
    listen(
        Closure::<dyn Fn(String)>::new(on_text).into_js_value(),
        Closure::<dyn Fn(String, JsValue)>::new(on_file).into_js_value(),
    );
    app.add_observer(carry_out);
}

async fn read_file(name: String, file: JsValue, mailer: Mailer) {
    let opened = storage::open(&name, file).await;
    mailer.send(Inbound::File { name, opened });
}

fn carry_out(outbound: On<Outbound>, mailer: Res<Mailer>) {
    let (mailer, failed) = (mailer.clone(), |thrown| Inbound::Failed(io_error(thrown).to_string()));
    match outbound.event().clone() {
        Outbound::CopyCode(code) => spawn_local(async move {
            mailer.send(copy_link(&code).await.map_or_else(failed, |()| Inbound::Copied));
        }),
        Outbound::Paste => spawn_local(async move {
            if let Err(thrown) = paste().await {
                mailer.send(failed(thrown));
            }
        }),
        Outbound::PickFile => pick_file(),
        Outbound::Save { name, content } => {
            mailer.send(Inbound::Place(Sink::create(name), content))
        }
    }
}
