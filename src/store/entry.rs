//! One stored value: its key, and its versioned text.

use baseball_rules::{SplitMix, text_form::number};
use serde::{Deserialize, Serialize};

use super::{Board, Record, Settings, totals::Totals};
use crate::route::Route;

/// Postcard has no field names, so any change to the types in [`Entry`] needs a new version and a migration.
/// A variant added at the end of an enum is no exception: an older release would set it aside.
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
    pub saved: Vec<u8>,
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

/// How a value starts, in every version.
const OPENING: &str = r#"{"version":"#;
const BEFORE_ENTRY: &str = r#","entry":""#;
const CLOSING: &str = r#""}"#;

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

    /// The entry is postcard, in hex. A JSON parser would add a sixth to the first download.
    pub fn write(&self) -> String {
        let entry = hex::encode(postcard::to_allocvec(self).unwrap_or_default());
        format!("{OPENING}{VERSION}{BEFORE_ENTRY}{entry}{CLOSING}")
    }

    pub fn read(key: &str, text: &str) -> Reading {
        let Some(rest) = text.strip_prefix(OPENING) else { return Reading::Unreadable };
        let (version, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        let decode = || {
            let bytes = hex::decode(rest.strip_prefix(BEFORE_ENTRY)?.strip_suffix(CLOSING)?).ok()?;
            postcard::from_bytes::<Self>(&bytes).ok().filter(|entry| entry.is_sound() && entry.key() == key)
        };
        match number(version) {
            Ok(VERSION) => decode().map_or(Reading::Unreadable, |entry| Reading::Entry(Box::new(entry))),
            Ok(later) if later > VERSION => Reading::Later,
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
