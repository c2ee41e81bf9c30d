//! Whole files in and out: export, import and `relay.json`.

use gloo::{
    file::{
        Blob, ObjectUrl,
        callbacks::{FileReader, read_as_text},
    },
    net::http::Request,
    utils::document,
};
use serde_json::Value;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlElement, RequestCache};
use yew::Callback;

use crate::{
    message::Event,
    store::{ImportError, MAX_IMPORT_BYTES},
};

pub fn download(name: &str, text: &str) {
    let address = ObjectUrl::from(Blob::new(text));
    let start = || -> Result<(), JsValue> {
        let link = document().create_element("a")?;
        link.set_attribute("href", &address)?;
        link.set_attribute("download", name)?;
        link.unchecked_ref::<HtmlElement>().click();
        Ok(())
    };
    // These calls fail only on malformed names, and theirs are fixed.
    let _ = start();
    // The address is not revoked: a phone may read it long after the click.
    std::mem::forget(address);
}

/// Reads for as long as the reader is kept.
pub fn read_text(file: File, report: Callback<Result<String, ImportError>>) -> Option<FileReader> {
    let file = gloo::file::File::from(file);
    if file.size() > MAX_IMPORT_BYTES {
        report.emit(Err(ImportError::TooLarge));
        return None;
    }
    Some(read_as_text(&file, move |text| report.emit(text.map_err(|_| ImportError::NotOurs))))
}

pub fn fetch_relays(report: Callback<Event>) {
    spawn_local(async move {
        let relays = match Request::get("relay.json").cache(RequestCache::NoStore).send().await {
            Ok(response) => Some(relays_in(&response.text().await.unwrap_or_default())),
            Err(_) => None,
        };
        report.emit(Event::Relays(relays));
    });
}

fn relays_in(text: &str) -> Vec<String> {
    let file: Value = serde_json::from_str(text).unwrap_or_default();
    file["relays"]
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(|relay| Some(relay.as_str()?.to_owned()))
        .collect()
}
