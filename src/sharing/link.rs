//! A link on its way to a friend: as text for a messenger, a picture or a QR code. None of them gives away a digit.

use std::rc::Rc;

use baseball_rules::circle::{Circle, CircleId, Subject};
use baseball_rules::{Date, daily};
use yew::Html;

use super::picture::PictureView;
use super::{Audience, ShareView, challenges, own_name, own_results, qr_code, result, share_controls};
use crate::components::messages;
use crate::present;
use crate::reducer::{Delivery, Msg, Scene};
use crate::routes::Route;
use crate::store::Sent;

/// What is sent, and what sending it does.
#[derive(Default)]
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
    /// The date of the daily that it is about.
    pub(super) day: Option<Date>,
    /// The circles that it could go to, by name, and last a new one. Empty if it can go to none.
    pub(super) destinations: Vec<(String, CircleId)>,
}

impl ShareLink {
    pub fn new(label: &'static str, id: &'static str, words: String, route: Route) -> Self {
        Self { label, id, words, route, ..Self::default() }
    }

    /// The link to a game, under the player's present name, and with their result if they have one.
    pub fn about(scene: &Scene, mut subject: Subject, audience: Option<Audience>) -> Self {
        let (t, record) = (scene.t, own_results::record(&subject, scene.cx));
        let (label, id, title, invitation) = match &mut subject {
            Subject::Daily(rules, date) => {
                let name = if *rules == daily::RULES { t.daily_name() } else { t.rules_name(*rules) };
                let title = format!("{name} {}", t.daily_number(*date));
                (t.app_share(), "share", Some(title.clone()), format!("{} {title}", t.app_title()))
            }
            Subject::Puzzle(..) => (t.app_share(), "share", None, t.puzzle_invitation().into()),
            Subject::Challenge(challenge) => {
                let is_own = challenges::is_own(challenge, scene.store);
                challenge.sign(is_own, own_name(scene));
                let (label, title) = match (is_own, &record) {
                    (true, Some(_)) => (t.app_share(), Some(t.rules_label(challenge.rules))),
                    (true, None) => (t.challenge_send_it(), None),
                    (false, _) => (t.challenge_send_back(), Some(t.challenge_name().into())),
                };
                (label, "challenge", title, t.challenge_invitation_of(own_name(scene)))
            }
        };
        let played = record.as_ref().zip(title.as_deref());
        let words =
            played.map_or(format!("⚾ {invitation}"), |(record, title)| result::words(scene, title, record));
        let picture = played.map(|(record, title)| result::picture(scene, title, record));
        Self { picture, ..Self::new(label, id, words, Route::new(&subject)) }
            .with_circle(scene, subject, audience)
    }

    /// For a page whose main job is to send it.
    pub fn controls(self, scene: &Scene) -> Html {
        let view = self.view(scene);
        Html::from_iter([
            share_controls(scene.t, &view),
            messages(&present::messages(scene, None)),
            qr_code(&view),
        ])
    }

    pub fn view(self, scene: &Scene) -> ShareView {
        let url = scene.cx.link_to(&self.route);
        let (text, destination) =
            (format!("{}\n{url}", self.words), self.circle.as_ref().map(|circle| circle.id));
        let sent = Rc::new(Sent { circle: self.circle, own_challenge: self.own_challenge, day: self.day });
        let send = |by| Msg::Send(by, Some(sent.clone()));
        ShareView {
            label: self.label,
            id: self.id,
            send_text: send(Delivery::Share(text.clone())),
            copy: send(Delivery::Copy(text.clone())),
            // An in-app browser has no share sheet for files, and drops downloads.
            send_picture: scene.cx.environment.in_app.is_none().then(|| send(Delivery::Picture(text))),
            show_qr: send(Delivery::Scan),
            url,
            picture: self.picture,
            name: own_name(scene),
            is_first_share: scene.store.me().is_some_and(|me| !me.has_shared),
            destination,
            destinations: self.destinations,
        }
    }
}
