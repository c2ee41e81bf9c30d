//! The page's own events.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::Callback;

use super::root::Inbox;
use super::storage::PREFIX;
use super::{history, keyboard};
use crate::reducer::{Event, Msg};

pub fn listen(inbox: &Callback<Inbox>, send: &Callback<Msg>) -> Vec<EventListener> {
    type Reaction = fn(&web_sys::Event) -> Option<Inbox>;
    let wake: Reaction =
        |_| Some(Inbox::Event(if document().hidden() { Event::Leaving } else { Event::Wake }));
    let reactions: [(&str, Reaction); 6] = [
        ("hashchange", |_| Some(Inbox::Event(Event::Opened(history::current_route())))),
        ("storage", |event| match event.dyn_ref::<StorageEvent>().and_then(StorageEvent::key) {
            Some(key) => Some(Inbox::Storage(Some(key.strip_prefix(PREFIX)?.to_owned()))),
            None => Some(Inbox::Storage(None)),
        }),
        ("visibilitychange", wake),
        ("pageshow", wake),
        ("online", wake),
        ("beforeunload", |_| Some(Inbox::Event(Event::Leaving))),
    ];
    let mut listeners = Vec::from(keyboard::listen(send));
    listeners.push(history::watch_clicks());
    for (name, react) in reactions {
        let inbox = inbox.clone();
        listeners.push(EventListener::new(&window(), name, move |event| {
            if let Some(message) = react(event) {
                inbox.emit(message);
            }
        }));
    }
    listeners
}

/// The dialog holds up the page, so it opens once the tap has been answered.
pub fn print() {
    Timeout::new(0, || drop(window().print())).forget();
}

/// With no connection, the browser's error page would take the place of a game that can be played.
pub fn reload() {
    if window().navigator().on_line() {
        let _ = window().location().reload();
    }
}
