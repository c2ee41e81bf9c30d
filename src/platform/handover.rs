//! What is passed on as one stage of loading replaces another: the static shell, then `first-game`, then
//! the whole app. `assets/load.js` does the loading.

use gloo::utils::{document_element, window};
use js_sys::{Reflect, Uint8Array};
use wasm_bindgen::JsCast;

use super::events::signal;
use crate::{reducer::Key, store::Change};

const UNSAVED: &str = "numberBaseballUnsaved";

/// The keys that were pressed on the static shell.
pub fn early_keys() -> Vec<Key> {
    let keys = document_element().get_attribute("data-early-keys").unwrap_or_default();
    let _ = document_element().remove_attribute("data-early-keys");
    let key = |byte: u8| match byte {
        b'0'..=b'9' => Key::Digit(byte - b'0'),
        b'<' => Key::Delete,
        _ => Key::Submit,
    };
    keys.bytes().map(key).collect()
}

/// The whole app finds everything in storage, except what storage would not take.
pub fn load_whole_app(unsaved: &[Change]) {
    let bytes = postcard::to_allocvec(unsaved).unwrap_or_default();
    let _ = Reflect::set(&window(), &UNSAVED.into(), &Uint8Array::from(bytes.as_slice()));
    signal("load-whole-app");
}

pub fn inherited_changes() -> Vec<Change> {
    let bytes =
        Reflect::get(&window(), &UNSAVED.into()).ok().and_then(|value| value.dyn_into::<Uint8Array>().ok());
    bytes.and_then(|bytes| postcard::from_bytes(&bytes.to_vec()).ok()).unwrap_or_default()
}
