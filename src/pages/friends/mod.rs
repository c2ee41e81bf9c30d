//! The ways to play with people, by where they are.

mod screen;

use std::convert::Infallible;

use baseball_rules::Preset;
use baseball_rules::challenge::Challenge;
use screen::FriendsView;
use yew::Html;

use crate::components::{Icon, TileView};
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
        let t = scene.texts();
        let reply = |token: &String| {
            let reply = Challenge::from_token(token).ok()?.reply?;
            let title = t.result_of(reply.name.or(t.versus_friend()), reply.game.card());
            let rules = t.rules_label(reply.game.card().rules);
            Some(TileView::new(Icon::SEND, &title, &rules, routes::challenge_result(token)).id("reply"))
        };
        let view = FriendsView {
            replies: store.me().iter().flat_map(|me| me.replies.iter().rev()).filter_map(reply).collect(),
            for_two: routes::hosted_room(store, "online").unwrap_or(routes::under("online/race", rookie)),
            for_many: routes::hosted_room(store, "party").unwrap_or(routes::party(rookie)),
        };
        screen::friends(scene.texts(), view)
    }
}
