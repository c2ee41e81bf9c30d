//! Sending a link to friends, and the circle of results that travels in it. All of it is in the later part.

pub mod challenges;
pub mod circle;
mod link;
pub mod own_results;
mod picture;
mod result;
mod screen;
pub mod tables;

use baseball_rules::circle::Circle;
use baseball_rules::{Name, Seat};
pub use link::ShareLink;
pub use result::result_link;
pub use screen::{ShareView, share_controls, share_qr};

use crate::reducer::{AnyMsg, Audience, Model, Msg, Notice, Request, Scene, Service, SharePanel, Task};

#[derive(Clone, PartialEq)]
enum ShareMsg {
    /// Sends a text, and changes nothing.
    SendText(String),
    CopyText(String),
    Send(Box<Sending>),
    ShowPanel(Option<SharePanel>),
    ShareWith(Audience),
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
    Copy(String),
    Picture,
    Qr,
}

pub struct Sharing;

impl Service for Sharing {
    fn handle(&self, msg: &AnyMsg, model: &mut Model) -> Result<(), Notice> {
        match msg.downcast() {
            Some(ShareMsg::SendText(text)) => model.cx.request(Request::Share(text)),
            Some(ShareMsg::CopyText(text)) => model.cx.request(Request::Copy(text)),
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
        Delivery::Copy(text) => cx.request(Request::Copy(text)),
        Delivery::Picture => cx.request(Request::SharePicture),
        Delivery::Qr => screen.share_panel = Some(SharePanel::Qr),
    }
}

/// The message that hands a text to the share sheet or the clipboard.
pub fn send_text(text: String) -> Msg {
    Msg::own(ShareMsg::SendText(text))
}

pub fn copy_text(text: String) -> Msg {
    Msg::own(ShareMsg::CopyText(text))
}

/// The player's name, or the one that stands in for it.
pub fn own_name(scene: &Scene) -> Name {
    let name = &scene.settings.names[Seat::First];
    scene.cx.store.me().map_or(name.clone(), |me| Name::new(&scene.texts().name_of(name, me.id)))
}
