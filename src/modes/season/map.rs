//! The map: one park's stages, and all the parks of its season.

use baseball_rules::Preset;
use yew::Html;

use super::screen::{self, MapView, PlaceView, PrizeView, StopView};
use crate::career::season::{self, KIT, Park, Play, Prize, Stage};
use crate::components::{Icon, ParkView};
use crate::present::characters;
use crate::present::characters::park_view;
use crate::reducer::Scene;
use crate::routes;

/// All the parks of one's season.
pub fn road(scene: &Scene, shown: Park) -> Vec<PlaceView> {
    let (store, present) = (&scene.cx.store, Park::present(&scene.cx.store));
    let place = |park: Park| PlaceView {
        name: park.name(scene.texts()),
        park: park_view(park),
        stars: (park <= present).then(|| park.stars(store).to_string()),
        route: park.route(),
        is_shown: park == shown,
    };
    shown.season().map(place).collect()
}

fn prize(scene: &Scene, stars: usize, prize: Prize) -> PrizeView {
    let (t, Prize::Cap(colour) | Prize::Ball(colour)) = (scene.texts(), prize);
    let is_a_cap = matches!(prize, Prize::Cap(_));
    PrizeView {
        name: if is_a_cap { t.season_cap() } else { t.season_ball() }[colour as usize],
        is_a_cap,
        colour: colour.id(),
        stars,
        is_worn: prize.is_worn(&scene.settings),
        toggle: (season::total_stars(&scene.cx.store) >= stars)
            .then(|| scene.setting(|new| prize.toggle(new))),
    }
}

fn stop(scene: &Scene, stage: Stage, next: Stage) -> StopView {
    let (store, (name, detail)) = (&scene.cx.store, stage.words(scene.texts(), scene.cx.scoring()));
    StopView {
        name,
        detail,
        kind: stage.play().kind(),
        icon: match stage.play() {
            Play::Lesson(_) => Icon::CAP,
            Play::Practice(_) | Play::Puzzle(_) => Icon::BULB,
            Play::Save(_) => Icon::BOLT,
            Play::Game(..) => Icon::BALL,
            Play::Boss(_) => Icon::Face(characters::of(stage.park.plan().opponent).head),
        },
        stars: stage.stars(store),
        route: stage.is_open(store).then(|| stage.new_try()),
        is_next: stage == next,
    }
}

/// With no `park`, it shows the present one. `was_turned_back` says that the player asked for a stage that is locked.
pub fn view(scene: &Scene, park: Option<Park>, was_turned_back: bool) -> Html {
    let (t, store) = (scene.texts(), &scene.cx.store);
    let (steps, next) = (season::steps(store), season::next_stage(store));
    let park = park.unwrap_or(next.park);
    let (plan, rookie) = (park.plan(), Preset::Rookie.rules());
    let batter = t.batter(plan.opponent);

    let other_season = |number: Option<usize>| {
        let first = Park::numbered(number?).filter(|first| *first <= next.park)?;
        Some((t.season_numbered(first.seasons_before() + 1), first.route()))
    };
    let (first, count) = (park.number() - park.place(), season::PARKS.len());
    let is_worn = scene.settings.scenery == Some(plan.scenery);
    let view = MapView {
        title: t.season_numbered(park.seasons_before() + 1),
        steps,
        rank: season::rank(t, steps),
        stars: season::total_stars(store),
        park: ParkView { speech: Some(batter.greeting), ..park_view(park) },
        words: (park.name(t), super::moments::about(park, scene)),
        next: (park == next.park).then(|| next.new_try()),
        stops: park.stages().map(|stage| stop(scene, stage, next)).collect(),
        wear: (steps > park.place())
            .then(|| (is_worn, scene.setting(|new| new.scenery = (!is_worn).then_some(plan.scenery)))),
        opponent: (batter.name, batter.about),
        friendlies: match plan.opponent {
            Some(opponent) => vec![
                (t.versus_race(), routes::against("race", rookie, opponent)),
                (t.versus_duel(), routes::against("duel", rookie, opponent)),
            ],
            None => vec![(t.app_play_ball(), routes::dodge(rookie))],
        },
        parks: road(scene, park),
        standing_at: if park.seasons_before() == next.park.seasons_before() {
            next.park.place()
        } else {
            season::PARKS.len() - 1
        },
        was_turned_back,
        beaten: (steps >= park.number()).then(|| (park_view(park), park.boss().new_try())),
        prizes: KIT.map(|(stars, one)| prize(scene, stars, one)).into(),
        seasons: [first.checked_sub(count), Some(first + count)]
            .into_iter()
            .filter_map(other_season)
            .collect(),
    };
    screen::map(t, view)
}
