use yew::prelude::*;

use crate::components::{Ballpark, Button, Icon, Look, PageFrame, ParkView, Toggle, icon};
use crate::i18n::Texts;
use crate::reducer::Msg;
use crate::routes::Route;

pub struct MapView {
    pub title: String,
    pub steps: usize,
    pub rank: String,
    pub stars: usize,
    pub park: ParkView,
    /// The park's name, and what it teaches.
    pub words: (&'static str, &'static str),
    /// In the present park, its next stage.
    pub next: Option<Route>,
    pub stops: Vec<StopView>,
    /// Once the park has been won: whether it is the player's backdrop, and what changes that.
    pub wear: Option<(bool, Msg)>,
    /// A name, and how they play.
    pub opponent: (&'static str, &'static str),
    pub friendlies: Vec<(&'static str, Route)>,
    pub parks: Vec<ParkCard>,
    pub seasons: Vec<(String, Route)>,
}

pub struct StopView {
    pub name: &'static str,
    pub detail: String,
    pub kind: &'static str,
    pub icon: Icon,
    /// `None` until it has been passed.
    pub stars: Option<usize>,
    /// `None` until it has been reached.
    pub route: Option<Route>,
    pub is_next: bool,
}

pub struct ParkCard {
    pub name: &'static str,
    pub park: ParkView,
    /// `None` until it has been reached.
    pub stars: Option<String>,
    pub route: Route,
    pub is_shown: bool,
}

pub fn map(t: &Texts, view: MapView) -> Html {
    html! {
        <PageFrame title={view.title} park={view.park}>
            <div class="scoreboard intro">
                <p class="career">
                    <b data-testid="rank" data-step={view.steps.to_string()}>{ view.rank }</b>
                    <span class="star-count" data-testid="total-stars" data-count={view.stars.to_string()} role="img" aria-label={t.season_stars(view.stars)}>{ view.stars }</span>
                </p>
                <h2>{ view.words.0 }</h2>
                <p class="aside">{ view.words.1 }</p>
                if let Some(next) = view.next {
                    <Button id="next-stage" label={t.app_play_ball()} look={Look::Main} action={next} />
                }
                if let Some((is_picked, msg)) = view.wear {
                    <div class="options"><Toggle id="wear" label={t.season_wear()} {is_picked} {msg} /></div>
                }
            </div>
            <ol class="trail">for one in &view.stops { <li>{ stop(t, one) }</li> }</ol>
            <nav class="tour" aria-label={t.season_name()}>{ for view.parks.iter().map(|card| park_card(t, card)) }</nav>
            <div class="card">
                <h2>{ t.season_friendly(view.opponent.0) }</h2>
                <p class="aside">{ view.opponent.1 }</p>
                <div class="buttons">for (label, route) in view.friendlies { <Button id="friendly" {label} action={route} /> }</div>
            </div>
            <div class="buttons">for (label, route) in view.seasons { <Button {label} action={route} /> }</div>
        </PageFrame>
    }
}

fn stop(t: &Texts, stop: &StopView) -> Html {
    let is_challenge = stop.kind == "boss" && stop.route.is_some() && stop.stars.is_none() && !stop.is_next;
    html! {
        <a class={classes!("stop", stop.stars.map(|_| "passed"))} href={stop.route.as_ref().map(Route::href)}
            aria-current={stop.is_next.then_some("step")} data-testid="stage" data-kind={stop.kind}
            data-stars={stop.stars.unwrap_or(0).to_string()}>
            { icon(stop.icon) }
            <span class="tile-words"><b>{ stop.name }</b><small>{ &stop.detail }</small></span>
            if let Some(stars) = stop.stars { { super::stars(t, stars) } }
                        if stop.route.is_none() { <span class="spoken-only">{ t.season_locked() }</span> }
            if is_challenge { <span class="tag">{ t.season_challenge() }</span> }
        </a>
    }
}

fn park_card(t: &Texts, card: &ParkCard) -> Html {
    html! {
        <a class={classes!("postcard", card.stars.is_none().then_some("locked"))} href={card.route.href()}
            aria-current={card.is_shown.then_some("true")} data-testid="park">
            <Ballpark ..card.park />
            <b>{ card.name }</b>
            if let Some(stars) = &card.stars {
                <small class="star-count">{ stars }</small>
            } else {
                { icon(Icon::LOCK) }<span class="spoken-only">{ t.season_locked() }</span>
            }
        </a>
    }
}
