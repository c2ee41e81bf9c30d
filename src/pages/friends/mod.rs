//! The three ways to play with people.

mod screen;

use std::convert::Infallible;

use baseball_rules::Preset;
use screen::FriendsView;
use yew::Html;

use crate::reducer::{Destination, Page, Scene, path};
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
        let view = FriendsView {
            for_two: routes::hosted_room(store, "online").unwrap_or(routes::under("online/duel", rookie)),
            for_many: routes::hosted_room(store, "party").unwrap_or(routes::party(rookie)),
        };
        screen::friends(scene.texts(), view)
    }
}
