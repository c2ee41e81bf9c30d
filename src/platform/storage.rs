//! Local storage, with a queue in memory for whatever it will not take.

use std::collections::HashSet;

use gloo::utils::window;

use crate::store::Change;

/// Sites under one origin share their keys.
const PREFIX: &str = "number-baseball:";

pub struct Storage {
    /// `None` where it is blocked.
    browser: Option<web_sys::Storage>,
    pub unsaved: Vec<Change>,
    asked_to_keep: bool,
}

impl Storage {
    pub fn open() -> Self {
        Self { browser: window().local_storage().ok().flatten(), unsaved: Vec::new(), asked_to_keep: false }
    }

    pub fn read(&self, key: &str) -> Option<String> {
        match self.unsaved.iter().find(|(unsaved, _)| unsaved == key) {
            Some((_, text)) => text.clone(),
            None => self.browser.as_ref()?.get_item(&[PREFIX, key].concat()).ok()?,
        }
    }

    /// Everything stored, as it would be if every change had been taken.
    pub fn snapshot(&self) -> Vec<(String, String)> {
        let mut snapshot: Vec<_> =
            self.unsaved.iter().filter_map(|(key, text)| Some((key.clone(), text.clone()?))).collect();
        // Listed in one call, since going by index would skip keys if another tab removed one meanwhile.
        let keys = self.browser.iter().flat_map(|browser| js_sys::Object::keys(browser).to_vec());
        for key in keys.filter_map(|key| key.as_string()) {
            if let Some(key) =
                key.strip_prefix(PREFIX).filter(|key| self.unsaved.iter().all(|(unsaved, _)| unsaved != key))
            {
                snapshot.extend(self.read(key).map(|text| (key.to_owned(), text)));
            }
        }
        snapshot
    }

    /// Returns whether everything is saved. Writes go in order and stop at a failure, and nothing is removed
    /// until all have gone through, so what replaces a value is always stored before that value goes.
    pub fn apply(&mut self, changes: Vec<Change>) -> bool {
        // Only the last change to each key matters.
        let mut seen = HashSet::new();
        let newest_first = self.unsaved.drain(..).chain(changes).rev();
        self.unsaved = newest_first.filter(|(key, _)| seen.insert(key.clone())).collect();
        self.unsaved.reverse();
        let Some(browser) = &self.browser else { return false };
        let mut works = true;
        self.unsaved.retain(|(key, text)| {
            let Some(text) = text else { return true };
            works = works && browser.set_item(&[PREFIX, key].concat(), text).is_ok();
            !works
        });
        if works {
            self.unsaved.retain(|(key, _)| browser.remove_item(&[PREFIX, key].concat()).is_err());
        }
        self.unsaved.is_empty()
    }

    /// A copy of the language and the theme for `assets/shell.js`, which cannot read entries. It is only a cache.
    pub fn remember_look(&self, look: &str) {
        if let Some(browser) = &self.browser {
            let _ = browser.set_item("number-baseball-look", look);
        }
    }

    pub fn ask_to_keep(&mut self) {
        let manager = window().navigator().storage();
        // It is missing over plain HTTP. A refusal changes nothing, so the answer is not read.
        if !std::mem::replace(&mut self.asked_to_keep, true) && !manager.is_undefined() {
            let _ = manager.persist();
        }
    }
}
