//! The style sheets that only later parts use. They come with the first of those, so no screen is shown without them.

pub const LATER_STYLES: &str = concat!(
    include_str!("../../styles/home.css"),
    include_str!("../../styles/map.css"),
    include_str!("../../styles/moment.css"),
    include_str!("../../styles/calendar.css"),
    include_str!("../../styles/teaching.css"),
    include_str!("../../styles/reading.css"),
    include_str!("../../styles/review.css"),
    include_str!("../../styles/standings.css"),
    include_str!("../../styles/party.css"),
    include_str!("../../styles/projector.css"),
    include_str!("../../styles/sharing.css"),
    include_str!("../../styles/records.css"),
);
