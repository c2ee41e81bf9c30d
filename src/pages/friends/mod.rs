//! The ways to play with people, by where they are.

mod screen;

use baseball_rules::Rules;
use baseball_rules::challenge::Challenge;
use yew::Html;

use crate::components::{Icon, TileView};
use crate::reducer::{Destination, Scene};
use crate::routes;

/// The released routes under `versus` lead to their nearest kin.
pub fn open_versus(path: &str) -> Option<Destination> {
    let is_computer = path == "versus/computer";
    Some(Destination::Elsewhere(if is_computer {
        routes::rival_duel(Rules::ROOKIE)
    } else {
        routes::friends()
    }))
}

pub fn view(scene: &Scene) -> Html {
    let Scene { t, store, .. } = scene;
    let reply = |token: &String| {
        let reply = Challenge::from_token(token).ok()?.reply?;
        let title = t.result_of(&t.others_name(reply.name.or(t.versus_friend())), reply.game.card());
        let rules = t.rules_label(reply.game.card().rules);
        Some(TileView::new(Icon::SEND, &title, &rules, routes::challenge_result(token)).id("reply"))
    };
    let replies = store.me().iter().flat_map(|me| me.replies.iter().rev()).filter_map(reply).collect();
    let for_two = routes::hosted_room(store, "online").unwrap_or(routes::under("online/race", Rules::ROOKIE));
    let for_many = routes::hosted_room(store, "party").unwrap_or(routes::party(Rules::ROOKIE));
    screen::friends(t, for_two, for_many, replies)
}
