//! Keeps the screen on in a room, where a phone that sleeps drops its connection.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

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
    #[wasm_bindgen(method, getter)]
    fn released(this: &WakeLockSentinel) -> bool;
    #[wasm_bindgen(method)]
    fn release(this: &WakeLockSentinel);
}

/// For as long as the listeners are kept. A browser lets go when the page is hidden, and Safari grants only on a tap.
pub fn keep_screen_on() -> [EventListener; 2] {
    let held = Rc::new(RefCell::new(None));
    ask(Rc::downgrade(&held));
    ["visibilitychange", "pointerup"].map(|event| {
        let held = held.clone();
        EventListener::new(&document(), event, move |_| {
            if held.borrow().as_ref().is_none_or(|Lock(lock)| lock.released()) {
                ask(Rc::downgrade(&held));
            }
        })
    })
}

/// A browser may have no lock, or refuse one to save power.
fn ask(held: Weak<RefCell<Option<Lock>>>) {
    let Ok(asked) = request("screen") else { return };
    spawn_local(async move {
        let lock = JsFuture::from(asked).await.ok().map(|lock| Lock(lock.unchecked_into()));
        if let (Some(lock), Some(held)) = (lock, held.upgrade()) {
            held.replace(Some(lock));
        }
    });
}

struct Lock(WakeLockSentinel);

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.release();
    }
}
