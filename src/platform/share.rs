//! A phone's share sheet, else the clipboard, else text for the player to copy.

use js_sys::{Array, Error, Object, Promise, Reflect};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::Callback;

use super::{environment, files, picture};
use crate::reducer::{Copied, Event};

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
        return copy(text, Copied::ToSend, report);
    }
    // The link travels inside the text, since some apps drop one or the other when given both.
    let data = Object::new();
    // Both calls must start within the tap, before anything is awaited.
    let sheet =
        Reflect::set(&data, &"text".into(), &text.as_str().into()).and_then(|_| open_share_sheet(&data));
    let early_copy = sheet.is_err().then(|| write_to_clipboard(&text));
    spawn_local(async move {
        if was_taken(sheet).await {
            return;
        }
        report.emit(
            copied(early_copy.unwrap_or_else(|| write_to_clipboard(&text)), text, Copied::ToSend).await,
        );
    });
}

/// The card on screen goes to the share sheet, or else is saved.
pub fn share_picture(text: String) {
    spawn_local(async move {
        let Ok(file) = picture::draw().await else { return };
        let data = Object::new();
        let sheet = Reflect::set(&data, &"text".into(), &text.into())
            .and(Reflect::set(&data, &"files".into(), &Array::of1(&file)))
            .and_then(|_| open_share_sheet(&data));
        if !was_taken(sheet).await {
            files::save(&file.name(), web_sys::Blob::from(file).into());
        }
    });
}

/// A player who dismisses the share sheet wants no other way either.
async fn was_taken(sheet: Result<Promise, JsValue>) -> bool {
    settled(sheet)
        .await
        .err()
        .is_none_or(|error| error.is_object() && error.unchecked_ref::<Error>().name() == "AbortError")
}

pub fn copy(text: String, why: Copied, report: Callback<Event>) {
    let call = write_to_clipboard(&text);
    spawn_local(async move { report.emit(copied(call, text, why).await) });
}

async fn copied(call: Result<Promise, JsValue>, text: String, why: Copied) -> Event {
    if settled(call).await.is_ok() { Event::Copied(why) } else { Event::NotCopied(text) }
}

async fn settled(call: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(Promise::resolve(&JsValue::from(call?))).await
}
