//! What a player's records add up to. Records outlive the modes that made them, so this knows kinds of record, and
//! no mode.

pub mod circles;
pub mod earnings;
pub mod feats;
pub mod habit;
pub mod puzzles;

pub mod season;
pub mod standing;
mod streaks;

pub use streaks::{Streaks, daily_result};

/// The stored name of each kind of game.
pub mod kind {
    use crate::store::Kind;

    pub const SOLO: Kind = Kind::new("solo");
    pub const DAILY: Kind = Kind::new("daily");
    pub const CHALLENGE: Kind = Kind::new("challenge");
    pub const COMPUTER: Kind = Kind::new("rival");
    pub const DODGE: Kind = Kind::new("dodge");
    pub const PERSON: Kind = Kind::new("person");
    pub const PARTY: Kind = Kind::new("party");
    pub const PUZZLE: Kind = Kind::new("puzzle");
    pub const SAVE: Kind = Kind::new("save");
}
