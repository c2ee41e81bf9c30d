use baseball_rules::{Date, Series};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Draft, Entry, Holder, Notebook, SavedRoom, Store,
    entry::{LAST, VISIT, hash},
};

/// A game on the table, with everything around it that a reload must bring back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Board {
    /// Which board it is. Most routes have one, named after the route.
    pub name: String,
    pub route: String,
    /// Names the game's record, so that two tabs that finish it write the same key.
    pub id: String,
    /// The game itself, which only its mode can read.
    pub state: Value,
    pub draft: Draft,
    /// For each seat, the digits that stay in their slots for the next guess.
    pub held: [Draft; 2],
    pub notes: [Notebook; 2],
    pub began: Option<Start>,
    /// The next player's notes stay hidden until the phone has been passed.
    pub is_changing_hands: bool,
    pub assisted: bool,
    /// Whether its first guess was thrown in hard mode.
    pub hard: bool,
    pub recorded: bool,
    /// Earlier games between the same two players.
    pub series: Series,
}

/// The moment of a game's first input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    /// Milliseconds since 1970.
    pub at: u64,
    /// The local date.
    pub day: Date,
}

impl Board {
    pub fn key(name: &str) -> String {
        format!("board:{name}")
    }

    pub fn is_untouched(&self) -> bool {
        self.began.is_none()
    }

    /// A number that stays the same for the game with this id, and says nothing of its secret.
    pub fn seed(id: &str) -> u64 {
        hash(id)
    }
}

impl Store {
    pub fn board(&self, name: &str) -> Option<&Board> {
        if let Entry::Board(board) = self.get(&Board::key(name))? { Some(board) } else { None }
    }

    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.entries_under("board:")
            .filter_map(|entry| if let Entry::Board(board) = entry { Some(board) } else { None })
    }

    /// Removes a board, and its room if it has one.
    pub fn forget(&mut self, name: &str) {
        for key in [SavedRoom::key(name), Holder::key(name), Board::key(name)] {
            self.remove(&key);
        }
    }

    pub fn last_route(&self) -> Option<&str> {
        if let Entry::Last(route) = self.get(LAST)? { Some(route) } else { None }
    }

    pub fn last_visit(&self) -> Option<Date> {
        if let Entry::Visit(day) = self.get(VISIT)? { Some(*day) } else { None }
    }

    pub fn forget_last_route(&mut self) {
        self.remove(LAST);
    }
}
