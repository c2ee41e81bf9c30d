//! Opening a circle's link. Most players arrive by one, so this can be downloaded before the later part.

use baseball_rules::circle::{Circle, CircleLink};
use baseball_rules::daily;

use crate::reducer::{Context, Destination, path};
use crate::sharing::circle::route_of;

pub fn open_link(path: &str) -> Option<Destination> {
    let link = CircleLink::from_token(path::token_after(path, "g")?);
    Some(Destination::of(link, |link| Destination::link(|cx| follow(link, cx))))
}

/// Takes in the results that a link carries, and opens its game.
fn follow(link: CircleLink, cx: &mut Context) -> Destination {
    let last_day = daily::latest_date(cx.clock.now).unwrap_or_default().max(cx.clock.today);
    if let Ok(me) = cx.ensure_me() {
        let usual =
            cx.store.memberships().first().filter(|one| !one.has_left).map(|one| Circle::new(one.circle.id));
        cx.store.join(link.circle.without(&me.ids()).until(last_day), cx.clock.now);
        // A puzzle from a stranger must not change where the next daily goes.
        if let Some(usual) = usual.filter(|_| link.about.date().is_none()) {
            cx.store.join(usual, cx.clock.now);
        }
    }
    Destination::Elsewhere(route_of(&link.about))
}
