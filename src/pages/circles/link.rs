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
    if let Ok(me) = cx.ensure_me() {
        let circle = link.circle.without(&me.ids()).until(last_day);
        if link.about.date().is_some() {
            cx.store.join(circle, cx.clock.now);
        } else {
            // A puzzle from a stranger must not change where the next daily goes.
            cx.store.join_behind(circle, cx.clock.now);
        }
    }
    Destination::Elsewhere(Route::new(&link.about))
}
