//! The player's files in a browser, through `web/site/transfer.js`. Its methods mean what the
//! desktop's do.

use std::io;

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use super::{Opened, PIECE_BYTES, io_error};
use crate::formats::{self, FileError, MOST_BYTES, journal};

#[wasm_bindgen(raw_module = "./transfer.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = bytesOf)]
    async fn bytes_of(file: &JsValue, start: f64, length: usize) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = textOf)]
    async fn text_of(file: &JsValue, length: usize) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = blobOf)]
    fn blob_of(bytes: Vec<u8>) -> JsValue;
    fn download(name: &str, parts: &Array);
}

pub async fn open(name: &str, file: JsValue) -> Result<Opened, FileError> {
    if journal::is_history(&text(&file, PIECE_BYTES).await?) {
        return Ok(Opened::History(Source { file, start: 0.0 }));
    } else if !bytes(&file, MOST_BYTES as f64, 1).await?.is_empty() {
        return Err(FileError::TooLarge(MOST_BYTES));
    }
    let (bytes, text) = (bytes(&file, 0.0, MOST_BYTES).await?, text(&file, MOST_BYTES).await?);
    Opened::of(formats::read_decoded(name, &bytes, &text))
}

async fn bytes(file: &JsValue, start: f64, length: usize) -> io::Result<Vec<u8>> {
    Ok(Uint8Array::from(bytes_of(file, start, length).await.map_err(io_error)?).to_vec())
}

async fn text(file: &JsValue, length: usize) -> io::Result<String> {
    Ok(text_of(file, length).await.map_err(io_error)?.as_string().unwrap_or_default())
}

pub struct Source {
    file: JsValue,
    /// A history can be larger than a 32-bit `usize` counts.
    start: f64,
}

impl Source {
    pub async fn read(&mut self) -> io::Result<Vec<u8>> {
        let piece = bytes(&self.file, self.start, PIECE_BYTES).await?;
        self.start += piece.len() as f64;
        Ok(piece)
    }
}

/// A download. Its pieces become blobs, which the browser keeps outside the page's memory.
pub struct Sink {
    name: String,
    blobs: Array,
    piece: Vec<u8>,
}

impl Sink {
    pub fn create(name: String) -> Self {
        Self { name, blobs: Array::new(), piece: Vec::new() }
    }

    /// None, since a browser gives a download a new name if its own is taken.
    pub fn replaced(&self) -> io::Result<Option<Source>> {
        Ok(None)
    }

    pub async fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.piece.extend_from_slice(bytes);
        if self.piece.len() >= PIECE_BYTES {
            self.blobs.push(&blob_of(std::mem::take(&mut self.piece)));
        }
        Ok(())
    }

    pub async fn commit(self) -> io::Result<()> {
        self.blobs.push(&blob_of(self.piece));
        download(&self.name, &self.blobs);
        Ok(())
    }
}
