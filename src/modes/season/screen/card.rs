//! An opponent's card, which beating them wins.

use yew::{Html, html};

use crate::career::season::Park;
use crate::components::Ballpark;
use crate::i18n::{Batter, Texts};
use crate::modes::common::screen::award;
use crate::present::characters::park_view;

pub fn card(t: &Texts, park: Park) -> Html {
    let Batter { name, about, .. } = t.batter(park.plan().opponent);
    html! { <div class="batter-card" data-testid="batter-card"><Ballpark ..park_view(park) /><b>{ name }</b><small>{ about }</small></div> }
}

/// As it is handed over, under the stars that the win earned.
pub fn won_card(t: &Texts, park: Park, stars: usize) -> Html {
    html! { <>{ award(t, stars) }{ card(t, park) }if park.seasons_before() == 0 { <p class="aside">{ t.season_card_is_yours() }</p> }</> }
}
