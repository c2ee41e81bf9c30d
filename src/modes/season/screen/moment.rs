use yew::prelude::*;

use super::road::{PlaceView, road};
use crate::components::{Ballpark, Button, Look, ParkView, WholeScreen};
use crate::i18n::Texts;
use crate::reducer::Msg;

pub struct MomentView {
    /// Among those of one win.
    pub place: usize,
    /// That the win took.
    pub pitches: usize,
    pub park: ParkView,
    pub headline: String,
    pub words: String,
    pub moment: Moment,
    pub skip: Msg,
}

pub enum Moment {
    Card {
        park: ParkView,
        name: &'static str,
        about: &'static str,
        stars: usize,
    },
    /// To the place with this number, from the one before.
    Journey(Vec<PlaceView>, usize),
    Trophy(TrophyView),
}

pub struct TrophyView {
    pub name: String,
    pub rank: String,
    pub stars: usize,
    pub wordmark: String,
    pub share: Msg,
}

pub fn moment(t: &Texts, view: MomentView) -> Html {
    let content = match view.moment {
        Moment::Card { park, name, about, stars } => html! {
            <>
                <p class="award" data-testid="stars" data-stars={stars.to_string()}>{ super::stars(t, stars) }</p>
                { card(park, name, about) }
                <p class="aside">{ t.season_card_is_yours() }</p>
            </>
        },
        Moment::Journey(places, to) => {
            html! { <div inert=true>{ road(t, &places, to.saturating_sub(1), to) }</div> }
        }
        Moment::Trophy(view) => html! {
            <>{ trophy(t, &view) }<Button id="share-picture" label={t.sharing_send_picture()} action={view.share} /></>
        },
    };
    html! {
        <WholeScreen class="staged">
            <div key={view.place} class="moment" data-testid="moment">
                <Ballpark ..view.park />
                <h1 tabindex="-1" data-focus="" data-title={view.headline.clone()}>{ view.headline }</h1>
                if !view.words.is_empty() { <p class="moment-words">{ view.words }</p> }
                <div class="moment-stage" data-testid="status" data-state="won" data-tries={view.pitches.to_string()}>{ content }</div>
                <Button id="skip" label={t.season_go_on()} look={Look::Main} action={view.skip} />
            </div>
        </WholeScreen>
    }
}

pub fn card(park: ParkView, name: &'static str, about: &'static str) -> Html {
    html! { <div class="batter-card" data-testid="batter-card"><Ballpark ..park /><b>{ name }</b><small>{ about }</small></div> }
}

/// It is styled by attributes alone, since `src/platform/picture.rs` draws it outside the page.
fn trophy(t: &Texts, view: &TrophyView) -> Html {
    let name_size = (520 / view.name.chars().count().max(1)).min(38);
    html! {
        <svg class="picture" viewBox="0 0 600 600" role="img" aria-label={view.rank.clone()} font-family="system-ui, sans-serif"
            font-weight="800" text-anchor="middle" data-testid="picture" lang={t.language.tag()}>
            <rect width="600" height="600" fill="#1b2450" />
            <path d="M300 260L0 90V0h70zM300 260L230 0h140zM300 260L530 0h70v90zM300 260l300-40v130zM300 260L0 220v130z" fill="#2b3872" />
            <use href={view.wordmark.clone()} x="190" y="22" width="220" height="58" color="#fffdf6" />
            <path d="M215 150h-55q0 95 75 105M385 150h55q0 95-75 105" fill="none" stroke="#e09a00" stroke-width="18" stroke-linejoin="round" />
            <path d="M205 115h190v70q0 95-75 112v43h45v40h-130v-40h45v-43q-75-17-75-112z" fill="#ffc52e" />
            <path d="M228 135v50q0 50 28 76" fill="none" stroke="#fff3c4" stroke-width="10" stroke-linecap="round" />
            <use href="#ball" x="262" y="160" width="76" height="76" />
            <rect x="210" y="376" width="180" height="26" rx="6" fill="#8a5a2b" />
            <text x="300" y="475" font-size="68" fill="#ffc52e">{ &view.rank }</text>
            <text x="300" y="528" font-size={name_size.to_string()} fill="#fffdf6">{ &view.name }</text>
            <text x="300" y="575" font-size="32" fill="#ffc52e">{ format!("★ {}", view.stars) }</text>
        </svg>
    }
}
