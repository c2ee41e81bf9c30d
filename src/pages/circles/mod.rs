//! Circles: the links that carry them, and their pages. Their games are played in the modes that they belong to.

mod link;
mod screen;
mod view;

use baseball_rules::Name;
use baseball_rules::circle::CircleId;
pub use link::open_link;
use yew::Html;

use crate::reducer::{Context, Destination, Handled, Page, Scene, path};
use crate::routes::Route;
use crate::store::Membership;

const STEM: &str = "circle";

pub fn open(path: &str) -> Option<Destination> {
    Some(match path::after(path, STEM)?.parse() {
        Ok(id) => Destination::page(CirclePage(id)),
        Err(_) => Destination::screen(list),
    })
}

fn list(scene: &Scene) -> Html {
    let tiles: Vec<_> = scene.store.memberships().into_iter().map(|one| view::tile(scene, one)).collect();
    screen::list(scene.t, Route::new(view::todays_daily(scene)), &tiles)
}

struct CirclePage(CircleId);

#[derive(Clone, PartialEq)]
enum CircleMsg {
    Rename(String),
    Leave,
    Rejoin,
    Delete,
    /// Makes this circle and another one.
    Unite(CircleId),
}

impl Page for CirclePage {
    type Msg = CircleMsg;

    /// The next share goes to the circle that was looked at last.
    fn on_open(&mut self, cx: &mut Context) {
        if let Some(Membership { circle, has_left: false, .. }) = cx.store.membership(self.0).cloned() {
            cx.store.join(circle, cx.clock.now);
        }
    }

    fn handle(&mut self, msg: CircleMsg, cx: &mut Context) -> Handled {
        let Some(mut membership) = cx.store.membership(self.0).cloned() else { return Ok(()) };
        match msg {
            CircleMsg::Rename(name) => {
                membership.circle.label = membership.circle.label.renamed(Name::new(&name));
                cx.store.put(membership);
            }
            CircleMsg::Leave => cx.store.put(Membership { has_left: true, ..membership }),
            CircleMsg::Rejoin => cx.store.join(membership.circle, cx.clock.now),
            CircleMsg::Unite(other) => {
                membership.circle.former_ids.insert(other);
                cx.store.join(membership.circle, cx.clock.now);
            }
            CircleMsg::Delete => {
                cx.store.forget_circle(membership.circle.id);
                cx.redirect = Some(Route::home());
            }
        }
        Ok(())
    }

    fn view(&self, scene: &Scene) -> Html {
        match scene.store.membership(self.0) {
            Some(membership) => view::circle(scene, membership),
            None => list(scene),
        }
    }
}
