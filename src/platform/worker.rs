//! A web worker that trades bytes. Dropping it ends it, and nothing more is heard from it.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WorkerOptions};
use yew::Callback;

/// A worker that is not listening by then has failed: its download may hang for ever.
const PATIENCE_MS: u32 = 20_000;

pub struct WebWorker {
    worker: web_sys::Worker,
    /// What was posted before the worker was listening. `None` once it is.
    backlog: Rc<RefCell<Option<Vec<Vec<u8>>>>>,
    _listeners: [EventListener; 2],
    _deadline: Timeout,
}

impl WebWorker {
    /// `receive` gets `None` if the worker cannot be loaded, or crashes.
    pub fn start(name: &str, receive: Callback<Option<Vec<u8>>>) -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_name(name);
        let script = format!("{}/start.js", super::page::workers_folder());
        let worker =
            web_sys::Worker::new_with_options(&script, &options).map_err(|_| receive.emit(None)).ok()?;
        let backlog = Rc::new(RefCell::new(Some(Vec::<Vec<u8>>::new())));
        let (started, failed, waiting) = (worker.clone(), receive.clone(), backlog.clone());
        let (late, unheard) = (receive.clone(), backlog.clone());
        let deadline = Timeout::new(PATIENCE_MS, move || {
            let is_silent = unheard.borrow().is_some();
            if is_silent {
                late.emit(None);
            }
        });
        let on_error = EventListener::new(&worker, "error", move |_| failed.emit(None));
        let on_message = EventListener::new(&worker, "message", move |event| {
            let data = event.unchecked_ref::<MessageEvent>().data();
            if data.is_null() {
                for bytes in waiting.take().unwrap_or_default() {
                    post(&started, &bytes);
                }
            } else {
                receive.emit(data.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec));
            }
        });
        Some(Self { worker, backlog, _listeners: [on_error, on_message], _deadline: deadline })
    }

    pub fn post(&self, bytes: Vec<u8>) {
        match &mut *self.backlog.borrow_mut() {
            Some(backlog) => backlog.push(bytes),
            None => post(&self.worker, &bytes),
        }
    }
}

fn post(worker: &web_sys::Worker, bytes: &[u8]) {
    // Only a value that cannot be cloned fails, and bytes always can.
    let _ = worker.post_message(&Uint8Array::from(bytes));
}

impl Drop for WebWorker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
