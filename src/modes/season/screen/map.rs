use yew::prelude::*;

use super::card;
use super::road::{PlaceView, road};
use crate::components::{Button, Icon, Look, PageFrame, ParkView, Toggle, icon};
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
    /// Once the opponent has been beaten: their card, and a game under their rule.
    pub beaten: Option<(ParkView, Route)>,
    pub parks: Vec<PlaceView>,
    /// The player's place among those.
    pub standing_at: usize,
    pub was_turned_back: bool,
    pub prizes: Vec<PrizeView>,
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

pub struct PrizeView {
    pub name: &'static str,
    pub is_a_cap: bool,
    pub colour: &'static str,
    /// That open it.
    pub stars: usize,
    pub is_worn: bool,
    /// `None` until it is open.
    pub toggle: Option<Msg>,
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
                if view.was_turned_back { <p role="alert" data-testid="locked">{ t.season_win_the_ones_before() }</p> }
                if let Some(next) = view.next {
                    <Button id="next-stage" label={t.app_play_ball()} look={Look::Main} action={next} />
                }
                if let Some((is_picked, msg)) = view.wear {
                    <div class="options"><Toggle id="wear" label={t.season_wear()} {is_picked} {msg} /></div>
                }
            </div>
            <ol class="trail">for one in &view.stops { <li>{ stop(t, one) }</li> }</ol>
            { road(t, &view.parks, view.standing_at, view.standing_at) }
            <div class="card">
                <h2>{ t.season_friendly(view.opponent.0) }</h2>
                if let Some((park, route)) = view.beaten {
                    { card(park, view.opponent.0, view.opponent.1) }
                    <Button id="own-rule" label={t.season_under_own_rule(view.opponent.0)} action={route} />
                } else {
                    <p class="aside">{ view.opponent.1 }</p>
                }
                <div class="buttons">for (label, route) in view.friendlies { <Button id="friendly" {label} action={route} /> }</div>
            </div>
            <div class="card"><h2>{ t.season_kit() }</h2><div class="kit">{ for view.prizes.into_iter().map(|one| prize(t, one)) }</div></div>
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
            <b>{ stop.name }</b><span class="spoken-only">{ &stop.detail }</span>
            if let Some(stars) = stop.stars { { super::stars(t, stars) } }
            if stop.route.is_none() { <span class="spoken-only">{ t.season_locked() }</span> }
            if is_challenge { <span class="tag">{ t.season_challenge() }</span> }
        </a>
    }
}

fn prize(t: &Texts, prize: PrizeView) -> Html {
    let (cap, ball) = (prize.is_a_cap.then_some(prize.colour), (!prize.is_a_cap).then_some(prize.colour));
    let content = html! {
        <>
            <span data-cap={cap} data-ball={ball} aria-hidden="true">
                if prize.is_a_cap { { icon(Icon::Face("#chick")) } } else { <svg class="icon face"><use href="#ball" /></svg> }
            </span>
            { prize.name }
            <small class="star-count" role="img" aria-label={t.season_stars(prize.stars)}>{ prize.stars }</small>
        </>
    };
    match prize.toggle {
        Some(msg) => html! { <Toggle id="prize" is_picked={prize.is_worn} {msg}>{ content }</Toggle> },
        None => {
            html! { <div class="option locked">{ content }<span class="spoken-only">{ t.season_locked() }</span></div> }
        }
    }
}
