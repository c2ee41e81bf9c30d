//! What the app and the page's own scripts expect of each other. Those scripts are only what cannot wait for the wasm,
//! or must outlive it: `load.js`, `shell.js`, `touch.js` and `translation.js` in `assets`.
//!
//! | where | name | written by | holds |
//! | --- | --- | --- | --- |
//! | root | `data-browser-language` | `load.js` | the first of the browser's languages that the game has |
//! | root | `lang`, `data-theme` | `load.js`, then the app | what the page is drawn in. `shell.js` follows both |
//! | root | `data-early-keys` | `shell.js` | keys that came before the app: digits, `<` to delete, a space to throw |
//! | root | `data-ready`, `data-complete` | the app | the route takes input; every part has come |
//! | storage | `number-baseball-look` | the app | `lang` and `data-theme`, for the next visit's first paint |
//! | storage | `number-baseball:last` | the store | the route whose part `load.js` fetches for the bare address |
//! | head | `meta[name=modules]` | the build | the folder of this release's workers |
//! | head | `meta[name=parts]` | the build | each part's files and their hashes, and [`crate::app::ROUTES`] |
//! | window | `fetchPart` | `load.js` | how the splitter's loader fetches a part |
//!
//! The app also sends the window each [`Signal`]. `load.js` sends `load-failed` if the app never starts.

use gloo::utils::{document, document_element, window};
use strum::IntoStaticStr;

use crate::reducer::Key;
use crate::store::Language;

#[derive(IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Signal {
    /// For `shell.js`: the first texts have not come, and are being asked for again.
    LoadDelayed,
    /// For `shell.js`, which then shows a message and a reload button.
    Crashed,
    /// For `translation.js`, around each change to the page.
    WillDraw,
    DidDraw,
}

pub fn send(signal: Signal) {
    let _ = web_sys::Event::new(signal.into_str()).and_then(|event| window().dispatch_event(&event));
}

pub fn browser_language() -> Language {
    language_in("data-browser-language")
}

/// The one that the page was first drawn in.
pub fn first_language() -> Language {
    language_in("lang")
}

fn language_in(attribute: &str) -> Language {
    document_element().get_attribute(attribute).and_then(|tag| tag.parse().ok()).unwrap_or_default()
}

pub fn take_early_keys() -> Vec<Key> {
    let keys = document_element().get_attribute("data-early-keys").unwrap_or_default();
    let _ = document_element().remove_attribute("data-early-keys");
    let key = |byte: u8| match byte {
        b'0'..=b'9' => Key::Digit(byte - b'0'),
        b'<' => Key::Delete,
        _ => Key::Submit,
    };
    keys.bytes().map(key).collect()
}

pub fn set_look(language: Language, theme: &str) {
    if set("lang", language.tag()) | set("data-theme", theme)
        && let Ok(Some(storage)) = window().local_storage()
    {
        // It is only a cache.
        let _ = storage.set_item("number-baseball-look", &[language.tag(), theme].join(" "));
    }
}

pub fn set_progress(is_ready: bool, is_complete: bool) {
    for (name, is_so) in [("data-ready", is_ready), ("data-complete", is_complete)] {
        if is_so {
            set(name, "");
        }
    }
}

/// Sets an attribute of the root, and says whether that changed it.
pub fn set(name: &str, value: &str) -> bool {
    // Setting an attribute restyles the page even when its value stays the same.
    let is_new = document_element().get_attribute(name).as_deref() != Some(value);
    is_new && document_element().set_attribute(name, value).is_ok()
}

/// A release names this folder after its content, so a page only ever loads its own workers.
pub fn workers_folder() -> String {
    let meta = document().query_selector("meta[name=modules]").ok().flatten();
    meta.and_then(|meta| meta.get_attribute("content")).unwrap_or_default()
}

/// Only a release has a security policy, and a list of its files for offline play.
pub fn is_release() -> bool {
    document().query_selector("meta[http-equiv=Content-Security-Policy]").is_ok_and(|meta| meta.is_some())
}
