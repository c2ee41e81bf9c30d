//! Rewrites version 1's results. Its boards, rooms and settings are read where they are, and rewritten when
//! they next change, so that a version 1 tab that is still open keeps its game.

use std::collections::BTreeSet;

use crate::store::{Entry, Record, Slot, Store, document::Document, entry::holds_results};

const OPENING: &str = r#"{"version":1,"#;

impl Store {
    pub fn migrate(&mut self) {
        // A version 1 tab that cannot see its records numbers its games from 1 again. With its device's id
        // rewritten first it takes a new one, so that the old totals do not seem to cover those games.
        let is_old = |(key, slot): &(&String, &Slot)| {
            slot.text.starts_with(OPENING) && (holds_results(key) || *key == "device")
        };
        let old = self.slots.iter().filter(is_old).filter_map(|(key, slot)| slot.read(key).ok());
        let mut entries: Vec<Entry> = old.cloned().collect();
        let records: Vec<&mut Record> = entries
            .iter_mut()
            .filter_map(|entry| if let Entry::Record(record) = entry { Some(record) } else { None })
            .collect();
        let ledgers: BTreeSet<_> = records.iter().map(|record| record.ledger()).collect();
        keep_order(records);
        for entry in entries {
            self.change(entry.key(), Some(Slot::new(Document::of(&entry).text())));
        }
        ledgers.iter().for_each(|id| self.fold(id, Vec::new()));
    }
}

/// Version 1 numbered each device's games, whatever its clock said. This keeps that order.
pub fn keep_order(mut records: Vec<&mut Record>) {
    let place = |record: &Record| (record.ledger(), record.origin.clone(), record.id.clone());
    records.sort_by_key(|record| place(record));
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
