//! A link on its way to a friend: as text for a messenger, a picture or a QR code. None of them gives away a digit.

use baseball_rules::circle::{Circle, CircleId};

use super::picture::PictureView;
use super::{Delivery, Sending, ShareMsg, ShareView, own_name, screen};
use crate::components::{Look, SharingSlots};
use crate::reducer::{Msg, Route, Scene};

/// What is sent, and what sending it does.
pub struct ShareLink {
    pub(super) label: &'static str,
    /// The button's `data-testid`.
    pub(super) id: &'static str,
    pub(super) words: String,
    pub(super) route: Route,
    pub(super) picture: Option<PictureView>,
    /// The player's own part of the circle that it goes to.
    pub(super) circle: Option<Circle>,
    pub(super) own_challenge: Option<String>,
    /// The circles that it could go to, by name, and last a new one. Empty if it can go to none.
    pub(super) destinations: Vec<(String, CircleId)>,
}

impl ShareLink {
    pub fn new(label: &'static str, id: &'static str, words: String, route: Route) -> Self {
        Self {
            label,
            id,
            words,
            route,
            picture: None,
            circle: None,
            own_challenge: None,
            destinations: Vec::new(),
        }
    }

    pub fn view(self, scene: &Scene) -> ShareView {
        let url = scene.cx.link_to(&self.route);
        let text = format!("{}\n{url}", self.words);
        let send = |by| {
            let sending =
                Sending { circle: self.circle.clone(), own_challenge: self.own_challenge.clone(), by };
            Msg::own(ShareMsg::Send(Box::new(sending)))
        };
        ShareView {
            label: self.label,
            id: self.id,
            send_text: send(Delivery::Text(text.clone())),
            copy: send(Delivery::Copy(text.clone())),
            // An in-app browser has no share sheet for files, and drops downloads.
            send_picture: scene.cx.environment.in_app.is_none().then(|| send(Delivery::Picture)),
            show_qr: send(Delivery::Qr),
            url,
            text,
            picture: self.picture,
            panel: scene.screen.share_panel,
            name: own_name(scene),
            is_first_share: scene.cx.store.me().is_some_and(|me| !me.has_shared),
            destination: self.circle.map(|circle| circle.id),
            destinations: self.destinations,
        }
    }

    /// For an ending. `look` says whether sending is its main button.
    pub fn slots(self, scene: &Scene, look: Look) -> SharingSlots {
        screen::slots(scene.texts(), &self.view(scene), look)
    }
}
