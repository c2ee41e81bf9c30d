//! The inside of a web worker. It posts `null` once it is listening, then trades postcard messages with it.

use js_sys::Uint8Array;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::Closure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, DedicatedWorkerGlobalScope, MessageEvent, RequestInit, Response};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// Hands each message from the page to `handle`, for as long as the worker lives.
pub fn listen<T: DeserializeOwned>(mut handle: impl FnMut(T) + 'static) {
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        if let Ok(message) = postcard::from_bytes(&Uint8Array::new(&event.data()).to_vec()) {
            handle(message);
        }
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    send(&JsValue::NULL);
}

pub fn post(message: &impl Serialize) {
    if let Ok(bytes) = postcard::to_allocvec(message) {
        send(&Uint8Array::from(bytes.as_slice()));
    }
}

/// Tells the page to end this worker, and to try again later.
pub fn fail() {
    send(&JsValue::FALSE);
}

fn send(value: &JsValue) {
    // Only a value that cannot be cloned fails, and these always can.
    let _ = scope().post_message(value);
}

/// A file beside the worker's script, or `None` if it has not come in time.
pub async fn fetch(path: &str) -> Option<Vec<u8>> {
    const PATIENCE_MS: u32 = 20_000;
    let options = RequestInit::new();
    options.set_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE_MS)));
    let response: Response =
        JsFuture::from(scope().fetch_with_str_and_init(path, &options)).await.ok()?.unchecked_into();
    let buffer = JsFuture::from(response.array_buffer().ok()?).await.ok()?;
    response.ok().then(|| Uint8Array::new(&buffer).to_vec())
}
