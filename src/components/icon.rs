use yew::prelude::*;

/// Each is a constant of its own, so that it is downloaded with the part that shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Icon {
    /// A path in a square of 24 units, drawn with one round pen.
    Line(&'static str),
    /// The address of a batter's head.
    Face(&'static str),
}

impl Icon {
    pub const HOME: Self = Self::Line("M5 20h14v-9l-7-7-7 7zM9.5 15.5h5");
    pub const CLOSE: Self = Self::Line("M6 6l12 12M18 6L6 18");
    pub const HELP: Self = Self::Line("M8.5 8.5a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.3-1.5 2.8M12 19v.1");
    pub const FLAG: Self = Self::Line("M6 21V4h12l-3 4.5 3 4.5H6");
    pub const DOOR: Self = Self::Line("M11 4H5v16h6M10 12h10M16 8l4 4-4 4");
    pub const RESTART: Self = Self::Line("M5 4v5h5M5 9a8 8 0 1 1-.5 5");
    pub const DELETE: Self = Self::Line("M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5");
    pub const UNDO: Self = Self::Line("M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3");
    pub const LEFT: Self = Self::Line("M15 5l-7 7 7 7");
    pub const RIGHT: Self = Self::Line("M9 5l7 7-7 7");
    pub const DOWN: Self = Self::Line("M7 10l5 5 5-5");
    pub const SOUND: Self = Self::Line("M3 9v6h4l5 4V5L7 9zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12");
    pub const MUTE: Self = Self::Line("M3 9v6h4l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5");
    pub const LOCK: Self = Self::Line("M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3");
    pub const BALL: Self =
        Self::Line("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM6.5 5.5a9 9 0 0 1 0 13M17.5 5.5a9 9 0 0 0 0 13");
    pub const CAP: Self = Self::Line("M4 15a7 8 0 0 1 14 0zM18 15l4 3c-4 1-8-1-10-3M11 7V5");
    pub const BAT: Self = Self::Line("M3 19l2 2M4 20l7-7M10 12l7-8a2.5 2.5 0 0 1 3 3l-8 7z");
    pub const CALENDAR: Self = Self::Line("M4 6h16v14H4zM4 10.5h16M8 3v4M16 3v4");
    pub const SLIDERS: Self = Self::Line("M4 7h16M4 17h16M9 4v6M15 14v6");
    pub const PEOPLE: Self = Self::Line(
        "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 15a6 6 0 0 1 3 5",
    );

    pub const PHONE: Self = Self::Line("M7 3h10v18H7zM11 17.5h2");
    pub const GLOBE: Self =
        Self::Line("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z");
    pub const SEND: Self = Self::Line("M21 3L3 10l7 4 4 7zM10 14l11-11");
    pub const PEGS: Self = Self::Line(
        "M4 7a3 3 0 1 0 6 0 3 3 0 0 0-6 0M14 7a3 3 0 1 0 6 0 3 3 0 0 0-6 0M4 17a3 3 0 1 0 6 0 3 3 0 0 0-6 0M14 17a3 3 0 1 0 6 0 3 3 0 0 0-6 0",
    );
    pub const BOLT: Self = Self::Line("M13 3L5 14h6l-1 7 9-11h-6z");
    pub const SWAP: Self = Self::Line("M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4");
    pub const CLIPBOARD: Self = Self::Line("M8 5H5v16h14V5h-3M8 3h8v4H8zM9 12h6M9 16h4");
    pub const TROPHY: Self =
        Self::Line("M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 3 1 5 4 5M17 6h4c0 3-1 5-4 5M12 15v5M8 20h8");
    pub const BULB: Self = Self::Line("M9 17v-2.5a6 6 0 1 1 6 0V17zM10 21h4");
    pub const SEARCH: Self = Self::Line("M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L21 21");
    pub const PENNANT: Self = Self::Line("M5 21V3M5 4l15 5-15 5");
    pub const PICTURE: Self = Self::Line("M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9v.1");
    pub const MORE: Self = Self::Line("M5 5h5v5H5zM14 5h5v5h-5zM5 14h5v5H5zM14 14h5v5h-5z");
    pub const PLAY: Self = Self::Line("M8 5v14l11-7z");
}

pub fn icon(icon: Icon) -> Html {
    match icon {
        Icon::Line(path) => {
            html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
        }
        Icon::Face(head) => {
            html! { <svg class="icon face" viewBox="0 0 64 64" aria-hidden="true"><use href={head} /></svg> }
        }
    }
}
