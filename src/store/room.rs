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

/// The newest tab to open a room. It has a key of its own, so that an older tab's save cannot undo it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Holder {
    pub route: String,
    pub tab: String,
}

impl Entry for SavedRoom {
    const KIND: &str = "room";

    fn key(&self) -> String {
        Self::key_for(&self.route)
    }

    fn is_continued_by(&self, next: &Self) -> bool {
        self.invite == next.invite
    }
}

impl Entry for Holder {
    const KIND: &str = "holder";

    fn key(&self) -> String {
        Self::key_for(&self.route)
    }
}

impl Store {
    pub fn room(&self, route: &str) -> Option<&SavedRoom> {
        self.get(&SavedRoom::key_for(route))
    }

    pub fn rooms(&self) -> impl Iterator<Item = &SavedRoom> {
        self.all()
    }

    /// The tab that holds the seat in the room at `route`.
    pub fn holder(&self, route: &str) -> Option<&str> {
        Some(&self.get::<Holder>(&Holder::key_for(route))?.tab)
    }

    /// Removes a room, and its board.
    pub fn forget_room(&mut self, route: &str) {
        self.remove::<SavedRoom>(&SavedRoom::key_for(route));
        self.remove::<Holder>(&Holder::key_for(route));
        self.forget_board(route);
    }
}
