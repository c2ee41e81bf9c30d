use baseball_rules::Rules;
use yew::prelude::*;

use super::card::card;
use super::road::road;
use crate::career::season;
use crate::career::season::{KIT, PARKS, Park, Prize, Stage};
use crate::components::{Button, Icon, Look, PageFrame, ParkView, Toggle, icon};
use crate::i18n::{Scoring, Texts};
use crate::modes::common::screen;
use crate::present::characters::park_view;
use crate::reducer::Msg;
use crate::routes;
use crate::store::Settings;

pub struct MapView {
    pub scoring: Scoring,
    pub park: Park,
    /// Where the player stands, which may be in another park.
    pub next: Stage,
    pub stars: usize,
    pub stops: Vec<StopView>,
    pub road: Vec<(Park, Option<usize>)>,
    pub was_turned_back: bool,
}

pub struct StopView {
    pub stage: Stage,
    /// Its `data-kind`, and its picture.
    pub look: (&'static str, Icon),
    /// `None` until it has been passed.
    pub stars: Option<usize>,
    pub is_open: bool,
}

pub fn map(t: &Texts, view: MapView, settings: &Settings) -> Html {
    let MapView { scoring, park, next, stars, .. } = view;
    let (plan, steps) = (park.plan(), next.park.number() - 1);
    let is_worn = settings.scenery == Some(plan.scenery);
    let wear = Msg::from(settings.with(|new| new.scenery = (!is_worn).then_some(plan.scenery)));
    let standing_at =
        if park.seasons_before() == next.park.seasons_before() { next.park.place() } else { PARKS.len() - 1 };
    let first = park.number() - park.place();
    let seasons =
        [first.saturating_sub(PARKS.len()), first + PARKS.len()].into_iter().filter_map(Park::numbered);
    let season_name = |park: Park| t.season_numbered(park.seasons_before() + 1);
    html! {
        <PageFrame title={season_name(park)} park={ParkView { speech: Some(t.batter(plan.opponent).greeting), ..park_view(park) }}>
            <div class="scoreboard intro">
                <p class="career">
                    <b data-testid="rank" data-step={steps.to_string()}>{ season::rank(t, steps) }</b>
                    <span class="star-count" data-testid="total-stars" data-count={stars.to_string()} role="img" aria-label={t.season_stars(stars)}>{ stars }</span>
                </p>
                <h2>{ park.name(t) }</h2>
                <p class="aside">{ park.about(t) }</p>
                if view.was_turned_back { <p role="alert" data-testid="locked">{ t.season_win_the_ones_before() }</p> }
                if park == next.park { <Button id="next-stage" label={t.app_play_ball()} look={Look::Main} action={next.new_try()} /> }
                if steps > park.place() { <div class="options"><Toggle id="wear" label={t.season_wear()} is_picked={is_worn} msg={wear} /></div> }
            </div>
            <ol class="trail">for one in view.stops { <li>{ stop(t, scoring, one, next) }</li> }</ol>
            { road(t, &view.road, park, standing_at, standing_at) }
            { opponent(t, park, park < next.park) }
            <div class="card"><h2>{ t.season_kit() }</h2><div class="kit">{ for KIT.map(|one| prize(t, one, stars, settings)) }</div></div>
            <div class="buttons">
                for first in seasons.filter(|&first| first <= next.park) { <Button label={season_name(first)} action={first.route()} /> }
            </div>
        </PageFrame>
    }
}

fn stop(t: &Texts, scoring: Scoring, view: StopView, next: Stage) -> Html {
    let StopView { stage, look: (kind, picture), stars, is_open } = view;
    let (name, detail) = stage.words(t, scoring);
    html! {
        <a class={classes!("stop", stars.map(|_| "passed"))} href={is_open.then(|| stage.new_try().href())}
            aria-current={(stage == next).then_some("step")} data-testid="stage" data-kind={kind} data-stars={stars.unwrap_or(0).to_string()}>
            { icon(picture) }
            <b>{ name }</b><span class="spoken-only">{ detail }</span>
            if let Some(stars) = stars { { screen::stars(t, stars) } }
            if !is_open { <span class="spoken-only">{ t.season_locked() }</span> }
            if stage.is_boss() && is_open && stars.is_none() && stage != next { <span class="tag">{ t.season_challenge() }</span> }
        </a>
    }
}

/// Games outside the season. An opponent who has been beaten has a card, and can be met under their own rule.
fn opponent(t: &Texts, park: Park, is_beaten: bool) -> Html {
    let batter = t.batter(park.plan().opponent);
    html! {
        <div class="card">
            <h2>{ t.season_friendly(batter.name) }</h2>
            if is_beaten {
                { card(t, park) }
                <Button id="own-rule" label={t.season_under_own_rule(batter.name)} action={park.boss().new_try()} />
            } else {
                <p class="aside">{ batter.about }</p>
            }
            <div class="buttons">
                if let Some(opponent) = park.plan().opponent {
                    <Button id="friendly" label={t.versus_race()} action={routes::against("race", Rules::ROOKIE, opponent)} />
                    <Button id="friendly" label={t.versus_duel()} action={routes::against("duel", Rules::ROOKIE, opponent)} />
                } else {
                    <Button id="friendly" label={t.app_play_ball()} action={routes::dodge(Rules::ROOKIE)} />
                }
            </div>
        </div>
    }
}

fn prize(t: &Texts, (price, prize): (usize, Prize), stars: usize, settings: &Settings) -> Html {
    let (name, cap, ball) = match prize {
        Prize::Cap(colour) => (t.season_cap()[colour as usize], Some(colour.into_str()), None),
        Prize::Ball(colour) => (t.season_ball()[colour as usize], None, Some(colour.into_str())),
    };
    let content = html! {
        <>
            <span data-cap={cap} data-ball={ball} aria-hidden="true">
                if cap.is_some() { { icon(Icon::Face("#chick")) } } else { <svg class="icon face"><use href="#ball" /></svg> }
            </span>
            { name }
            <small class="star-count" role="img" aria-label={t.season_stars(price)}>{ price }</small>
        </>
    };
    html! {
        if stars >= price {
            <Toggle id="prize" is_picked={prize.is_worn(settings)} msg={Msg::from(settings.with(|new| prize.toggle(new)))}>{ content }</Toggle>
        } else {
            <div class="option locked">{ content }<span class="spoken-only">{ t.season_locked() }</span></div>
        }
    }
}
