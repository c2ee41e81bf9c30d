//! Games against someone: who the computer can be, and how such a game stands.

use baseball_rules::{Clue, Code, Digits, Format, Rules, Score, Scorecard, Seat};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// A computer opponent, weakest first. Records and routes have these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Opponent {
    /// Remembers only the last row.
    Goldfish,
    /// Goes through the digits in order before it thinks.
    Plodder,
    /// Remembers only the last three rows.
    Easy,
    /// Throws any number that can win, and no other.
    Steady,
    /// Stakes everything on winning with this throw or the next.
    Gambler,
    /// Plays the best solo guess, as if nobody else were there.
    Professor,
    /// Plays to win.
    Ace,
}

impl Opponent {
    pub const ALL: [Self; 7] =
        [Self::Goldfish, Self::Plodder, Self::Easy, Self::Steady, Self::Gambler, Self::Professor, Self::Ace];

    pub fn with_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|opponent| opponent.into_str() == id)
    }
}

/// How a game by turns stands for the player who throws next, besides that player's clues.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Matchup {
    /// In a duel, the other player's clues. In a race both have the same.
    pub theirs: Option<Vec<Clue>>,
    /// The tries that this player has left, this one included.
    pub tries_left: Option<u8>,
    /// The other player then has as many tries left, and otherwise one fewer.
    pub is_starter: bool,
}

impl Matchup {
    /// For `seat`'s next throw. `None` unless the card is of a race or a duel by turns.
    pub fn of(card: &Scorecard, seat: Seat) -> Option<Self> {
        let theirs = match card.format {
            Format::Solo | Format::OpenRace => return None,
            Format::Race => None,
            Format::Duel => Some(card.clues(seat.other())),
        };
        Some(Self {
            theirs,
            tries_left: card.tries_left(seat).map(|tries| tries as u8),
            is_starter: card.starter == seat,
        })
    }
}

/// In percent, if both players play their best from here on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chance {
    pub win: u8,
    pub draw: u8,
    pub is_exact: bool,
}

/// An opponent's guess.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Throw {
    pub guess: Code,
    /// How many candidates each score would leave.
    pub leaves: Vec<(Score, u32)>,
}

/// The dodging batter's answer to a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dodge {
    /// A number that fits every row, and gives the guess its score.
    pub witness: Code,
    /// 0 if they could not be counted.
    pub candidates: u32,
}

impl Dodge {
    /// Where he is perfect, the fewest guesses that can beat him.
    pub fn fewest_guesses(rules: Rules) -> Option<u8> {
        match (rules.length(), rules.digits(), rules.bars_leading_zero() || rules.repeats()) {
            (3, Digits::OneToNine, false) => Some(6),
            (4, Digits::ZeroToNine, false) => Some(7),
            _ => None,
        }
    }
}
