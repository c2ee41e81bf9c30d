//! The page's own events, the address bar, and what `boot.js` hands over.

use gloo::{
    events::EventListener,
    timers::callback::Interval,
    utils::{document, document_element, window},
};
use wasm_bindgen::JsValue;
use yew::Callback;

use super::keyboard;
use crate::{
    reducer::{Key, Msg, OnlineMsg},
    route::Route,
};

pub fn listen(send: &Callback<Msg>, storage_changed: Callback<()>) -> (Vec<EventListener>, Interval) {
    let on_window = |name: &'static str, react: Callback<()>| {
        EventListener::new(&window(), name, move |_| react.emit(()))
    };
    let wake = {
        let (send, storage_changed) = (send.clone(), storage_changed.clone());
        Callback::from(move |()| {
            if !document().hidden() {
                storage_changed.emit(());
                send.emit(Msg::Online(OnlineMsg::Wake));
            }
        })
    };
    let mut listeners = vec![
        on_window("hashchange", send.reform(|()| Msg::Opened(current_route()))),
        on_window("storage", storage_changed),
        on_window("visibilitychange", wake.clone()),
        on_window("pageshow", wake.clone()),
        on_window("online", wake),
        on_window("release-ready", send.reform(|()| Msg::ReleaseReady)),
    ];
    listeners.extend(keyboard::listen(send));
    let send = send.clone();
    (listeners, Interval::new(1000, move || send.emit(Msg::Tick)))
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

pub fn apply_release() {
    let _ = web_sys::Event::new("apply-release").and_then(|event| window().dispatch_event(&event));
}

/// The keys that were pressed on the static shell.
pub fn missed_while_loading() -> Vec<Msg> {
    let keys = document_element().get_attribute("data-early-keys").unwrap_or_default();
    let _ = document_element().remove_attribute("data-early-keys");
    let key = |byte: u8| match byte {
        b'0'..=b'9' => Key::Digit(byte - b'0'),
        b'<' => Key::Delete,
        _ => Key::Submit,
    };
    keys.bytes().map(key).map(Msg::Key).collect()
}
