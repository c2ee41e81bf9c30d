//! All the ways to send a game: its picture, its QR code, and the choice of a name and a circle.

mod screen;

use baseball_rules::circle::Subject;
use baseball_rules::link::LinkError;
use yew::Html;

use crate::present;
use crate::reducer::{Context, Destination, Handled, Page, Scene, path};
use crate::sharing::{Audience, ShareLink};

/// `share/ROUTE` is for the game at that route.
pub fn open(path: &str) -> Option<Destination> {
    let subject = path::after(path, "share")?.parse().map_err(|_| LinkError::Damaged);
    Some(Destination::of(subject, |subject| Destination::page(SharePage { subject, audience: None })))
}

struct SharePage {
    subject: Subject,
    audience: Option<Audience>,
}

impl Page for SharePage {
    type Msg = Audience;

    fn handle(&mut self, audience: Audience, _: &mut Context) -> Handled {
        self.audience = Some(audience);
        Ok(())
    }

    fn view(&self, scene: &Scene) -> Html {
        let link = ShareLink::about(scene, self.subject.clone(), self.audience);
        screen::share(scene.t, &link.view(scene), &present::messages(scene, None))
    }
}
