use baseball_rules::Name;
use baseball_rules::circle::CircleId;
use yew::prelude::*;

use super::ShareMsg;
use super::picture::{PictureView, picture};
use crate::components::{Button, Choice, Icon, Look, NameField, QrCode, SharingSlots, Sheet, Toggle};
use crate::i18n::Texts;
use crate::reducer::{Audience, Msg, SharePanel};

#[derive(Clone, PartialEq)]
pub struct ShareView {
    pub(super) label: &'static str,
    pub(super) id: &'static str,
    pub(super) url: String,
    /// The words and the link.
    pub(super) text: String,
    pub(super) picture: Option<PictureView>,
    pub(super) send_text: Msg,
    pub(super) copy: Msg,
    pub(super) send_picture: Option<Msg>,
    pub(super) show_qr: Msg,
    pub(super) panel: Option<SharePanel>,
    /// The name that the player's links carry.
    pub(super) name: Name,
    pub(super) is_first_share: bool,
    pub(super) destination: Option<CircleId>,
    /// The player's circles, and last a new one.
    pub(super) destinations: Vec<(String, CircleId)>,
}

fn show(panel: Option<SharePanel>) -> Msg {
    Msg::own(ShareMsg::ShowPanel(panel))
}

/// It names the circle that the link leads into.
fn send_button(view: &ShareView, look: Look, msg: Msg) -> Html {
    let circle = view.destinations.iter().rev().skip(1).find(|(_, id)| view.destination == Some(*id));
    let label = circle.map_or(view.label.into(), |(name, _)| format!("{} · {name}", view.label));
    html! { <Button id={view.id} {label} {look} value={view.url.clone()} action={msg} /> }
}

fn qr_button(t: &Texts, view: &ShareView) -> Html {
    html! { if view.panel != Some(SharePanel::Qr) { <Button id="show-qr" label={t.sharing_show_qr()} action={view.show_qr.clone()} /> } }
}

fn copy_button(t: &Texts, view: &ShareView) -> Html {
    html! { <Button id="copy-link" label={t.sharing_copy()} action={view.copy.clone()} /> }
}

fn name_field(t: &Texts, view: &ShareView) -> Html {
    html! { <NameField label={t.sharing_name_in_links()} name={view.name.clone()} /> }
}

/// Once it has been asked for.
pub fn share_qr(view: &ShareView) -> Option<Html> {
    (view.panel == Some(SharePanel::Qr)).then(|| html! { <QrCode link={view.url.clone()} /> })
}

/// For a screen whose main job is to send the link.
pub fn share_controls(t: &Texts, view: &ShareView) -> Html {
    html! {
        <>
            { name_field(t, view) }
            <div class="buttons">{ qr_button(t, view) }{ copy_button(t, view) }{ send_button(view, Look::Main, view.send_text.clone()) }</div>
        </>
    }
}

pub(super) fn slots(t: &Texts, view: &ShareView, look: Look) -> SharingSlots {
    // A new circle, or a choice among several, must be seen before anything is sent, and so must a new player's name.
    let must_ask = view.destination.is_some() && view.destinations.len() != 2 || view.is_first_share;
    let open = show(Some(SharePanel::Picture));
    SharingSlots {
        button: send_button(view, look, if must_ask { open.clone() } else { view.send_text.clone() }),
        tool: html! { <Button id="share-ways" label={t.sharing_ways_to_share()} icon={Icon::PICTURE} action={open} /> },

        sheet: view.panel.map(|panel| sheet(t, view, panel)),
        ..SharingSlots::default()
    }
}

fn sheet(t: &Texts, view: &ShareView, panel: SharePanel) -> Sheet {
    let cover = share_qr(view).or_else(|| Some(picture(view.picture.as_ref()?, view.text.clone())));
    let panel = html! {
        <div key="sharing" class="panel" data-testid="sharing">
            // A QR code needs the room.
            if panel == SharePanel::Picture { { name_field(t, view) } }
            if panel == SharePanel::Picture && !view.destinations.is_empty() {
                <Choice id="destinations" label={t.sharing_send_to()}>
                    for (name, circle) in view.destinations.clone() {
                        <Toggle label={name} is_picked={view.destination == Some(circle)} msg={Msg::own(ShareMsg::ShareWith(Audience::Circle(circle)))} />
                    }
                    <Toggle id="no-circle" label={t.sharing_no_circle()} is_picked={view.destination.is_none()} msg={Msg::own(ShareMsg::ShareWith(Audience::NoCircle))} />
                </Choice>
            }
            if view.destination.is_some() { <p class="aside">{ t.sharing_opener_joins() }</p> }
            <div class="buttons">
                if view.picture.is_some() && panel == SharePanel::Picture {
                    if let Some(action) = view.send_picture.clone() {
                        <Button id="share-picture" label={t.sharing_send_picture()} {action} />
                    } else {
                        <p class="aside">{ t.sharing_take_a_screenshot() }</p>
                    }
                } else if view.picture.is_some() {
                    <Button label={t.sharing_picture()} action={show(Some(SharePanel::Picture))} />
                }
                { qr_button(t, view) }
                { copy_button(t, view) }
            </div>
            <div class="buttons">
                <Button id="close-sharing" label={t.app_close()} action={show(None)} />
                { send_button(view, Look::Main, view.send_text.clone()) }
            </div>
        </div>
    };
    Sheet { cover, panel }
}
