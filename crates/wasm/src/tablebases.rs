//! The endgame tables that a browser keeps. `web/standalone/workers/tablebases.js` stores them.

use std::io::{self, Cursor, Read};

use qiyuan_tablebase::Host;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = hasTablebase)]
    fn has_tablebase(file: &str) -> bool;

    #[wasm_bindgen(js_name = readTablebase)]
    fn read_tablebase(file: &str) -> Option<Vec<u8>>;

    #[wasm_bindgen(js_name = writeTablebase)]
    fn write_tablebase(file: &str, bytes: &[u8]);
}

pub struct BrowserCache;

impl Host for BrowserCache {
    fn has(&self, file: &str) -> bool {
        has_tablebase(file)
    }

    fn read(&self, file: &str) -> Option<Box<dyn Read>> {
        Some(Box::new(Cursor::new(read_tablebase(file)?)))
    }

    fn write(&self, file: &str, bytes: &[u8]) -> io::Result<()> {
        write_tablebase(file, bytes);
        Ok(())
    }
}
