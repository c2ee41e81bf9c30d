//! Joining a party by its code.

use baseball_room::{
    Relay,
    party::{CodeError, Ticket},
};
use yew::Html;

use super::{Party, screen};
use crate::{
    present,
    reducer::{Context, Notice, Page, Scene},
    rooms::{self, Rooms},
};

pub const PATH: &str = "code";

pub struct CodePage;

#[derive(Clone, PartialEq)]
pub struct Find(pub String);

impl Page for CodePage {
    type Msg = Find;

    fn on_open(&mut self, cx: &mut Context) {
        rooms::fetch_relays(cx);
    }

    /// A code says nothing of brokers, so it is looked for where this device would host.
    fn handle(&mut self, Find(typed): Find, cx: &mut Context) -> Result<(), Notice> {
        let (t, known) = (cx.texts(), &Rooms::of(cx).relays);
        let list = known.list();
        let listed = if list.relays.is_empty() { list.public } else { list.relays };
        let relays = Relay::few(cx.store.settings().relay.into_iter().chain(listed));
        let code = match typed.parse() {
            _ if known.is_awaited() => Err(t.room.connecting),
            _ if relays.is_empty() => Err(t.party.code_needs_link),
            Ok(code) => Ok(code),
            Err(CodeError::Length) => Err(t.party.code_length),
            Err(CodeError::Character(stray)) if stray.is_ascii() => Err(t.party.code_character),
            Err(CodeError::Character(_)) => Err(t.party.code_keyboard),
        };
        cx.redirect =
            Some(Party::Guest(Ticket { code: code.map_err(Notice::says)?, relays, caption: None }).route());
        Ok(())
    }

    fn view(&self, scene: &Scene) -> Html {
        screen::code_form(scene.texts(), &present::refusal(scene))
    }
}
