//! Back returns to where a page was left. The browser cannot do that itself, since it scrolls before the page is drawn.

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::window,
};

/// Notes the scroll in the history's entry at each click, before a link or a button can leave it.
pub fn watch() -> EventListener {
    EventListener::new_with_options(&window(), "click", EventListenerOptions::run_in_capture_phase(), |_| {
        if let Some(top) = window().scroll_y().ok().filter(|&top| top != left_at()) {
            let _ = window().history().and_then(|history| history.replace_state(&top.into(), ""));
        }
    })
}

/// The top, for a page that has not been left before.
pub fn left_at() -> f64 {
    window().history().and_then(|history| history.state()).ok().and_then(|top| top.as_f64()).unwrap_or(0.0)
}
