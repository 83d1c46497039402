//! What a browser gives the app, and the calls that its workers in `web/standalone` make.
//!
//! One worker holds the app and its database. Each search runs in another, so that nothing waits for it.
#![cfg(target_family = "wasm")]

mod calls;
mod clock;
mod executor;
mod host;
mod searching;
mod storage;
mod tablebases;

use qiyuan_game::Bundled;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(text: &str);

    #[wasm_bindgen(js_name = fetchBundled)]
    fn fetch_bundled(name: &str) -> Option<Vec<u8>>;
}

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
    Bundled::fetch_with(fetch_bundled);
}
