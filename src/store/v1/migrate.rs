//! Rewrites version 1's values as version 2 writes them.

use std::collections::BTreeSet;

use super::read_stored;
use crate::store::document::Document;
use crate::store::entry::kind_of;
use crate::store::{Entry, Record, Store};

const OPENING: &str = r#"{"version":1,"#;

impl Store {
    /// Whether a value waits for [`Store::migrate`] to be read at all.
    pub fn awaits_migration(&self) -> bool {
        self.old_reader.is_none() && self.old_keys().next().is_some()
    }

    fn old_keys(&self) -> impl Iterator<Item = &str> {
        self.keys().filter(|key| self.text(key).is_some_and(|text| text.starts_with(OPENING)))
    }

    /// If storage refuses the changes, the old values are from then on read where they are.
    pub fn migrate(&mut self) {
        let keys: Vec<String> = self.old_keys().map(str::to_owned).collect();
        if self.old_reader.replace(read_stored).is_none() {
            // What was read without the reader is forgotten.
            for key in &keys {
                self.replace(key.clone(), self.text(key).map(str::to_owned));
            }
        }
        let (record_keys, other_keys): (Vec<_>, Vec<_>) =
            keys.into_iter().partition(|key| kind_of(key) == Record::KIND);
        for key in other_keys {
            if let Ok(document) = self.check(&key).and_then(|()| self.document(&key)) {
                self.change(key, Some(document.text()));
            }
        }
        let mut records: Vec<Record> = record_keys.iter().filter_map(|key| self.get(key).cloned()).collect();
        keep_order(records.iter_mut().collect());
        for record in &records {
            if let Some(document) = Document::of(record) {
                self.change(record.key(), Some(document.text()));
            }
        }
        for ledger in records.iter().map(Record::ledger).collect::<BTreeSet<_>>() {
            self.fold(&ledger, Vec::new());
        }
    }
}

/// Version 1 numbered each device's games, whatever its clock said. This keeps that order.
pub fn keep_order(mut records: Vec<&mut Record>) {
    records.sort_by_key(|record| (record.ledger(), record.origin.clone(), record.id.clone()));
    let device =
        |record: &Record| (record.ledger(), record.origin.as_ref().map(|origin| origin.device.clone()));
    for run in records.chunk_by_mut(|a, b| device(a) == device(b)) {
        let mut earliest = 0;
        for record in run {
            record.sequence = record.sequence.max(earliest);
            earliest = record.sequence + 1;
        }
    }
}
