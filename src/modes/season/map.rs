//! The map: one park's stages, and all the parks of its season.

use yew::Html;

use super::screen;
use super::screen::{MapView, StopView};
use crate::career::season;
use crate::career::season::{Park, Play, Stage};
use crate::components::Icon;
use crate::present::characters::park_view;
use crate::reducer::Scene;
use crate::store::Store;

/// All the parks of one's season, each with its stars once it has been reached.
pub fn road(store: &Store, shown: Park) -> Vec<(Park, Option<usize>)> {
    let present = Park::present(store);
    shown.season().map(|park| (park, (park <= present).then(|| park.stars(store)))).collect()
}

/// With no `park`, it shows the present one. `was_turned_back` says that the player asked for a stage that is locked.
pub fn view(scene: &Scene, park: Option<Park>, was_turned_back: bool) -> Html {
    let (store, next) = (scene.store, season::next_stage(scene.store));
    let park = park.unwrap_or(next.park);
    let stop = |stage: Stage| {
        let look = match stage.play() {
            Play::Lesson(_) => ("lesson", Icon::CAP),
            Play::Practice(_) | Play::Puzzle(_) => ("puzzle", Icon::BULB),
            Play::Save(_) => ("save", Icon::BOLT),
            Play::Game(_) => ("game", Icon::BALL),
            Play::Boss(_) => ("boss", Icon::Face(park_view(park).batter.head)),
        };
        StopView { stage, look, stars: stage.stars(store), is_open: stage.is_open(store) }
    };
    let view = MapView {
        scoring: scene.cx.scoring(),
        park,
        next,
        stars: season::total_stars(store),
        stops: park.stages().map(stop).collect(),
        road: road(store, park),
        was_turned_back,
    };
    screen::map(scene.t, view, &scene.settings)
}
