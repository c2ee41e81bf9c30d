//! A phone's share sheet, else the clipboard, else text for the player to copy.

use js_sys::{Error, Object, Promise, Reflect};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::Callback;

use super::environment;
use crate::reducer::{Event, Shared};

// Declared here because web-sys lets a missing method throw past Rust, and either may be missing.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &Object) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_to_clipboard(text: &str) -> Result<Promise, JsValue>;
}

pub fn share(text: String, report: Callback<Event>) {
    // A desktop's share sheet has no Copy, and few of the apps that people chat in.
    if !environment::matches("(pointer: coarse)") {
        return copy(text, report);
    }
    // The link travels inside the text, since some apps drop one or the other when given both.
    let data = Object::new();
    // Both calls must start within the tap, before anything is awaited.
    let sheet =
        Reflect::set(&data, &"text".into(), &text.as_str().into()).and_then(|_| open_share_sheet(&data));
    let early_copy = sheet.is_err().then(|| write_to_clipboard(&text));
    spawn_local(async move {
        let was_dismissed = |error: JsValue| error.unchecked_ref::<Error>().name() == "AbortError";
        if settled(sheet).await.err().is_none_or(|error| error.is_object() && was_dismissed(error)) {
            return;
        }
        report.emit(copied(early_copy.unwrap_or_else(|| write_to_clipboard(&text)), text).await);
    });
}

pub fn copy(text: String, report: Callback<Event>) {
    let call = write_to_clipboard(&text);
    spawn_local(async move { report.emit(copied(call, text).await) });
}

async fn copied(call: Result<Promise, JsValue>, text: String) -> Event {
    Event::Shared(if settled(call).await.is_ok() { Shared::Copied } else { Shared::ByHand(text) })
}

async fn settled(call: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(Promise::resolve(&JsValue::from(call?))).await
}
