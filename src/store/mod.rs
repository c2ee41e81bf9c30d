//! All that the game keeps, as a pure mirror of local storage. `docs/formats.md` gives the format.
//!
//! Local storage cannot arbitrate between tabs, so nothing here is read, changed and written back by two
//! of them: each result has its own key, and folding results into totals is safe to repeat.

mod board;
mod draft;
mod entry;
mod ledger;
mod notes;
mod record;
mod settings;
mod totals;
pub mod transfer;

use baseball_rules::challenge::Challenge;
pub use board::{Board, Play};
pub use draft::Draft;
pub use entry::{Entry, Holder, SavedRoom};
use entry::{Reading, SetAside};
pub use ledger::RECENT_GAMES;
pub use notes::{Mark, Notebook, Notes};
pub use record::{Kind, Record, Verdict};
pub use settings::{Language, Settings, Theme, Wording};
pub use totals::Tally;
pub use transfer::{ImportError, MAX_IMPORT_BYTES};

use crate::route::Route;

/// A key with its new text, or with `None` to remove it.
pub type Change = (String, Option<String>);

struct Slot {
    key: String,
    /// As it stands in storage.
    text: String,
    entry: Option<Box<Entry>>,
    /// A later version wrote `text`. It is never replaced, and `entry` lives in memory alone.
    locked: bool,
}

#[derive(Default)]
pub struct Store {
    /// Sorted by key. A map would do the same, for 5 KB more to download.
    slots: Vec<Slot>,
    changes: Vec<Change>,
}

impl Store {
    /// Takes in everything that storage holds now.
    pub fn load(&mut self, snapshot: Vec<(String, String)>) {
        let mut before = Self { slots: std::mem::take(&mut self.slots), changes: Vec::new() };
        let mut mended = Vec::new();
        for (key, text) in snapshot {
            let (entry, locked) = match before.find(&key).ok().map(|place| &mut before.slots[place]) {
                Some(known) if known.text == text => (known.entry.take(), known.locked),
                known => match Entry::read(&key, &text) {
                    Reading::Entry(entry) => {
                        let known = known.and_then(|known| known.entry.take());
                        mended.extend(known.filter(|known| known.is_ahead_of(&entry)));
                        (Some(entry), false)
                    }
                    Reading::Later => (None, true),
                    Reading::Unreadable => {
                        self.put(Entry::SetAside(SetAside { key: key.clone(), text }));
                        self.changes.push((key, None));
                        continue;
                    }
                },
            };
            self.set(Slot { key, text, entry, locked });
        }
        for entry in mended {
            self.put(*entry);
        }
    }

    /// What must be written for storage to match, in order.
    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    fn find(&self, key: &str) -> Result<usize, usize> {
        self.slots.binary_search_by(|slot| slot.key.as_str().cmp(key))
    }

    fn set(&mut self, slot: Slot) {
        match self.find(&slot.key) {
            Ok(place) => self.slots[place] = slot,
            Err(place) => self.slots.insert(place, slot),
        }
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        Some(&self.slots[self.find(key).ok()?].text)
    }

    pub fn get(&self, key: &str) -> Option<&Entry> {
        self.slots[self.find(key).ok()?].entry.as_deref()
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.slots.iter().filter_map(|slot| slot.entry.as_deref())
    }

    pub fn put(&mut self, entry: Entry) {
        let (key, text) = (entry.key(), entry.write());
        let entry = Some(Box::new(entry));
        match self.find(&key).map(|place| &mut self.slots[place]) {
            Ok(slot) if slot.locked || slot.text == text => slot.entry = entry,
            _ => {
                self.changes.push((key.clone(), Some(text.clone())));
                self.set(Slot { key, text, entry, locked: false });
            }
        }
    }

    pub fn remove(&mut self, key: &str) {
        let Ok(place) = self.find(key) else { return };
        if self.slots[place].locked {
            self.slots[place].entry = None;
        } else {
            self.changes.push((self.slots.remove(place).key, None));
        }
    }

    pub fn has_later_data(&self) -> bool {
        self.slots.iter().any(|slot| slot.locked)
    }

    pub fn set_aside_count(&self) -> usize {
        self.entries().filter(|entry| matches!(entry, Entry::SetAside(_))).count()
    }

    pub fn settings(&self) -> Settings {
        if let Some(Entry::Settings(settings)) = self.get(entry::SETTINGS) {
            settings.clone()
        } else {
            Settings::default()
        }
    }

    pub fn device(&self) -> Option<&str> {
        if let Entry::Device(id) = self.get(entry::DEVICE)? { Some(id) } else { None }
    }

    pub fn last_route(&self) -> Option<&Route> {
        if let Entry::Last(route) = self.get(entry::LAST)? { Some(route) } else { None }
    }

    pub fn forget_last_route(&mut self) {
        self.remove(entry::LAST);
    }

    pub fn board(&self, route: &Route) -> Option<&Board> {
        if let Entry::Board(board) = self.get(&Board::key(route))? { Some(board) } else { None }
    }

    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.entries().filter_map(|entry| if let Entry::Board(board) = entry { Some(board) } else { None })
    }

    pub fn record(&self, id: &str) -> Option<&Record> {
        if let Entry::Record(record) = self.get(&Record::key(id))? { Some(record) } else { None }
    }

    /// Whether a challenge was made or finished here.
    pub fn knows_secret_of(&self, challenge: &Challenge) -> bool {
        let made_it = |entry: &Entry| match entry {
            Entry::Board(Board { id, .. }) | Entry::Record(Record { id, .. }) => {
                Board::challenge_serial(id) == challenge.serial
            }
            _ => false,
        };
        let id = Route::Challenge(Box::new(challenge.clone())).fixed_game_id();
        id.is_some_and(|id| self.record(&id).is_some()) || self.entries().any(made_it)
    }

    pub fn room(&self, route: &Route) -> Option<&SavedRoom> {
        if let Entry::Room(room) = self.get(&SavedRoom::key(route))? { Some(room) } else { None }
    }

    pub fn rooms(&self) -> impl Iterator<Item = &SavedRoom> {
        self.entries().filter_map(|entry| if let Entry::Room(room) = entry { Some(room) } else { None })
    }

    /// The tab that holds the seat in the room at `route`.
    pub fn holder(&self, route: &Route) -> Option<&str> {
        if let Entry::Holder(holder) = self.get(&Holder::key(route))? { Some(&holder.tab) } else { None }
    }

    /// Removes the board at `route`, and its room if it has one.
    pub fn forget(&mut self, route: &Route) {
        for key in [SavedRoom::key(route), Holder::key(route), Board::key(route)] {
            self.remove(&key);
        }
    }
}
