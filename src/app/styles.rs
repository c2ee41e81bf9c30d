//! The style sheets that only the later part's screens use. They are in that part, so they cannot come without it.

pub const LATER_STYLES: &str = concat!(
    include_str!("../../styles/home.css"),
    include_str!("../../styles/teaching.css"),
    include_str!("../../styles/review.css"),
    include_str!("../../styles/standings.css"),
    include_str!("../../styles/party.css"),
    include_str!("../../styles/projector.css"),
    include_str!("../../styles/sharing.css"),
    include_str!("../../styles/records.css"),
);
