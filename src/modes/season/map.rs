//! The map: one park's stages, and all the parks of its season.

use std::convert::Infallible;

use baseball_rules::Preset;
use yew::Html;

use super::screen::{self, MapView, ParkCard, StopView};
use crate::career::season::{self, Park, Play, Stage};
use crate::components::{Icon, ParkView};
use crate::present::characters;
use crate::reducer::{Page, Scene};
use crate::routes;

/// `None` shows the present park.
pub struct Map(pub Option<Park>);

fn park_view(park: Park) -> ParkView {
    ParkView {
        batter: characters::of(park.plan().opponent),
        scenery: Some(park.plan().scenery),
        ..ParkView::default()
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

impl Page for Map {
    type Msg = Infallible;

    fn view(&self, scene: &Scene) -> Html {
        let (t, store) = (scene.texts(), &scene.cx.store);
        let (steps, next) = (season::steps(store), season::next_stage(store));
        let park = self.0.unwrap_or(next.park);
        let (plan, rookie) = (park.plan(), Preset::Rookie.rules());
        let batter = t.batter(plan.opponent);
        let card = |one: Park| ParkCard {
            name: one.name(t),
            park: park_view(one),
            stars: (one.number() <= steps + 1)
                .then(|| format!("{}/{}", one.stars(store), 3 * one.stages().count())),
            route: one.route(),
            is_shown: one == park,
        };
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
            words: (park.name(t), t.park_about()[park.place()]),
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
            parks: park.season().map(card).collect(),
            seasons: [first.checked_sub(count), Some(first + count)]
                .into_iter()
                .filter_map(other_season)
                .collect(),
        };
        screen::map(t, view)
    }
}
