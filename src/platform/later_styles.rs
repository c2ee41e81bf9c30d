//! Adds the later part's style sheets to the page.

use gloo::utils::{body, document};

use crate::app::LATER_STYLES;

/// They go after the page's own.
pub fn add() {
    if let Ok(style) = document().create_element("style") {
        style.set_text_content(Some(LATER_STYLES));
        let _ = body().append_child(&style);
    }
}
