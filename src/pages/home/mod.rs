//! The home screen: today's daily, the season, a game that is under way, a quick game, and four doors.

mod screen;
mod today;
mod unfinished;

use screen::{HomeScreen, HomeView};
use yew::{Html, html};

use crate::career::season;
use crate::career::season::Park;
use crate::components::{Icon, ParkView, TileView};
use crate::present::characters;
use crate::present::characters::park_view;
use crate::reducer::{Context, Destination, Handled, Page, Scene};
use crate::routes::Route;

/// The bar counts unfinished games up to this.
const MOST_COUNTED: usize = 9;
const MOST_LISTED: usize = 30;
const LIST_PATH: &str = "games";

pub fn open(path: &str) -> Option<Destination> {
    (path == LIST_PATH || path == Route::home().path())
        .then(|| Destination::page(Home { is_list: path == LIST_PATH }))
}

struct Home {
    /// It shows every game that is under way, and nothing else.
    is_list: bool,
}

#[derive(Clone, PartialEq)]
struct Dismiss(Route);

impl Page for Home {
    type Msg = Dismiss;

    fn handle(&mut self, Dismiss(route): Dismiss, cx: &mut Context) -> Handled {
        unfinished::put_away(&route, &mut cx.store);
        Ok(())
    }

    fn view(&self, scene: &Scene) -> Html {
        let (t, store) = (scene.t, scene.store);
        if self.is_list {
            return screen::unfinished(t, &unfinished::tiles(scene, MOST_LISTED));
        }
        let (today, stage) = (today::view(scene), season::next_stage(store));
        let mut games = unfinished::tiles(scene, MOST_COUNTED + 2);
        let is_stage_begun = games.iter().any(|game| game.route == stage.route());
        games.retain(|game| game.route != today.route && game.route != stage.route());
        // The batter whom the main button leads to.
        let park = park_view(if today.verb.is_some() { Park::of_day(scene.today) } else { stage.park });
        let view = HomeView {
            rank: season::rank(t, season::steps(store)),
            stars: season::total_stars(store),
            park: ParkView { scenery: scene.settings.scenery.or(park.scenery), ..park },
            shows_tagline: store.is_new(),
            today,
            season: season_tile(scene, stage, is_stage_begun),
            passed: stage.park.stages().map(|stage| stage.stars(store).is_some()).collect(),
            unfinished: games.len().min(MOST_COUNTED),
            under_way: games.iter().find(|game| game.tag.is_some()).or(games.first()).cloned(),
        };
        html! { <HomeScreen ..view /> }
    }
}

fn season_tile(scene: &Scene, stage: season::Stage, is_begun: bool) -> TileView {
    let (t, store, park) = (scene.t, scene.store, stage.park);
    let verb = match season::has_begun(store) {
        _ if is_begun => t.home_go_on(),
        true => t.app_play_ball(),
        false => t.home_start(),
    };
    let title = format!("{} · {}-{}", t.season_name(), park.place() + 1, stage.number());
    let detail = format!("{} · {}", park.name(t), stage.words(t, scene.cx.scoring()).0);
    let face = Icon::Face(characters::of(park.plan().opponent).head);
    TileView {
        aside: Some(verb.into()),
        ..TileView::new(face, &title, &detail, stage.new_try()).id("next-stage")
    }
}
