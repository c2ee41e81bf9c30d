//! All that the game keeps, as a pure mirror of local storage. `docs/formats.md` gives the format.
//!
//! Values are parsed when first asked for, so years of records cost nothing at start-up.

mod archive;
mod board;
mod circles;
mod document;
mod draft;
mod entry;
mod fold;
mod keeper;
mod ledger;
mod mistake;
mod notes;
mod record;
mod room;
mod settings;
mod summary;
mod tally;
mod transfer;
mod v1;

use std::{
    cell::{OnceCell, RefCell},
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

pub use board::{Board, Start};
pub use circles::{MAX_CIRCLES, Me, Membership};
pub use document::decode;
use document::{Document, Unreadable};
pub use draft::Draft;
pub use entry::Entry;
use entry::SetAside;
pub use fold::RECENT_GAMES;
pub use keeper::{Disk, DiskError, Keeper};
pub use ledger::{Ledger, LedgerId};
pub use mistake::Mistake;
pub use notes::{Mark, Notebook, Notes};
pub use record::{Kind, Record, Terms, Verdict};
pub use room::{Holder, SavedRoom};
pub use settings::{Language, Settings, Theme, Wording};
pub use summary::Summary;
pub use tally::Tally;
pub use transfer::{ImportError, MAX_IMPORT_BYTES};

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

struct Slot {
    text: String,
    entry: OnceCell<Result<Entry, Unreadable>>,
    /// What this tab would have written, were `text` not a later release's.
    stand_in: Option<Entry>,
}

impl Slot {
    fn new(text: String) -> Self {
        Self { text, entry: OnceCell::new(), stand_in: None }
    }

    fn read(&self, key: &str) -> Result<&Entry, Unreadable> {
        self.entry.get_or_init(|| Document::parse(key, &self.text)?.entry(key)).as_ref().map_err(|why| *why)
    }

    fn entry(&self, key: &str) -> Option<&Entry> {
        self.stand_in.as_ref().or_else(|| self.read(key).ok())
    }
}

#[derive(Default)]
pub struct Store {
    slots: BTreeMap<String, Slot>,
    /// The keys changed since [`Store::take_changes`], in order, each with the text that it had.
    touched: Vec<Stored>,
    touched_keys: BTreeSet<String>,
    ledgers: RefCell<BTreeMap<LedgerId, Rc<Ledger>>>,
    timeline: OnceCell<Rc<[Summary]>>,
}

impl Store {
    /// Takes in what storage is found to hold.
    pub fn take_in(&mut self, found: impl IntoIterator<Item = Stored>) {
        for (key, text) in found {
            self.replace(key, text.map(Slot::new));
        }
    }

    /// What must be done for storage to match, in order.
    pub fn take_changes(&mut self) -> Vec<Change> {
        self.touched_keys.clear();
        let change = |(key, was): Stored| {
            let text = self.slots.get(&key).map(|slot| slot.text.clone());
            (text != was).then_some(Change { key, was, text })
        };
        self.touched.drain(..).filter_map(change).collect()
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.slots.keys().map(String::as_str)
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        Some(&self.slots.get(key)?.text)
    }

    pub fn get(&self, key: &str) -> Option<&Entry> {
        self.slots.get(key)?.entry(key)
    }

    /// Stores an entry. What a later release added to it is written back, and a value that is wholly a later
    /// release's is left alone.
    pub fn put(&mut self, entry: Entry) {
        let key = entry.key();
        let mut document = Document::of(&entry);
        if let Some(slot) = self.slots.get_mut(&key) {
            match slot.read(&key) {
                Ok(old) if *old == entry => return,
                Ok(old) if old.is_continued_by(&entry) => {
                    if let Ok(stored) = Document::parse(&key, &slot.text) {
                        document = stored.edited(&Document::of(old), document);
                    }
                }
                Ok(_) => {}
                Err(Unreadable::Later) => {
                    slot.stand_in = Some(entry);
                    return self.forget_ledgers(&key);
                }
                Err(Unreadable::Damaged) => {
                    let text = slot.text.clone();
                    self.put(Entry::SetAside(SetAside { key: key.clone(), text }));
                }
            }
        }
        self.change(key, Some(Slot { text: document.text(), entry: Ok(entry).into(), stand_in: None }));
    }

    pub fn remove(&mut self, key: &str) {
        match self.slots.get_mut(key) {
            Some(slot) if slot.read(key).is_ok() => self.change(key.to_owned(), None),
            Some(slot) => slot.stand_in = None,
            None => {}
        }
    }

    /// Treats a value as a later release's, since its reader could make no sense of it.
    pub fn leave_alone(&mut self, key: &str) {
        if let Some(slot) = self.slots.get_mut(key) {
            (slot.entry, slot.stand_in) = (Err(Unreadable::Later).into(), None);
        }
    }

    /// Whether something is kept in memory alone, because a later release has its key.
    pub fn yields_to_later_release(&self) -> bool {
        self.slots.values().any(|slot| slot.stand_in.is_some())
    }

    /// How many values could not be read, whether they are still in place or have been moved aside.
    pub fn damaged_count(&self) -> usize {
        let is_damaged = |(key, slot): &(&String, &Slot)| {
            matches!(slot.read(key), Ok(Entry::SetAside(_)) | Err(Unreadable::Damaged))
        };
        self.slots.iter().filter(is_damaged).count()
    }

    fn slots_under<'a>(&'a self, prefix: &str) -> impl Iterator<Item = (&'a String, &'a Slot)> + use<'a> {
        // No key has a character this high.
        self.slots.range(prefix.to_owned()..format!("{prefix}{}", char::MAX))
    }

    fn entries_under<'a>(&'a self, prefix: &str) -> impl Iterator<Item = &'a Entry> + use<'a> {
        self.slots_under(prefix).filter_map(|(key, slot)| slot.entry(key))
    }

    fn change(&mut self, key: String, slot: Option<Slot>) {
        let was = self.replace(key.clone(), slot);
        if self.touched_keys.insert(key.clone()) {
            self.touched.push((key, was.map(|slot| slot.text)));
        }
    }

    fn replace(&mut self, key: String, slot: Option<Slot>) -> Option<Slot> {
        self.forget_ledgers(&key);
        match slot {
            Some(slot) => self.slots.insert(key, slot),
            None => self.slots.remove(&key),
        }
    }

    fn forget_ledgers(&mut self, changed_key: &str) {
        if entry::holds_results(changed_key) {
            self.ledgers.get_mut().clear();
            self.timeline.take();
        }
    }
}
