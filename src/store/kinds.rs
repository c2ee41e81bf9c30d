//! Every kind of entry, and the reading of each.

use std::any::Any;

use serde::{Deserialize, Serialize};

use super::archive::Archive;
use super::board::{LastRoute, LastVisit};
use super::document::{Document, OldReader, Unreadable};
use super::entry::{SetAside, kind_of};
use super::tally::Totals;
use super::{
    Board, ClassSheet, Earned, Entry, Holder, Me, Membership, Record, SavedRoom, Settings, Store, ToldResults,
};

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

/// A list with an item for each kind.
macro_rules! each_kind {
    ($function:ident) => {
        each_kind!(
            $function: Settings, LastRoute, LastVisit, Me, Membership, Board, Record, Archive, ToldResults, Earned,
            SavedRoom, Holder, ClassSheet, SetAside, Totals, Device
        )
    };
    ($function:ident: $($kind:ty),*) => {
        [$((<$kind>::KIND, $function::<$kind> as _)),*]
    };
}

type ReadStored = fn(Document, &str) -> Result<Box<dyn Any>, Unreadable>;
type ReadImported = fn(&Document) -> Result<Reading, String>;

/// All the code that turns stored text into entries.
pub struct Reader {
    pub(super) parse: fn(&str, &str, Option<OldReader>) -> Result<Document, Unreadable>,
    pub(super) entry: ReadStored,
}

pub static READER: Reader = Reader { parse: Document::parse, entry: read_stored };

fn read_stored(document: Document, key: &str) -> Result<Box<dyn Any>, Unreadable> {
    fn read<T: Entry>(document: Document, key: &str) -> Result<Box<dyn Any>, Unreadable> {
        Ok(Box::new(document.entry::<T>(key)?))
    }
    let readers: &[(&str, ReadStored)] = &each_kind!(read);
    let (_, read) = readers.iter().find(|(kind, _)| *kind == kind_of(key)).ok_or(Unreadable::Later)?;
    read(document, key)
}

/// `None` for a kind that only a later release knows. The error is the path of the field at fault.
pub fn read_imported(document: &Document) -> Option<Result<Reading, String>> {
    fn read<T: Entry>(document: &Document) -> Result<Reading, String> {
        let entry: T = document.read()?;
        Ok(Reading { key: entry.key(), is_partial: document.says_more_than(&entry), entry: Box::new(entry) })
    }
    let readers: &[(&str, ReadImported)] = &each_kind!(read);
    let (_, read) = readers.iter().find(|(kind, _)| document.0.contains_key(*kind))?;
    Some(read(document))
}

impl Store {
    /// Whether this release can read the value under a key.
    pub fn check(&self, key: &str) -> Result<(), Unreadable> {
        self.read_any(key).map(drop)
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
