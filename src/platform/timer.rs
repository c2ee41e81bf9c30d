//! The one timer. It runs only when the reducer has asked for a tick.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::Callback;

/// A timer that is due within this much of the time asked for is left to run.
const SLACK_MS: f64 = 10.0;

pub struct Timer {
    ring: Callback<()>,
    /// In milliseconds since 1970, for as long as it is running.
    due: Rc<Cell<Option<f64>>>,
    timeout: Option<Timeout>,
}

impl Timer {
    pub fn new(ring: Callback<()>) -> Self {
        Self { ring, due: Rc::default(), timeout: None }
    }

    pub fn ring_within(&mut self, millis: u32) {
        let now = js_sys::Date::now();
        let asked = now + f64::from(millis);
        // One that is overdue has slept with the device, or the clock has been set ahead.
        if self.due.get().is_some_and(|due| (now - SLACK_MS..=asked + SLACK_MS).contains(&due)) {
            return;
        }
        self.due.set(Some(asked));
        let (ring, due) = (self.ring.clone(), self.due.clone());
        self.timeout = Some(Timeout::new(millis, move || {
            due.set(None);
            ring.emit(());
        }));
    }
}
