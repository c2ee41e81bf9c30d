//! The style sheets that only the later part's screens use. They are in that part, so they cannot come without it.

use gloo::utils::{body, document};

const SHEETS: &str = concat!(
    include_str!("../../styles/home.css"),
    include_str!("../../styles/teaching.css"),
    include_str!("../../styles/review.css"),
    include_str!("../../styles/standings.css"),
    include_str!("../../styles/party.css"),
    include_str!("../../styles/projector.css"),
    include_str!("../../styles/sharing.css"),
    include_str!("../../styles/records.css"),
);

/// Puts them after the page's own.
pub fn add() {
    if let Ok(style) = document().create_element("style") {
        style.set_text_content(Some(SHEETS));
        let _ = body().append_child(&style);
    }
}
