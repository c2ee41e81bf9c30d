//! The three ways to play with people.

mod screen;

use std::convert::Infallible;

use baseball_rules::Preset;
use screen::FriendsView;
use yew::Html;

use crate::reducer::{Destination, Page, Route, Scene, path};
use crate::routes;

pub fn open(path: &str) -> Option<Destination> {
    match path::after(path, "versus") {
        Some("computer") => Some(Destination::Elsewhere(routes::rival_duel(Preset::Rookie.rules()))),
        Some(_) => Some(Destination::Elsewhere(routes::friends())),
        None => (path == routes::friends().path()).then(|| Destination::page(Friends)),
    }
}

struct Friends;

impl Page for Friends {
    type Msg = Infallible;

    fn view(&self, scene: &Scene) -> Html {
        let (store, rookie) = (&scene.cx.store, Preset::Rookie.rules());
        // A door leads to the room that is open behind it, whatever its rules.
        let hosted = |stem: &str, usual: Route| {
            let open =
                store.rooms().filter(|room| room.has_place && path::after(&room.route, stem).is_some());
            open.max_by_key(|room| room.touched).map_or(usual, |room| Route::new(&room.route))
        };
        let view = FriendsView {
            for_two: hosted("online", routes::under("online/duel", rookie)),
            for_many: hosted("party", routes::party(rookie)),
            has_sheets: !store.sheets().is_empty(),
        };
        screen::friends(scene.texts(), view)
    }
}
