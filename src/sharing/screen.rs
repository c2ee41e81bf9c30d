use baseball_rules::Name;
use baseball_rules::circle::CircleId;
use yew::prelude::*;

use super::picture::PictureView;
use crate::components::{Action, Button, Icon, Look, NameField, ShowQr};
use crate::i18n::Texts;
use crate::reducer::{Msg, Sharing};
use crate::routes::Route;

pub struct ShareView {
    pub(super) label: &'static str,
    pub(super) id: &'static str,
    pub(super) url: String,
    pub(super) send_text: Msg,
    pub(super) copy: Msg,
    pub(super) show_qr: Msg,
    pub picture: Option<PictureView>,
    pub send_picture: Option<Msg>,
    /// The name that the player's links carry.
    pub(super) name: Name,
    pub(super) is_first_share: bool,
    pub destination: Option<CircleId>,
    /// The player's circles, and last a new one.
    pub destinations: Vec<(String, CircleId)>,
}

/// As the main button, it names the circle that the link leads into.
fn button(view: &ShareView, look: Look, action: Action) -> Html {
    let circle = view
        .destinations
        .iter()
        .rev()
        .skip(1)
        .find(|(_, id)| look == Look::Main && view.destination == Some(*id));
    let label = circle.map_or(view.label.into(), |(name, _)| format!("{} · {name}", view.label));
    html! { <Button id={view.id} {label} {look} value={view.url.clone()} {action} /> }
}

pub fn send_button(view: &ShareView, look: Look) -> Html {
    button(view, look, view.send_text.clone().into())
}

pub fn copy_button(t: &Texts, view: &ShareView) -> Html {
    html! { <Button id="copy-link" label={t.sharing_copy()} action={view.copy.clone()} /> }
}

pub fn name_field(t: &Texts, view: &ShareView) -> Html {
    html! { <NameField label={t.versus_your_name()} name={view.name.clone()} /> }
}

pub fn qr_code(view: &ShareView) -> Html {
    html! { <ShowQr id="show-qr" link={view.url.clone()} msg={view.show_qr.clone()} /> }
}

/// For a screen whose main job is to send the link.
pub fn share_controls(t: &Texts, view: &ShareView) -> Html {
    html! { <>{ name_field(t, view) }<div class="buttons">{ copy_button(t, view) }{ send_button(view, Look::Main) }</div></> }
}

/// `ways` is the page with the picture, the QR code and the choice of a circle.
pub(super) fn on_ending(
    t: &Texts,
    view: &ShareView,
    look: Look,
    ways: Route,
    table: Option<Html>,
) -> Sharing {
    // A new circle, or a choice among several, must be seen before anything is sent, and so must a new player's name.
    let must_ask = view.destination.is_some() && view.destinations.len() != 2 || view.is_first_share;
    Sharing {
        button: if must_ask { button(view, look, ways.clone().into()) } else { send_button(view, look) },
        tool: html! { <Button id="share-ways" label={t.sharing_ways_to_share()} look={Look::Captioned(Icon::PICTURE)} action={ways} /> },
        table,
        ..Sharing::default()
    }
}
