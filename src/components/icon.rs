use yew::prelude::*;

use crate::view::Icon;

pub fn icon(icon: Icon) -> Html {
    let path = match icon {
        Icon::Menu => "M4 7h16M4 12h16M4 17h16",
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
    };
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
}
