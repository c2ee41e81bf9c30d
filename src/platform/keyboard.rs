//! The physical keyboard, and paste anywhere on a board.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, Event, HtmlElement, KeyboardEvent};
use yew::Callback;

use crate::reducer::{Key, Msg};

/// An Enter that comes sooner than this after another key belongs to the guess that ended the game.
const PAUSE_MS: f64 = 600.0;

/// The reducer keeps what is typed on a screen that is still awaited.
const TAKES_KEYS: &str = ".board, .page > .panel, .awaited";

/// An event that becomes a message is kept from the browser.
type Listener = Box<dyn Fn(&Event) -> Option<Msg>>;

#[derive(Default)]
struct Hands {
    /// Enter presses the focused control only if Tab led there, and nothing was typed or clicked since.
    has_tabbed: Cell<bool>,
    last_key_at: Cell<f64>,
}

pub fn listen(send: &Callback<Msg>) -> [EventListener; 3] {
    let on = |name, listener: Listener| {
        let send = send.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&document(), name, options, move |event| {
            if let Some(msg) = listener(event) {
                event.prevent_default();
                send.emit(msg);
            }
        })
    };
    let hands = Rc::new(Hands::default());
    let pointing = hands.clone();
    let point = move |_: &Event| {
        pointing.has_tabbed.set(false);
        None
    };
    [
        on("pointerdown", Box::new(point)),
        on("keydown", Box::new(move |event| key_press(event.dyn_ref()?, &hands))),
        on("paste", Box::new(paste)),
    ]
}

fn key_press(event: &KeyboardEvent, hands: &Hands) -> Option<Msg> {
    let (key, code) = (event.key(), event.code());
    // The place of the key counts too: AZERTY needs Shift for digits, and an input method hides what is typed.
    let place =
        ["Digit", "Numpad", "Key"].iter().find_map(|prefix| code.strip_prefix(prefix)).unwrap_or(&code);
    let digit = [key.as_str(), place].into_iter().find_map(|name| match name.as_bytes() {
        [digit @ b'0'..=b'9'] => Some(digit - b'0'),
        _ => None,
    });
    let name = if key == "Process" || !key.is_ascii() { place } else { &key };
    let pause = event.time_stamp() - hands.last_key_at.replace(event.time_stamp());
    hands.has_tabbed.set(name == "Tab" || hands.has_tabbed.get() && digit.is_none() && name != "Escape");
    if event.ctrl_key() || event.meta_key() || event.alt_key() || event.is_composing() && is_in_a_field(event)
    {
        return None;
    }
    if digit.is_none() && (name == "Escape" || !is_in_a_field(event)) && press_shortcut(event, name) {
        return None;
    }
    if find(TAKES_KEYS).is_none() || is_in_a_field(event) && name != "Escape" {
        return None;
    }
    Some(Msg::Key(match (digit, name) {
        (Some(digit), _) => Key::Digit(digit),
        (_, "Enter")
            if event.repeat() || hands.has_tabbed.get() && is_within(event, "a, button, summary") =>
        {
            return None;
        }
        (_, "Enter") if let Some(main) = find(".panel .main") => {
            event.prevent_default();
            if pause > PAUSE_MS {
                main.click();
            }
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

/// Presses the control that has this key as its shortcut, if the page has one.
fn press_shortcut(event: &KeyboardEvent, name: &str) -> bool {
    let is_a_name = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphabetic() || c == '?');
    let selector = format!(r#"[aria-keyshortcuts~="{name}" i]"#);
    let Some(control) = is_a_name.then(|| find(&selector)).flatten() else { return false };
    // Where its control is not shown, an arrow scrolls the page.
    if name.starts_with("Arrow") && control.offset_parent().is_none() {
        return false;
    }
    event.prevent_default();
    if !event.repeat() {
        control.click();
    }
    true
}

fn paste(event: &Event) -> Option<Msg> {
    let text = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text/plain").ok()?;
    (find(".board, .awaited").is_some() && !is_in_a_field(event)).then_some(Msg::Paste(text))
}

fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

fn is_in_a_field(event: &Event) -> bool {
    is_within(event, "input[type=text], textarea")
}

fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.closest(selector).is_ok_and(|found| found.is_some()))
}
