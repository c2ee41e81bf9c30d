//! One field for any of the game's links, codes or backups. A home-screen app has no other way to get one.

mod screen;

use baseball_room::{Broker, CodeError, Invitation, RoomCode, party};
use baseball_rules::TableCode;
use baseball_rules::text_form::code_characters;
use yew::Html;

use crate::reducer::backup::pasted;
use crate::reducer::{Context, Destination, Handled, Notice, Page, Request, Scene, backup, path};
use crate::routes::Route;
use crate::{present, routes};

/// `code/CODE` has that code in the field.
pub fn open(path: &str) -> Option<Destination> {
    let typed = path::after(path, routes::enter_code().path())
        .or((path == routes::open_link().path()).then_some(""))?;
    Some(Destination::page(OpenPage { typed: typed.into() }))
}

struct OpenPage {
    typed: String,
}

#[derive(Clone, PartialEq)]
struct Open(String);

impl Page for OpenPage {
    type Msg = Open;

    fn on_open(&mut self, cx: &mut Context) {
        cx.request(Request::FetchBrokers);
    }

    fn handle(&mut self, Open(text): Open, cx: &mut Context) -> Handled {
        cx.redirect = Some(if pasted::is_export(&text) {
            let export =
                pasted::export(&text).map_err(|error| Notice::says(cx.texts().import_error(&error)))?;
            backup::import(cx, Ok(&export))?;
            routes::records()
        } else if let Some(route) = pasted::link(&text, cx) {
            route
        } else if code_characters(&text).take(TableCode::LENGTH + 1).count() == TableCode::LENGTH {
            let is_typed_plainly = code_characters(&text).all(|c| c.is_ascii());
            let refusal =
                if is_typed_plainly { cx.texts().table_mistyped() } else { cx.texts().party_code_keyboard() };
            routes::table(text.parse::<TableCode>().map_err(|_| Notice::says(refusal))?)
        } else {
            room_of(&text, cx).map_err(Notice::says)?
        });
        Ok(())
    }

    fn view(&self, scene: &Scene) -> Html {
        screen::open(scene.t, &self.typed, &present::refusal(scene))
    }
}

/// A code says nothing of brokers, so it is looked for where this device would host.
fn room_of(text: &str, cx: &Context) -> Result<Route, &'static str> {
    let (t, known) = (cx.texts(), &cx.room.brokers);
    let list = known.list();
    let listed = if list.brokers.is_empty() { list.public } else { list.brokers };
    let brokers = Broker::few(cx.store.settings().broker.into_iter().chain(listed));
    match code_within(text) {
        Err(_) if text.trim().is_empty() || text.chars().count() > 3 * RoomCode::FOR_TWO => {
            Err(t.open_nothing_found())
        }
        _ if known.is_awaited() => Err(t.room_connecting()),
        _ if brokers.is_empty() => Err(t.party_code_needs_link()),
        Ok(code) if code.is_for_two() => {
            Ok(routes::room_invite(&Invitation::of_code(code, brokers).to_token()))
        }
        Ok(code) => Ok(routes::party_invite(
            &party::Invitation { code, brokers, caption: None, draws_names: false }.to_token(),
        )),
        Err(CodeError::Length) => Err(t.party_code_length()),
        Err(CodeError::Character(stray)) if stray.is_ascii() => Err(t.party_code_character()),
        Err(CodeError::Character(_)) => Err(t.party_code_keyboard()),
    }
}

/// Among other words, a code is known by its dashes.
fn code_within(text: &str) -> Result<RoomCode, CodeError> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    let mut dashed = words.filter(|word| word.contains('-'));
    dashed
        .find_map(|word| {
            word.parse().ok().filter(|code: &RoomCode| code.to_string().eq_ignore_ascii_case(word))
        })
        .map_or_else(|| text.parse(), Ok)
}
