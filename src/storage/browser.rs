//! Storage in the browser's IndexedDB, through `web/site/store.js`.

use std::io;

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./store.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn read(name: &str, limit: usize) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = readEnd)]
    async fn read_end(name: &str, limit: usize) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    async fn write(name: &str, bytes: Vec<u8>) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    async fn append(name: &str, bytes: Vec<u8>) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    async fn list(folder: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    async fn remove(name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    async fn rename(from: &str, to: &str) -> Result<(), JsValue>;
}

/// Its methods mean what the desktop's do.
#[derive(Clone)]
pub struct Store;

impl Store {
    pub async fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let found = read(name, limit).await.map_err(io_error)?;
        Ok(found.dyn_ref().map(Uint8Array::to_vec))
    }

    pub async fn read_end(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let found = read_end(name, limit).await.map_err(io_error)?;
        Ok(found.dyn_ref().map(Uint8Array::to_vec))
    }

    pub async fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        write(name, bytes.into()).await.map_err(io_error)
    }

    pub async fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let found = append(name, bytes.into()).await.map_err(io_error)?;
        if found.is_truthy() { Ok(()) } else { Err(io::ErrorKind::NotFound.into()) }
    }

    pub async fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let names = Array::from(&list(folder).await.map_err(io_error)?);
        Ok(names.iter().filter_map(|name| name.as_string()).collect())
    }

    pub async fn remove(&self, name: &str) -> io::Result<()> {
        remove(name).await.map_err(io_error)
    }

    pub async fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        rename(from, to).await.map_err(io_error)
    }
}

pub fn io_error(thrown: JsValue) -> io::Error {
    io::Error::other(String::from(js_sys::Object::from(thrown).to_string()))
}
