use baseball_rules::{Date, Series};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::entry::{Flaw, hash, is_id, require};
use super::{Draft, Entry, Notebook, Store};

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
    /// When its draft was last changed or thrown, in seconds since 1970.
    pub typed_at: Option<u64>,
    /// The next player's notes stay hidden until the phone has been passed.
    pub is_changing_hands: bool,
    pub assisted: bool,
    /// Whether its first guess was thrown in hard mode.
    pub hard: bool,
    pub recorded: bool,
    /// The names of what its result earned.
    pub earned: Vec<String>,
    /// The player has taken it off the home screen, until they open it again.
    pub is_dismissed: bool,
    /// Earlier games between the same two players.
    pub series: Series,
}

/// The moment of a game's first input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    /// Milliseconds since 1970, put forward by the length of any break.
    pub at: u64,
    /// The local date.
    pub day: Date,
}

impl Board {
    pub fn is_untouched(&self) -> bool {
        self.began.is_none()
    }

    /// A number that stays the same for the game with this id, and says nothing of its secret.
    pub fn seed(id: &str) -> u64 {
        hash(id)
    }
}

impl Entry for Board {
    const KIND: &str = "board";

    fn key(&self) -> String {
        Self::key_for(&self.name)
    }

    fn check(&self) -> Result<(), Flaw> {
        require("id", is_id(&self.id))
    }

    fn is_continued_by(&self, next: &Self) -> bool {
        self.id == next.id || self.is_untouched() && !next.is_untouched()
    }
}

/// The route of the last board played.
#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct LastRoute(String);

impl Entry for LastRoute {
    const KIND: &str = "last";
}

/// The local date on which a board was last opened or played on.
#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct LastVisit(Date);

impl Entry for LastVisit {
    const KIND: &str = "visit";
}

impl Store {
    pub fn board(&self, name: &str) -> Option<&Board> {
        self.get(&Board::key_for(name))
    }

    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.all()
    }

    pub fn forget_board(&mut self, name: &str) {
        self.remove::<Board>(&Board::key_for(name));
    }

    pub fn last_route(&self) -> Option<&str> {
        self.get(LastRoute::KIND).map(|LastRoute(route)| route.as_str())
    }

    pub fn set_last_route(&mut self, route: String) {
        self.put(LastRoute(route));
    }

    pub fn forget_last_route(&mut self) {
        self.remove::<LastRoute>(LastRoute::KIND);
    }

    pub fn last_visit(&self) -> Option<Date> {
        self.get(LastVisit::KIND).map(|&LastVisit(day)| day)
    }

    pub fn set_last_visit(&mut self, day: Date) {
        self.put(LastVisit(day));
    }
}
