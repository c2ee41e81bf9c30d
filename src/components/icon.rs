use yew::prelude::*;

use crate::view::Icon;

/// One set: 24 units square, and drawn with one round pen.
pub fn icon(icon: Icon) -> Html {
    let path = match icon {
        Icon::Face(name) => {
            return html! { <svg class="icon face" aria-hidden="true"><use href={format!("faces.svg#{name}")} /></svg> };
        }
        Icon::Home => "M5 20h14v-9l-7-7-7 7zM9.5 15.5h5",
        Icon::Close => "M6 6l12 12M18 6L6 18",
        Icon::Help => "M8.5 8.5a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.3-1.5 2.8M12 19v.1",
        Icon::Flag => "M6 21V4h12l-3 4.5 3 4.5H6",
        Icon::Door => "M11 4H5v16h6M10 12h10M16 8l4 4-4 4",
        Icon::Restart => "M5 4v5h5M5 9a8 8 0 1 1-.5 5",
        Icon::Delete => "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
        Icon::Undo => "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
        Icon::Left => "M15 5l-7 7 7 7",
        Icon::Right => "M9 5l7 7-7 7",
        Icon::Down => "M7 10l5 5 5-5",
        Icon::Sound => "M3 9v6h4l5 4V5L7 9zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
        Icon::Mute => "M3 9v6h4l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5",
        Icon::Lock => "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
        Icon::Ball => "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM6.5 5.5a9 9 0 0 1 0 13M17.5 5.5a9 9 0 0 0 0 13",
        Icon::Cap => "M4 15a7 8 0 0 1 14 0zM18 15l4 3c-4 1-8-1-10-3M11 7V5",
        Icon::Bat => "M3 19l2 2M4 20l7-7M10 12l7-8a2.5 2.5 0 0 1 3 3l-8 7z",
        Icon::Calendar => "M4 6h16v14H4zM4 10.5h16M8 3v4M16 3v4",
        Icon::Sliders => "M4 7h16M4 17h16M9 4v6M15 14v6",
        Icon::People => {
            "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 15a6 6 0 0 1 3 5"
        }
        Icon::Party => "M4 20l4-12 8 8zM13 4v3M20 11h-3M15 9l5-5M17 3v.1M21 7v.1",
        Icon::Robot => "M5 8h14v11H5zM12 8V4M9.5 12v1M14.5 12v1M10 16h4M2 12v3M22 12v3",
        Icon::Phone => "M7 3h10v18H7zM11 17.5h2",
        Icon::Globe => "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z",
        Icon::Send => "M21 3L3 10l7 4 4 7zM10 14l11-11",
        Icon::Bolt => "M13 3L5 14h6l-1 7 9-11h-6z",
        Icon::Swap => "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
        Icon::Clipboard => "M8 5H5v16h14V5h-3M8 3h8v4H8zM9 12h6M9 16h4",
        Icon::Trophy => "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 3 1 5 4 5M17 6h4c0 3-1 5-4 5M12 15v5M8 20h8",
        Icon::Bulb => "M9 17v-2.5a6 6 0 1 1 6 0V17zM10 21h4",
        Icon::Search => "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L21 21",
        Icon::Pennant => "M5 21V3M5 4l15 5-15 5",
        Icon::Picture => "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9v.1",
        Icon::Play => "M8 5v14l11-7z",
    };
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
}
