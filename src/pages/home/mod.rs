//! The home screen: today's daily, one thing to go on with, a quick game, and four doors.

mod screen;
mod today;
mod unfinished;

use std::convert::Infallible;

use baseball_rules::Preset;
use screen::{HomeScreen, HomeView};
use yew::Html;

use crate::career::season;
use crate::components::{Icon, TileView};
use crate::present::characters;
use crate::reducer::{Destination, Page, Scene};
use crate::routes;
use crate::routes::Route;

/// The bar counts unfinished games up to this.
const MOST_COUNTED: usize = 9;

pub fn open(path: &str) -> Option<Destination> {
    if path == Route::home().path() {
        return Some(Destination::page(Home));
    }
    (path == unfinished::PATH).then(|| Destination::page(unfinished::List))
}

struct Home;

impl Page for Home {
    type Msg = Infallible;

    fn view(&self, scene: &Scene) -> Html {
        let (t, store, today) = (scene.texts(), &scene.cx.store, today::view(scene));
        let mut games = unfinished::tiles(scene, MOST_COUNTED + 1);
        games.retain(|game| game.route != today.route);
        let is_pressing =
            |game: &&TileView| game.tag.is_some() || store.last_route() == Some(game.route.path());
        let stage = season::next_stage(store);
        let (batter, (kind, detail)) =
            (characters::of(stage.park.plan().opponent), stage.words(t, scene.cx.scoring()));
        let title = format!("{} {}-{}", stage.park.name(t), stage.park.place() + 1, stage.number());
        let next =
            TileView::new(Icon::Face(batter.head), &title, &format!("{kind} · {detail}"), stage.new_try())
                .id("next-stage");
        let preset = if scene.settings.plays_four_digits { Preset::Classic } else { Preset::Rookie };
        let view = HomeView {
            rank: season::rank(t, season::steps(store)),
            stars: season::total_stars(store),
            unfinished: games.len().min(MOST_COUNTED),
            batter,
            shows_tagline: store.is_new(),
            today,
            next: games
                .iter()
                .find(is_pressing)
                .filter(|game| game.route != stage.route())
                .cloned()
                .unwrap_or(next),
            quick_game: routes::new_game(preset.rules()),
            settings: scene.settings.clone(),
        };
        yew::html! { <HomeScreen ..view /> }
    }
}
