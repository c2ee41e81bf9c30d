//! The address bar, and what is kept with an entry of the tab's history: its scroll, and a copy of the career.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, MouseEvent};

use crate::routes::Route;

/// The places in an entry's state.
const SCROLL: u32 = 0;
const COPY: u32 = 1;

pub fn current_route() -> Route {
    Route::from_fragment(&window().location().hash().unwrap_or_default())
}

// If the browser refuses a change to the history, the game is still playable where it is.

pub fn replace_route(route: &Route) {
    let _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&state(), "", Some(&route.href())));
}

pub fn push_route(route: &Route) {
    keep_copy(&[]);
    let _ = window()
        .history()
        .and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(&route.href())));
}

fn state() -> Array {
    window().history().and_then(|history| history.state()).and_then(JsCast::dyn_into).unwrap_or_default()
}

fn keep(place: u32, value: JsValue) {
    let state = state();
    state.set(place, value);
    let _ = window().history().and_then(|history| history.replace_state(&state, ""));
}

/// A link or a button may be about to leave the entry. The browser cannot return to its scroll by itself, since it scrolls
/// before the page is drawn. And the copy goes along to the next entry, so that the tab has only one.
pub fn watch_clicks() -> EventListener {
    EventListener::new_with_options(
        &window(),
        "click",
        EventListenerOptions::run_in_capture_phase(),
        |event| {
            let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
            let find = |selector| target.as_ref()?.closest(selector).ok().flatten();
            // A board does not scroll, and asking would lay the page out in the middle of a tap.
            if find(".page").is_some()
                && let Some(top) = window().scroll_y().ok().filter(|&top| top != left_at())
            {
                keep(SCROLL, top.into());
            }
            let opens_a_tab = event
                .dyn_ref::<MouseEvent>()
                .is_some_and(|click| click.ctrl_key() || click.meta_key() || click.shift_key());
            let next = find("a[href^='#']").and_then(|link| link.get_attribute("href"));
            if !opens_a_tab && next.is_some_and(|next| next != current_route().href()) {
                keep_copy(&[]);
            }
        },
    )
}

/// The top, for a page that has not been left before.
pub fn left_at() -> f64 {
    state().get(SCROLL).as_f64().unwrap_or(0.0)
}

/// Safari deletes a site's storage after a week away, and leaves its tabs' history alone.
pub fn keep_copy(bytes: &[u8]) {
    keep(COPY, Uint8Array::from(bytes).into());
}

pub fn kept_copy() -> Vec<u8> {
    state().get(COPY).dyn_into::<Uint8Array>().map(|bytes| bytes.to_vec()).unwrap_or_default()
}
