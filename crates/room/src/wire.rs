//! The messages. Each side publishes all that it has to say, every time, under a rising number. So any one
//! message heals every loss before it, and a repeated or late one is known by its number.

use baseball_rules::{Code, Format, Name, Score, Scorecard, Series};
use serde::{Deserialize, Serialize};

use crate::audit::{Commitment, Opening};
use crate::party::Reaction;

/// Under the seal, the first byte of every message. Only releases that agree on it play each other.
pub const VERSION: u8 = 2;

#[derive(Serialize, Deserialize)]
pub enum Body {
    Host {
        state: Box<State>,
        heartbeat: Heartbeat,
        /// The visitor that the host has heard, and has no seat for.
        turned_away: Option<String>,
        /// How the last guest's game ended, in case they were away when their seat was freed.
        parting: Option<Box<State>>,
    },
    Guest {
        request: Request,
        heartbeat: Heartbeat,
    },
    /// Left with the broker, which publishes it when the sender's connection drops.
    Gone,
}

impl Body {
    pub fn heartbeat(&self) -> Option<Heartbeat> {
        match self {
            Self::Host { heartbeat, .. } | Self::Guest { heartbeat, .. } => Some(*heartbeat),
            Self::Gone => None,
        }
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Heartbeat {
    /// The sender's next message comes within this time.
    pub beat_ms: u64,
    /// The sender takes the other side to be away, and should be answered soon.
    pub misses_you: bool,
    /// It is sent once, so one that is lost stays lost.
    pub reaction: Option<Reaction>,
}

/// The host's word on everything.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub number: u64,
    pub round: u32,
    pub card: Scorecard,
    pub hide_digits: bool,
    pub names: [Name; 2],
    pub guest: Option<String>,
    pub guest_left: bool,
    /// Recent guests whose seat was freed, so that their retained requests cannot take it again.
    pub dismissed: Vec<String>,
    /// To the secret that each seat keeps. In a race only the host keeps one.
    pub commitments: [Option<Commitment>; 2],
    pub openings: [Option<Opening>; 2],
    /// In a duel, the host's guess that the guest has yet to score.
    pub unanswered: Option<Code>,
    pub rematch: [bool; 2],
    pub series: Series,
    pub closed: bool,
}

impl State {
    pub fn is_duel(&self) -> bool {
        self.card.format == Format::Duel
    }

    pub fn has_started(&self) -> bool {
        let [host, guest] = self.commitments.map(|commitment| commitment.is_some());
        self.guest.is_some() && host && (guest || !self.is_duel())
    }

    pub fn hides_digits_now(&self) -> bool {
        self.hide_digits && !self.card.is_over()
    }
}

/// Everything that a guest wants. The host decides what comes of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub number: u64,
    pub name: Name,
    pub left: bool,
    /// The round that `play` belongs to.
    pub round: u32,
    pub play: Play,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    pub commitment: Option<Commitment>,
    /// A guess, and how many tries the guest had used before it.
    pub guess: Option<(usize, Code)>,
    /// In a duel, the score of the host's latest guess.
    pub answer: Option<(Code, Score)>,
    pub opening: Option<Opening>,
    pub resigned: bool,
    pub rematch: bool,
}

/// Follows the clock where it can, so that a side restored from an old save is still heard.
pub fn next_number(last: u64, now: u64) -> u64 {
    last.saturating_add(1).max(now)
}
