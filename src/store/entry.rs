//! One stored value: its key, and its versioned JSON.

use baseball_rules::SplitMix;
use serde::{Deserialize, Serialize};

use super::{Board, Record, Settings, totals::Totals};
use crate::route::Route;

pub const VERSION: u32 = 1;

pub const SETTINGS: &str = "settings";
pub const DEVICE: &str = "device";
pub const LAST: &str = "last";

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Settings(Settings),
    /// The random id that this browser's results are counted under.
    Device(String),
    /// The last board played.
    Last(Route),
    Board(Board),
    Record(Record),
    Totals(Totals),
    Room(SavedRoom),
    Holder(Holder),
    SetAside(SetAside),
}

/// One side of an online room. Only the room's own code reads `saved`.
#[derive(Clone, Serialize, Deserialize)]
pub struct SavedRoom {
    pub route: Route,
    pub invite: String,
    pub saved: String,
    pub touched: u64,
}

impl SavedRoom {
    pub fn key(route: &Route) -> String {
        format!("room:{route}")
    }
}

/// The newest tab to open a room. It has a key of its own, so that an older tab's save cannot undo it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Holder {
    pub route: Route,
    pub tab: String,
}

impl Holder {
    pub fn key(route: &Route) -> String {
        format!("holder:{route}")
    }
}

/// Text that could not be read, kept for export.
#[derive(Clone, Serialize, Deserialize)]
pub struct SetAside {
    pub key: String,
    pub text: String,
}

pub enum Reading {
    Entry(Box<Entry>),
    Later,
    Unreadable,
}

#[derive(Serialize, Deserialize)]
struct Stored<E> {
    version: u32,
    entry: E,
}

/// The part of a value or a file that every version has.
#[derive(Deserialize)]
pub struct Header {
    pub app: Option<String>,
    pub version: u32,
}

impl Entry {
    pub fn key(&self) -> String {
        match self {
            Self::Settings(_) => SETTINGS.into(),
            Self::Device(_) => DEVICE.into(),
            Self::Last(_) => LAST.into(),
            Self::Board(board) => Board::key(&board.route),
            Self::Record(record) => Record::key(&record.id),
            Self::Totals(totals) => totals.key(),
            Self::Room(room) => SavedRoom::key(&room.route),
            Self::Holder(holder) => Holder::key(&holder.route),
            Self::SetAside(aside) => {
                format!("aside:{:016x}", hash(&[aside.key.as_str(), &aside.text].concat()))
            }
        }
    }

    pub fn write(&self) -> String {
        serde_json::to_string(&Stored { version: VERSION, entry: self }).unwrap_or_default()
    }

    pub fn read(key: &str, text: &str) -> Reading {
        match serde_json::from_str::<Stored<Box<Self>>>(text) {
            Ok(Stored { version: VERSION, entry }) if entry.is_sound() && entry.key() == key => {
                Reading::Entry(entry)
            }
            _ if serde_json::from_str(text).is_ok_and(|header: Header| header.version > VERSION) => {
                Reading::Later
            }
            _ => Reading::Unreadable,
        }
    }

    /// The checks that the types cannot make.
    pub fn is_sound(&self) -> bool {
        match self {
            Self::Device(id) => is_id(id),
            Self::Last(route) => route.board_name().is_some(),
            Self::Board(board) => board.is_sound(),
            Self::Record(record) => record.is_sound(),
            Self::Totals(totals) => totals.is_sound(),
            _ => true,
        }
    }

    /// Whether `other` is an earlier state of the same game.
    pub fn is_ahead_of(&self, other: &Self) -> bool {
        let (Self::Board(mine), Self::Board(theirs)) = (self, other) else { return false };
        mine.id == theirs.id
            && mine.game().zip(theirs.game()).is_some_and(|(a, b)| a.progress() > b.progress())
    }
}

/// Ids go into keys and routes.
pub fn is_id(text: &str) -> bool {
    (1..=64).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

pub fn hash(text: &str) -> u64 {
    text.bytes().fold(0, |hash, byte| SplitMix(hash ^ u64::from(byte)).word())
}
