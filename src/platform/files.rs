//! Whole files in and out: export, import and `relay.json`.

use gloo::file::callbacks::{FileReader, read_as_text};
use gloo::file::{Blob, ObjectUrl};
use gloo::net::http::Request;
use gloo::utils::document;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlElement, RequestCache};
use yew::Callback;

use crate::reducer::Event;
use crate::reducer::room::RoomEvent;
use crate::store::{ImportError, MAX_IMPORT_BYTES};

pub fn save(name: &str, contents: Blob) {
    let address = ObjectUrl::from(contents);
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
    Some(read_as_text(&file, move |text| report.emit(text.map(composed).map_err(|_| ImportError::NotOurs))))
}

/// Some systems save an accent apart from its letter, which would count twice in a name.
fn composed(text: String) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}

pub fn fetch_brokers(report: Callback<Event>) {
    spawn_local(async move { report.emit(Event::Room(RoomEvent::Brokers(broker_list().await))) });
}

async fn broker_list() -> Option<String> {
    let response = Request::get("relay.json").cache(RequestCache::NoStore).send().await.ok()?;
    match response.status() {
        200 => response.text().await.ok(),
        // A site with no list has no brokers.
        404 => Some("{}".into()),
        _ => None,
    }
}
