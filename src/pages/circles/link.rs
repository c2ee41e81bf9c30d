//! Opening a circle's link.

use baseball_rules::circle::CircleLink;
use baseball_rules::daily;

use crate::reducer::{Context, Destination, path};
use crate::routes::Route;

pub fn open_link(path: &str) -> Option<Destination> {
    let link = CircleLink::from_token(path::token_after(path, "g")?);
    Some(Destination::of(link, |link| Destination::link(|cx| follow(link, cx))))
}

/// Takes in the results that a link carries, and opens its game.
fn follow(link: CircleLink, cx: &mut Context) -> Destination {
    let last_day = daily::latest_date(cx.clock.now).unwrap_or_default().max(cx.clock.today);
    if cx.ensure_me().is_ok() {
        // A day that has not come anywhere would push real games out.
        let circle = link.circle.keeping(|game| game.day <= last_day);
        if circle.ids().any(|id| cx.store.membership(id).is_some_and(|known| known.has_left)) {
            // Only the player rejoins a circle, on its page.
            cx.store.merge_circle(circle, 0, true);
        } else if link.about.date().is_some() {
            cx.store.join(circle, cx.clock.now);
        } else {
            // A puzzle from a stranger must not change where the next daily goes.
            cx.store.join_behind(circle, cx.clock.now);
        }
    }
    Destination::Elsewhere(Route::new(&link.about))
}
