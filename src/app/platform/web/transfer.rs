//! The browser's clipboard, file picker, downloads and dropped files, through `web/site/transfer.js`.

use bevy::prelude::*;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::{
    app::{
        exchange::{Inbound, Outbound},
        mail::Mailer,
    },
    formats::{FileError, Format},
    storage::io_error,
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
    fn download(name: &str, bytes: Vec<u8>);
    #[wasm_bindgen(catch, js_name = bytesOf)]
    async fn bytes_of(file: &JsValue, most: usize) -> Result<JsValue, JsValue>;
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
    let most = Format::most_bytes(&name);
    let bytes = bytes_of(&file, most).await.map_err(|thrown| io_error(thrown).into());
    let bytes = bytes
        .and_then(|bytes| bytes.dyn_ref().map(Uint8Array::to_vec).ok_or(FileError::TooLarge(most)));
    mailer.send(Inbound::File { name, bytes });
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
        Outbound::Save { name, bytes } => {
            download(&name, bytes);
            mailer.send(Inbound::Saved);
        }
    }
}
