//! All that the game keeps, as a pure mirror of local storage. `docs/formats.md` gives the format.
//!
//! Values are parsed when first asked for, so years of records cost nothing at start-up.

mod archive;
mod board;
mod circles;
mod class_sheet;
mod decode;
mod document;
mod draft;
mod earned;
mod entry;
mod export;
mod fold;
mod keeper;
mod kinds;
mod language;
mod ledger;
mod mistake;
mod notes;
mod record;
mod room;
mod settings;
mod summary;
mod tally;
mod told;
mod transfer;
mod v1;

use std::any::Any;
use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

pub use board::{Board, Start};
pub use circles::{FinishedDuel, Me, Membership, Sent};
pub use class_sheet::{ClassSheet, PupilLine};
pub use decode::decode;
use document::{Document, OldReader, Unreadable};
pub use draft::Draft;
pub use earned::Earned;
pub use entry::Entry;
use entry::SetAside;
pub use fold::RECENT_GAMES;
pub use keeper::{Disk, DiskError, Keeper};
pub use kinds::{READER, Reader};
pub use language::Language;
pub use ledger::{Ledger, LedgerId};
pub use mistake::Mistake;
pub use notes::{Mark, Notebook, Notes};
pub use record::{Kind, Record, Terms, Verdict};
pub use room::{Holder, SavedRoom};
pub use settings::{Colour, Scenery, Settings, Theme, Wording};
pub use summary::Summary;
pub use tally::Tally;
pub use told::ToldResults;
pub use transfer::{ImportError, Imported, MAX_IMPORT_BYTES};

/// A key with the text that storage holds for it, or `None` if it holds none.
pub type Stored = (String, Option<String>);

/// A write, or with no `text` a removal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub key: String,
    /// What it replaces, so that it can be undone, and a clash with another tab can be seen.
    pub was: Option<String>,
    pub text: Option<String>,
}

/// Counts that rise with each change, so that what is made from a store can tell when it is stale.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Changes {
    pub results: u64,
    /// Results, and all else that is exported but boards.
    pub career: u64,
    pub all: u64,
}

#[derive(Default)]
struct Slot {
    /// `None` once the value has been removed.
    text: Option<String>,
    entry: OnceCell<Result<Box<dyn Any>, Unreadable>>,
    /// What this tab would have written, were `text` not a later release's.
    stand_in: Option<Box<dyn Any>>,
    /// Its key is in [`Store::touched`].
    is_touched: bool,
}

pub struct Store {
    /// A first visit has nothing stored, and so can start before the code that reads storage has come.
    reader: Option<&'static Reader>,
    slots: BTreeMap<String, Slot>,
    /// The keys changed since [`Store::take_changes`], in order, each with the text that it had.
    touched: Vec<Stored>,
    old_reader: Option<OldReader>,
    changes: Changes,
    ledgers: RefCell<Vec<(LedgerId, Rc<Ledger>)>>,
    timeline: OnceCell<Rc<Vec<Summary>>>,
}

impl Default for Store {
    fn default() -> Self {
        Self { reader: Some(&READER), ..Self::without_reader() }
    }
}

impl Store {
    /// It knows only what is put in it, until [`Store::set_reader`].
    pub fn without_reader() -> Self {
        let (slots, touched, changes, ledgers, timeline) = Default::default();
        Self { reader: None, slots, touched, old_reader: None, changes, ledgers, timeline }
    }

    pub fn set_reader(&mut self, reader: &'static Reader) {
        self.reader = Some(reader);
    }

    /// Whether it holds a value that it cannot read yet.
    pub fn awaits_reader(&self) -> bool {
        self.reader.is_none()
            && self.slots.values().any(|slot| slot.text.is_some() && slot.entry.get().is_none())
    }

    /// Takes in what storage is found to hold.
    pub fn take_in(&mut self, found: impl IntoIterator<Item = Stored>) {
        for (key, text) in found {
            self.replace(key, text);
        }
    }

    /// What must be done for storage to match, in order.
    pub fn take_changes(&mut self) -> Vec<Change> {
        let change = |(key, was): Stored| {
            let slot = self.slots.get_mut(&key)?;
            slot.is_touched = false;
            (slot.text != was).then(|| Change { key, was, text: slot.text.clone() })
        };
        self.touched.drain(..).filter_map(change).collect()
    }

    pub fn changes(&self) -> Changes {
        self.changes
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.keys_under("")
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.slots.get(key)?.text.as_deref()
    }

    pub fn get<T: Entry>(&self, key: &str) -> Option<&T> {
        match &self.slots.get(key)?.stand_in {
            Some(stand_in) => stand_in.downcast_ref(),
            None => self.read(key).ok(),
        }
    }

