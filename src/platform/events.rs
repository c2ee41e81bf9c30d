//! The page's own events, and the address bar.

use gloo::{
    events::EventListener,
    timers::callback::Interval,
    utils::{document, window},
};
use wasm_bindgen::JsValue;
use yew::Callback;

use super::keyboard;
use crate::{
    reducer::{Event, Msg},
    route::Route,
};

/// `inbox` gets `None` when storage may have changed.
pub fn listen(inbox: &Callback<Option<Event>>, send: &Callback<Msg>) -> (Vec<EventListener>, Interval) {
    type Reaction = fn() -> Option<Event>;
    let wake: Reaction = || (!document().hidden()).then_some(Event::Wake);
    let reactions: [(&str, Reaction); 6] = [
        ("hashchange", || Some(Event::Opened(current_route()))),
        ("storage", || None),
        ("visibilitychange", wake),
        ("pageshow", wake),
        ("online", wake),
        ("release-ready", || Some(Event::ReleaseReady)),
    ];
    let mut listeners = Vec::from(keyboard::listen(send));
    for (name, react) in reactions {
        let inbox = inbox.clone();
        listeners.push(EventListener::new(&window(), name, move |_| inbox.emit(react())));
    }
    let inbox = inbox.clone();
    (listeners, Interval::new(1000, move || inbox.emit(Some(Event::Tick))))
}

pub fn current_route() -> Route {
    Route::from_fragment(&window().location().hash().unwrap_or_default())
}

// If the browser refuses to change the address, the game is still playable where it is.

pub fn replace_route(route: &Route) {
    let _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&route.href())));
}

pub fn navigate(route: &Route) {
    let _ = window().location().set_hash(&route.href());
}

/// Asks the scripts in `assets` for something.
pub fn signal(name: &str) {
    let _ = web_sys::Event::new(name).and_then(|event| window().dispatch_event(&event));
}
