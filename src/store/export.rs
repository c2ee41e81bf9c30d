//! A whole career, as a file.

use serde_json::Value;

use super::document::{Document, Unreadable, VERSION};
use super::entry::{SetAside, is_of_career, kind_of};
use super::transfer::{APP, CARRIED};
use super::{Board, Entry, Settings, Store};

impl Store {
    /// Everything but rooms, since they hold keys, and boards other than `under_way`.
    pub fn export(&self, under_way: &[&Board]) -> String {
        let document = |key: &str| match self.check(key) {
            Ok(()) if key == Settings::KIND => Document::of(&self.settings().without_brokers()),
            Ok(()) if is_of_career(key) || kind_of(key) == SetAside::KIND => self.document(key).ok(),
            Ok(()) => None,
            Err(Unreadable::Later) if kind_of(key) == CARRIED => self.document(key).ok(),
            Err(_) => Document::of(&SetAside { key: key.into(), text: self.text(key)?.into() }),
        };
        let boards = under_way.iter().filter_map(|&board| Document::of(board));
        let documents = self.keys().filter_map(document).chain(boards);
        let lines: Vec<String> = documents.map(|document| Value::Object(document.0).to_string()).collect();
        format!("{{\"app\":\"{APP}\",\"version\":{VERSION},\"entries\":[\n{}\n]}}\n", lines.join(",\n"))
    }

    /// Each key and text that an export is made from, with nothing parsed.
    pub fn portable_values(&self) -> Vec<(&str, &str)> {
        let is_portable =
            |key: &&str| is_of_career(key) || [Board::KIND, SetAside::KIND, CARRIED].contains(&kind_of(key));
        self.keys().filter(is_portable).filter_map(|key| Some((key, self.text(key)?))).collect()
    }
}
