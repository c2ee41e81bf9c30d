//! Sending a link to friends, and the circle of results that travels in it. All of it is in the later part.

pub mod challenges;
pub mod circle;
mod link;
pub mod own_results;
mod picture;
mod result;
mod screen;
pub mod tables;

use baseball_rules::{
    Name, Seat,
    circle::{Circle, CircleId},
};
pub use link::ShareLink;
pub use result::result_link;
pub use screen::{ShareView, share_controls, share_qr};

use crate::{
    components::{Action, WayOut},
    i18n::Template,
    reducer::{AnyMsg, Model, Msg, Notice, Request, Scene, Service, SharePanel, Task},
};

#[derive(Clone, PartialEq)]
enum ShareMsg {
    /// Sends a text, and changes nothing.
    SendText(String),
    Send(Box<Sending>),
    ShowPanel(Option<SharePanel>),
    ShareWith(CircleId),
}

/// A link that is sent, and what is then remembered.
#[derive(Clone, PartialEq)]
struct Sending {
    circle: Option<Circle>,
    own_challenge: Option<String>,
    by: Delivery,
}

#[derive(Clone, PartialEq)]
enum Delivery {
    Text(String),
    Picture,
    Qr,
}

pub struct Sharing;

impl Service for Sharing {
    fn handle(&self, msg: &AnyMsg, model: &mut Model) -> Result<(), Notice> {
        match msg.downcast() {
            Some(ShareMsg::SendText(text)) => model.cx.request(Request::Share(text)),
            Some(ShareMsg::Send(sending)) => send(model, *sending),
            Some(ShareMsg::ShowPanel(panel)) => model.screen.share_panel = panel,
            Some(ShareMsg::ShareWith(circle)) => model.screen.share_with = Some(circle),
            None => {}
        }
        Ok(())
    }

    /// An ending holds a link to share, which says whose it is.
    fn settle(&self, model: &mut Model) -> Result<(), Notice> {
        if model.cx.store.me().is_none() && model.table().is_some_and(|table| table.task == Task::Over) {
            model.cx.ensure_me()?;
        }
        Ok(())
    }
}

fn send(Model { cx, screen, .. }: &mut Model, Sending { circle, own_challenge, by }: Sending) {
    let name = cx.store.settings().names[Seat::First].clone();
    cx.store.edit_me(|me| {
        me.has_shared = true;
        me.label = me.label.renamed(name);
        if let Some(id) = own_challenge {
            me.note_challenge(id);
        }
    });
    if let Some(circle) = circle {
        cx.store.join(circle, cx.clock.now);
    }
    match by {
        Delivery::Text(text) => cx.request(Request::Share(text)),
        Delivery::Picture => cx.request(Request::SharePicture),
        Delivery::Qr => screen.share_panel = Some(SharePanel::Qr),
    }
}

/// The message that hands a text to the share sheet or the clipboard.
pub fn send_text(text: String) -> Msg {
    Msg::own(ShareMsg::SendText(text))
}

/// The player's name, or the one that stands in for it.
pub fn own_name(scene: &Scene) -> Name {
    let name = &scene.settings.names[Seat::First];
    scene.cx.store.me().map_or(name.clone(), |me| Name::new(&scene.texts().name_of(name, me.id)))
}

/// `None` outside a messenger's own browser. `why` takes the messenger's name.
pub fn way_out(scene: &Scene, why: Template<1>) -> Option<WayOut> {
    let (t, messenger) = (scene.texts(), scene.cx.environment.messenger?);
    let link = scene.cx.link_to(scene.screen.arrived_by.as_ref().unwrap_or(scene.route));
    let (label, action) = match messenger.way_out(&link) {
        Some(outside) => (t.sharing.open_browser, Action::Go(outside)),
        None => (t.sharing.copy_for_browser, send_text(link).into()),
    };
    Some(WayOut { why: why.with(messenger.name), label, action })
}
