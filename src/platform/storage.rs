//! Local storage. gloo-storage is no help here: it throws where storage is blocked.

use gloo::utils::window;
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Storage, StorageManager};
use yew::Callback;

use crate::reducer::Event;
use crate::reducer::backup::BackupEvent;
use crate::store::{Disk, DiskError};

/// Sites under one origin share their keys.
pub const PREFIX: &str = "number-baseball:";

pub struct LocalDisk;

/// Fetched for each use, since a browser that refused once may agree later.
fn storage() -> Result<Storage, DiskError> {
    window().local_storage().ok().flatten().ok_or(DiskError)
}

impl Disk for LocalDisk {
    /// Listed in one call, since going by index would skip keys if another tab removed one meanwhile.
    fn keys(&self) -> Result<Vec<String>, DiskError> {
        let keys = js_sys::Object::keys(storage()?.as_ref()).to_vec();
        Ok(keys.iter().filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.to_owned())).collect())
    }

    fn read(&self, key: &str) -> Result<Option<String>, DiskError> {
        storage()?.get_item(&[PREFIX, key].concat()).map_err(|_| DiskError)
    }

    fn write(&mut self, key: &str, text: Option<&str>) -> Result<(), DiskError> {
        let (storage, key) = (storage()?, [PREFIX, key].concat());
        text.map_or_else(|| storage.remove_item(&key), |text| storage.set_item(&key, text))
            .map_err(|_| DiskError)
    }
}

pub fn is_empty() -> bool {
    LocalDisk.keys().unwrap_or_default().is_empty()
}

/// Asks whether the browser keeps storage, or asks it to.
pub fn ask(question: fn(&StorageManager) -> Result<Promise, JsValue>, report: Callback<Event>) {
    let manager = window().navigator().storage();
    // It is missing over plain HTTP.
    if !manager.is_undefined()
        && let Ok(answer) = question(&manager)
    {
        spawn_local(async move {
            report.emit(Event::Backup(BackupEvent::StorageKept(
                JsFuture::from(answer).await.is_ok_and(|kept| kept.is_truthy()),
            )))
        });
    }
}
