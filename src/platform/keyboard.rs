//! The physical keyboard and paste, anywhere on a board.

use std::{cell::Cell, rc::Rc};

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::document,
};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, Event, KeyboardEvent};
use yew::Callback;

use crate::message::{Key, Msg};

/// An event that becomes a message is kept from the browser.
type Listener = Box<dyn Fn(&Event) -> Option<Msg>>;

pub fn listen(send: &Callback<Msg>) -> [EventListener; 3] {
    let on = |name, listener: Listener| {
        let send = send.clone();
        EventListener::new_with_options(
            &document(),
            name,
            EventListenerOptions::enable_prevent_default(),
            move |event| {
                if let Some(msg) = listener(event) {
                    event.prevent_default();
                    send.emit(msg);
                }
            },
        )
    };
    // A click also focuses a key, but Enter must not then press that key again.
    let focused_by_tab = Rc::new(Cell::new(false));
    let clicked = focused_by_tab.clone();
    [
        on(
            "pointerdown",
            Box::new(move |_| {
                clicked.set(false);
                None
            }),
        ),
        on("keydown", Box::new(move |event| key_press(event.dyn_ref()?, &focused_by_tab))),
        on("paste", Box::new(paste)),
    ]
}

fn key_press(event: &KeyboardEvent, focused_by_tab: &Cell<bool>) -> Option<Msg> {
    let (key, code) = (event.key(), event.code());
    let place = code.strip_prefix("Digit").or(code.strip_prefix("Numpad")).unwrap_or(&code);
    focused_by_tab.set(focused_by_tab.get() || key == "Tab");
    if event.ctrl_key() || event.meta_key() || event.alt_key() || !is_for_board(event) {
        return None;
    }
    // The place of the key counts too: AZERTY needs Shift for digits, and an input method hides them.
    let digit = [key.as_str(), place].into_iter().find_map(|name| match name.as_bytes() {
        [digit @ b'0'..=b'9'] => Some(digit - b'0'),
        _ => None,
    });
    let name = if key == "Process" { place } else { &key };
    Some(Msg::Key(match (digit, name) {
        (Some(digit), _) => Key::Digit(digit),
        (_, "Enter") if event.repeat() || focused_by_tab.get() && is_within(event, "a, button, summary") => {
            return None;
        }
        (_, "Enter") => Key::Submit,
        (_, "Backspace" | "Delete") => Key::Delete,
        (_, "ArrowLeft") => Key::Left,
        (_, "ArrowRight") => Key::Right,
        (_, "Escape") => Key::Escape,
        // Any other character is refused the way it would be if pasted, with its cause.
        _ if key.chars().count() == 1 && !matches!(name, " " | "," | "-") => return Some(Msg::Paste(key)),
        _ => return None,
    }))
}

fn paste(event: &Event) -> Option<Msg> {
    let text = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text/plain").ok()?;
    is_for_board(event).then_some(Msg::Paste(text))
}

fn is_for_board(event: &Event) -> bool {
    document().query_selector(".board").is_ok_and(|board| board.is_some())
        && !is_within(event, "input, textarea")
}

fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.closest(selector).is_ok_and(|found| found.is_some()))
}
