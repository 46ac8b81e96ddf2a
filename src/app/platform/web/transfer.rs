//! The browser's clipboard, file picker, downloads and dropped files, through `web/site/transfer.js`.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::{
    app::{
        core::{Localization, TaskResults},
        persistence::{TextPasted, TransferRequest, TransferResult},
    },
    storage::{self, Sink},
};

#[wasm_bindgen(raw_module = "./transfer.js")]
extern "C" {
    fn listen(on_text: JsValue, on_file: JsValue);
    #[wasm_bindgen(js_name = copyLink)]
    async fn copy_link(link: &str, request: &str) -> JsValue;
    #[wasm_bindgen(js_name = linkTo)]
    fn link_to(code: &str) -> String;
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str);
    fn paste(request: &str);
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file();
}

pub(super) fn plugin(app: &mut App) {
    let results = app.world().resource::<TaskResults>().clone();
    let for_text = results.clone();
    let on_text = move |text: String| for_text.send(TextPasted(text));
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
    results.send(TransferResult::File { name, opened });
}

fn carry_out(request: On<TransferRequest>, results: Res<TaskResults>, words: Res<Localization>) {
    let copy = |link: String| {
        let (results, prompt) = (results.clone(), words.get("prompt-copy"));
        spawn_local(async move {
            if copy_link(&link, &prompt).await.is_truthy() {
                results.send(TransferResult::Copied);
            }
        });
    };
    match request.event().clone() {
        TransferRequest::CopyCode { lead, code } => copy(lead + &link_to(&code)),
        TransferRequest::CopyLink(link) => copy(link),
        TransferRequest::CopyText(text) => copy_text(&text),
        TransferRequest::Paste => paste(&words.get("prompt-paste")),
        TransferRequest::PickFile => pick_file(),
        TransferRequest::Save { name, content } => {
            results.send(TransferResult::SaveTo(Sink::create(name), content));
        }
    }
}
