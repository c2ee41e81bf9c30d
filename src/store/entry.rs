//! The kinds of stored value, and their keys.

use baseball_rules::{Date, SplitMix};
use serde::{Deserialize, Serialize};

use super::{Board, Holder, Me, Membership, Record, SavedRoom, Settings, archive::Archive, tally::Totals};

pub const SETTINGS: &str = "settings";
pub const LAST: &str = "last";
pub const VISIT: &str = "visit";
pub const ME: &str = "me";

/// A key is the name of its kind of entry, and after a colon which one it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Settings(Settings),
    /// The route of the last board played.
    Last(String),
    /// The local date on which a board was last opened or played on.
    Visit(Date),
    Board(Board),
    Record(Record),
    Archive(Archive),
    Room(SavedRoom),
    Holder(Holder),
    Me(Me),
    Circle(Membership),
    #[serde(rename = "aside")]
    SetAside(SetAside),
    // Only version 1 made these two.
    Totals(Totals),
    Device(String),
}

/// Text that could not be read, kept for export.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetAside {
    pub key: String,
    pub text: String,
}

/// The field that breaks a rule which the types cannot state.
pub type Flaw = &'static str;

/// `Ok` if `rule` holds of `field`.
pub fn require(field: Flaw, rule: bool) -> Result<(), Flaw> {
    rule.then_some(()).ok_or(field)
}

impl Entry {
    pub const KINDS: [&str; 13] = [
        SETTINGS, LAST, VISIT, ME, "circle", "board", "record", "archive", "room", "holder", "aside",
        "totals", "device",
    ];

    pub fn key(&self) -> String {
        match self {
            Self::Settings(_) => SETTINGS.into(),
            Self::Last(_) => LAST.into(),
            Self::Visit(_) => VISIT.into(),
            Self::Board(board) => Board::key(&board.name),
            Self::Me(_) => ME.into(),
            Self::Circle(membership) => Membership::key(membership.circle.id),
            Self::Record(record) => Record::key(&record.id),
            Self::Archive(archive) => archive.key(),
            Self::Room(room) => SavedRoom::key(&room.route),
            Self::Holder(holder) => Holder::key(&holder.route),
            Self::SetAside(SetAside { key, text }) => format!("aside:{:016x}", hash(&format!("{key}{text}"))),
            Self::Totals(totals) => totals.key(),
            Self::Device(_) => "device".into(),
        }
    }

    pub(super) fn check(&self) -> Result<(), Flaw> {
        match self {
            Self::Board(board) => require("id", is_id(&board.id)),
            Self::Record(record) => record.check(),
            Self::Archive(archive) => archive.check(),
            Self::Totals(totals) => totals.check(),
            Self::Settings(_)
            | Self::Last(_)
            | Self::Visit(_)
            | Self::Room(_)
            | Self::Holder(_)
            | Self::Me(_)
            | Self::Circle(_)
            | Self::SetAside(_)
            | Self::Device(_) => Ok(()),
        }
    }

    /// Whether `next`, under the same key, is a later state of the same thing. What a later release added
    /// to one game must not pass to another.
    pub(super) fn is_continued_by(&self, next: &Self) -> bool {
        match (self, next) {
            (Self::Board(old), Self::Board(new)) => {
                old.id == new.id || old.is_untouched() && !new.is_untouched()
            }
            (Self::Record(old), Self::Record(new)) => old.sequence == new.sequence,
            (Self::Room(old), Self::Room(new)) => old.invite == new.invite,
            _ => true,
        }
    }
}

pub fn kind_of(key: &str) -> &str {
    key.split(':').next().unwrap_or(key)
}

pub fn holds_results(key: &str) -> bool {
    matches!(kind_of(key), "record" | "archive" | "totals")
}

/// Ids go into keys and routes.
pub fn is_id(text: &str) -> bool {
    (1..=64).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

/// Stored keys and links depend on its exact output.
pub fn hash(text: &str) -> u64 {
    text.bytes().fold(0, |hash, byte| SplitMix(hash ^ u64::from(byte)).word())
}
