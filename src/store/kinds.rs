//! Every kind of entry, for the code that reads whatever it finds: export, import and migration.

use std::any::Any;

use serde::{Deserialize, Serialize};

use super::archive::Archive;
use super::board::{LastRoute, LastVisit};
use super::document::{Document, Unreadable};
use super::entry::{SetAside, kind_of};
use super::tally::Totals;
use super::{Board, ClassSheet, Earned, Entry, Holder, Me, Membership, Record, SavedRoom, Settings, Store};

/// Version 1's id for this browser.
#[derive(PartialEq, Serialize, Deserialize)]
struct Device(String);

impl Entry for Device {
    const KIND: &str = "device";
}

/// An entry of any kind.
pub struct Reading {
    pub key: String,
    pub entry: Box<dyn Any>,
    /// Its document holds something that `entry` has lost.
    pub is_partial: bool,
}

struct Reader {
    kind: &'static str,
    read: fn(&Document) -> Result<Reading, String>,
    check: fn(&Store, &str) -> Result<(), Unreadable>,
}

const fn reader<T: Entry>() -> Reader {
    Reader {
        kind: T::KIND,
        read: |document| {
            let entry: T = document.read()?;
            Ok(Reading {
                key: entry.key(),
                is_partial: document.says_more_than(&entry),
                entry: Box::new(entry),
            })
        },
        check: |store, key| store.read::<T>(key).map(drop),
    }
}

const READERS: [Reader; 15] = [
    reader::<Settings>(),
    reader::<LastRoute>(),
    reader::<LastVisit>(),
    reader::<Me>(),
    reader::<Membership>(),
    reader::<Board>(),
    reader::<Record>(),
    reader::<Archive>(),
    reader::<Earned>(),
    reader::<SavedRoom>(),
    reader::<Holder>(),
    reader::<ClassSheet>(),
    reader::<SetAside>(),
    reader::<Totals>(),
    reader::<Device>(),
];

/// `None` for a kind that only a later release knows. The error is the path of the field at fault.
pub fn read_any(document: &Document) -> Option<Result<Reading, String>> {
    let reader = READERS.iter().find(|reader| document.0.contains_key(reader.kind))?;
    Some((reader.read)(document))
}

impl Store {
    /// Whether this release can read the value under a key.
    pub fn check(&self, key: &str) -> Result<(), Unreadable> {
        match READERS.iter().find(|reader| reader.kind == kind_of(key)) {
            Some(reader) => (reader.check)(self, key),
            None => self.document(key).and(Err(Unreadable::Later)),
        }
    }

    /// How many values could not be read, whether they are still in place or have been moved aside.
    pub fn damaged_count(&self) -> usize {
        let is_damaged = |key: &&str| match self.check(key) {
            Ok(()) => kind_of(key) == SetAside::KIND,
            Err(why) => why == Unreadable::Damaged,
        };
        self.keys().filter(is_damaged).count()
    }
}
