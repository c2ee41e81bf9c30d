//! Keeps the screen on in a room, where a phone that sleeps drops its connection.

use std::cell::Cell;

use gloo::events::EventListener;
use gloo::utils::document;
use js_sys::Promise;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};

// Declared here because web-sys has these only among its unstable APIs.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    type WakeLockSentinel;
    #[wasm_bindgen(method)]
    fn release(this: &WakeLockSentinel);
}

/// For as long as the listener is kept. The browser lets go of a lock whenever the page is hidden.
pub fn keep_screen_on() -> EventListener {
    let lock = Cell::new(Lock::take());
    EventListener::new(&document(), "visibilitychange", move |_| lock.set(Lock::take()))
}

/// Dropping it lets go.
struct Lock(Option<JsFuture>);

impl Lock {
    /// A browser may have none, or refuse one to save power.
    fn take() -> Self {
        Self(if document().hidden() { None } else { request("screen").ok().map(JsFuture::from) })
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let Some(asked) = self.0.take() else { return };
        spawn_local(async {
            if let Ok(lock) = asked.await {
                lock.unchecked_ref::<WakeLockSentinel>().release();
            }
        });
    }
}
