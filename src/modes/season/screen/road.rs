//! The road through a season's eight parks. It winds down two columns.

use yew::prelude::*;

use crate::career::season::Park;
use crate::components::{Ballpark, Icon, icon};
use crate::i18n::Texts;
use crate::present::characters::park_view;

/// Its column and its row, from 0.
fn cell(place: usize) -> (usize, usize) {
    (place.div_ceil(2) % 2, place / 2)
}

/// A park has its stars once it has been reached. The player's ball rolls from one place to the other.
pub fn road(t: &Texts, parks: &[(Park, Option<usize>)], shown: Park, from: usize, to: usize) -> Html {
    let ((from_x, from_y), (to_x, to_y)) = (cell(from), cell(to));
    let way = "M-5 10H75C100 10 100 35 75 35H25C0 35 0 60 25 60H75C100 60 100 85 75 85H25";
    html! {
        <nav class="road" aria-label={t.season_name()}>
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true"><path d={way} /><path d={way} /></svg>
            for &(park, stars) in parks {
                <a class={classes!("place", stars.is_none().then_some("locked"))} href={park.route().href()}
                    style={format!("grid-area:{}/{}", cell(park.place()).1 + 1, cell(park.place()).0 + 1)}
                    aria-current={(park == shown).then_some("true")} data-testid="park">
                    <Ballpark ..park_view(park) />
                    <span>
                        <b>{ park.name(t) }</b>
                        if let Some(stars) = stars {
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

/// The way to a park, from the one before. It is only to be watched.
pub fn journey(t: &Texts, parks: &[(Park, Option<usize>)], to: Park) -> Html {
    html! { <div inert=true>{ road(t, parks, to, to.place().saturating_sub(1), to.place()) }</div> }
}
