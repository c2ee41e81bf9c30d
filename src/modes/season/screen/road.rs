//! The road through a season's eight parks. It winds down two columns.

use yew::prelude::*;

use crate::components::{Ballpark, Icon, ParkView, icon};
use crate::i18n::Texts;
use crate::routes::Route;

pub struct PlaceView {
    pub name: &'static str,
    pub park: ParkView,
    /// `None` until it has been reached.
    pub stars: Option<String>,
    pub route: Route,
    pub is_shown: bool,
}

/// Its column and its row, from 0.
fn cell(place: usize) -> (usize, usize) {
    (place.div_ceil(2) % 2, place / 2)
}

/// The player's ball rolls from one place to the other.
pub fn road(t: &Texts, places: &[PlaceView], from: usize, to: usize) -> Html {
    let ((from_x, from_y), (to_x, to_y)) = (cell(from), cell(to));
    let way = "M-5 10H75C100 10 100 35 75 35H25C0 35 0 60 25 60H75C100 60 100 85 75 85H25";
    html! {
        <nav class="road" aria-label={t.season_name()}>
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true"><path d={way} /><path d={way} /></svg>
            for (number, place) in places.iter().enumerate() {
                <a class={classes!("place", place.stars.is_none().then_some("locked"))} href={place.route.href()}
                    style={format!("grid-area:{}/{}", cell(number).1 + 1, cell(number).0 + 1)}
                    aria-current={place.is_shown.then_some("true")} data-testid="park">
                    <Ballpark ..place.park />
                    <span>
                        <b>{ place.name }</b>
                        if let Some(stars) = &place.stars {
                            <small class="star-count">{ stars }</small>
                        } else {
                            { icon(Icon::LOCK) }<span class="spoken-only">{ t.season_locked() }</span>
                        }
                    </span>
                </a>
            }
            <i class="traveller" style={format!("--from-x:{from_x};--from-y:{from_y};--x:{to_x};--y:{to_y}")}>{ icon(Icon::Face("#chick")) }</i>
        </nav>
    }
}

/// The way to the place with this number, from the one before. It is only to be watched.
pub fn journey(t: &Texts, places: &[PlaceView], to: usize) -> Html {
    html! { <div inert=true>{ road(t, places, to.saturating_sub(1), to) }</div> }
}
