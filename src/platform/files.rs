//! Whole files in and out: export, import and `relay.json`.

use gloo::utils::{document, window};
use js_sys::{Array, Promise, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, HtmlElement, HtmlInputElement, RequestCache, RequestInit, Response, Url};
use yew::{Callback, TargetCast};

use crate::{
    reducer::Event,
    store::{ImportError, MAX_IMPORT_BYTES},
};

pub fn download(name: &str, text: &str) {
    let start = || -> Result<(), JsValue> {
        let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
        let link = document().create_element("a")?;
        // The address is not revoked: a phone may read it long after the click.
        link.set_attribute("href", &Url::create_object_url_with_blob(&blob)?)?;
        link.set_attribute("download", name)?;
        link.unchecked_ref::<HtmlElement>().click();
        Ok(())
    };
    // These calls fail only on malformed names, and theirs are fixed.
    let _ = start();
}

/// Reads the file that a file input was given.
pub fn reader(report: Callback<Event>) -> Callback<web_sys::Event> {
    Callback::from(move |event: web_sys::Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Or picking the same file again would not count as a change.
        input.set_value("");
        let report = report.clone();
        spawn_local(async move {
            let fits = file.size() <= MAX_IMPORT_BYTES as f64;
            let bytes = if fits {
                bytes_of(file.array_buffer()).await.ok_or(ImportError::NotOurs)
            } else {
                Err(ImportError::TooLarge)
            };
            report.emit(Event::FileRead(bytes));
        });
    })
}

pub fn fetch_relays(report: Callback<Event>) {
    spawn_local(async move {
        let options = RequestInit::new();
        options.set_cache(RequestCache::NoStore);
        let relays = match JsFuture::from(window().fetch_with_str_and_init("relay.json", &options)).await {
            Ok(response) => Some(relays_in(response.unchecked_into()).await.unwrap_or_default()),
            Err(_) => None,
        };
        report.emit(Event::Relays(relays));
    });
}

async fn relays_in(response: Response) -> Option<Vec<String>> {
    let json = JsFuture::from(response.json().ok()?).await.ok()?;
    let relays: Array = Reflect::get(&json, &"relays".into()).ok()?.dyn_into().ok()?;
    Some(relays.iter().filter_map(|relay| relay.as_string()).collect())
}

async fn bytes_of(buffer: Promise) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&JsFuture::from(buffer).await.ok()?).to_vec())
}
