//! The keys that were pressed on the static first board, which `assets/shell.js` keeps until the app runs.

use gloo::utils::document_element;

use crate::reducer::Key;

pub fn take() -> Vec<Key> {
    let keys = document_element().get_attribute("data-early-keys").unwrap_or_default();
    let _ = document_element().remove_attribute("data-early-keys");
    let key = |byte: u8| match byte {
        b'0'..=b'9' => Key::Digit(byte - b'0'),
        b'<' => Key::Delete,
        _ => Key::Submit,
    };
    keys.bytes().map(key).collect()
}
