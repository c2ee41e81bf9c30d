//! An opponent's card, which beating them wins.

use yew::{Html, html};

use crate::components::{Ballpark, ParkView};
use crate::i18n::Texts;

pub fn card(park: ParkView, name: &'static str, about: &'static str) -> Html {
    html! { <div class="batter-card" data-testid="batter-card"><Ballpark ..park /><b>{ name }</b><small>{ about }</small></div> }
}

/// As it is handed over, under the stars that the win earned.
pub fn won_card(t: &Texts, card: Html, stars: usize) -> Html {
    html! { <>{ super::award(t, stars) }{ card }<p class="aside">{ t.season_card_is_yours() }</p></> }
}
