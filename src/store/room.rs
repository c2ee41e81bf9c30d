use serde::{Deserialize, Serialize};

use super::{Entry, Store};

/// One side of an online room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRoom {
    pub route: String,
    pub invite: String,
    /// Only the room's own code reads this, and it has a version of its own.
    #[serde(with = "hex")]
    pub saved: Vec<u8>,
    pub touched: u64,
    /// The player had a seat in it, when it was last live.
    #[serde(default)]
    pub has_place: bool,
}

impl SavedRoom {
    pub fn key(route: &str) -> String {
        format!("room:{route}")
    }
}

/// The newest tab to open a room. It has a key of its own, so that an older tab's save cannot undo it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Holder {
    pub route: String,
    pub tab: String,
}

impl Holder {
    pub fn key(route: &str) -> String {
        format!("holder:{route}")
    }
}

impl Store {
    pub fn room(&self, route: &str) -> Option<&SavedRoom> {
        if let Entry::Room(room) = self.get(&SavedRoom::key(route))? { Some(room) } else { None }
    }

    pub fn rooms(&self) -> impl Iterator<Item = &SavedRoom> {
        self.entries_under("room:")
            .filter_map(|entry| if let Entry::Room(room) = entry { Some(room) } else { None })
    }

    /// The tab that holds the seat in the room at `route`.
    pub fn holder(&self, route: &str) -> Option<&str> {
        if let Entry::Holder(holder) = self.get(&Holder::key(route))? { Some(&holder.tab) } else { None }
    }
}