    /// Every entry of a kind whose keys say which one each is.
    pub fn all<T: Entry>(&self) -> impl Iterator<Item = &T> {
        self.keys_under(T::KIND).filter_map(|key| self.get(key))
    }

    /// Stores an entry. What a later release added to it is written back, and a value that is wholly a later
    /// release's is left alone.
    pub fn put<T: Entry>(&mut self, entry: T) {
        let key = entry.key();
        let old = self.text(&key).map(|_| self.read::<T>(&key));
        let before = match old {
            Some(Ok(old)) if *old == entry => return,
            Some(Ok(old)) if old.is_continued_by(&entry) => Ok(Document::of(old)),
            Some(Err(why)) => Err(why),
            Some(Ok(_)) | None => Ok(None),
        };
        if let Some(document) = Document::of(&entry) {
            self.write(key, before, document, Box::new(entry));
        }
    }

    /// `before` is this release's reading of the value that `document` continues, or why there is no reading.
    fn write(
        &mut self,
        key: String,
        before: Result<Option<Document>, Unreadable>,
        mut document: Document,
        entry: Box<dyn Any>,
    ) {
        match before {
            Ok(None) => {}
            Ok(Some(before)) => {
                if let Ok(stored) = self.document(&key) {
                    document = stored.edited(&before, document);
                }
            }
            Err(Unreadable::Later) => {
                self.note_change(&key);
                self.slots.entry(key).or_default().stand_in = Some(entry);
                return;
            }
            Err(Unreadable::Damaged) => {
                let text = self.text(&key).unwrap_or_default().to_owned();
                self.put(SetAside { key: key.clone(), text });
            }
        }
        self.change(key, Some(document.text())).entry = Ok(entry).into();
    }

    /// A value that cannot be read stays.
    pub fn remove<T: Entry>(&mut self, key: &str) {
        if self.read::<T>(key).is_ok() {
            self.change(key.to_owned(), None);
        } else if let Some(slot) = self.slots.get_mut(key) {
            slot.stand_in = None;
        }
    }

    /// Treats a value as a later release's, since its reader could make no sense of it.
    pub fn leave_alone(&mut self, key: &str) {
        if let Some(slot) = self.slots.get_mut(key) {
            slot.entry = Err(Unreadable::Later).into();
            slot.stand_in = None;
        }
    }

    /// Whether something is kept in memory alone, because a later release has its key.
    pub fn yields_to_later_release(&self) -> bool {
        self.slots.values().any(|slot| slot.stand_in.is_some())
    }

    fn document(&self, key: &str) -> Result<Document, Unreadable> {
        let (reader, text) = self.reader.zip(self.text(key)).ok_or(Unreadable::Later)?;
        (reader.parse)(key, text, self.old_reader)
    }

    fn read<T: Entry>(&self, key: &str) -> Result<&T, Unreadable> {
        if entry::kind_of(key) != T::KIND {
            return Err(Unreadable::Later);
        }
        self.read_any(key)?.downcast_ref().ok_or(Unreadable::Later)
    }

    fn read_any(&self, key: &str) -> Result<&dyn Any, Unreadable> {
        let slot = self.slots.get(key).ok_or(Unreadable::Later)?;
        let entry = match self.reader {
            Some(reader) => slot.entry.get_or_init(|| (reader.entry)(self.document(key)?, key)),
            None => slot.entry.get().ok_or(Unreadable::Later)?,
        };
        entry.as_deref().map_err(|why| *why)
    }

    fn keys_under<'a>(&'a self, prefix: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        // No key has a character this high.
        let slots = self.slots.range(prefix.to_owned()..format!("{prefix}{}", char::MAX));
        slots.filter(|(_, slot)| slot.text.is_some()).map(|(key, _)| key.as_str())
    }

    fn change(&mut self, key: String, text: Option<String>) -> &mut Slot {
        if !self.slots.get(&key).is_some_and(|slot| slot.is_touched) {
            self.touched.push((key.clone(), self.text(&key).map(str::to_owned)));
        }
        let slot = self.replace(key, text);
        slot.is_touched = true;
        slot
    }

    fn replace(&mut self, key: String, text: Option<String>) -> &mut Slot {
        self.note_change(&key);
        let slot = self.slots.entry(key).or_default();
        *slot = Slot { text, is_touched: slot.is_touched, ..Slot::default() };
        slot
    }

    fn note_change(&mut self, changed_key: &str) {
        self.changes.all += 1;
        self.changes.career += u64::from(entry::is_of_career(changed_key));
        if entry::holds_results(changed_key) {
            self.changes.results += 1;
            self.ledgers.get_mut().clear();
            self.timeline.take();
        }
    }
}
