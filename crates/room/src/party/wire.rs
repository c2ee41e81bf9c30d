//! A party's messages. As in a game of two, each holds all that its sender has to say, under a rising number.

use std::collections::BTreeMap;

use baseball_rules::{Name, Seat};
use serde::{Deserialize, Serialize};

use super::endings::Ending;
use super::task::{Round, Task};
use super::{MAX_PLAYERS, Options, Reaction, Solve};
use crate::RoomCode;

/// Under the seal, the first byte of every message.
pub const VERSION: u8 = 3;
/// Those who left stay in the standings, so a plan can list more than are playing.
pub const MAX_LISTED: usize = 2 * MAX_PLAYERS;

pub type Id = u64;
/// By inning and jersey. An entry is never changed or removed, so copies merge in any order.
pub type Solves = BTreeMap<(u8, u16), Solve>;

#[derive(Clone, Serialize, Deserialize)]
pub enum Body {
    /// With how long ago the newest inning was started, every solve that the host knows of, and each inning's ending.
    Plan { plan: Plan, age_ms: u64, solves: Solves, endings: Vec<Ending> },
    /// With the time until the sender's next message.
    Report {
        report: Report,
        beat_ms: u64,
        /// Absent players' solves that the host has not shown to know.
        brokered: Solves,
        /// The number of the newest plan that the sender has.
        plan_heard: u64,
        /// The new party that the sender has opened.
        sequel: Option<RoomCode>,
    },
    /// Left with the broker, which publishes it when the sender's connection drops.
    Gone,
}

/// The host's word on who is in, and what is played.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub number: u64,
    /// Rises with each "again".
    pub game: u32,
    pub options: Options,
    /// The host is the first.
    pub members: Vec<Member>,
    pub last_jersey: u16,
    pub removed: Vec<Member>,
    /// One for each inning so far.
    pub rounds: Vec<Round>,
    /// The host ended the newest inning early.
    pub is_cut_short: bool,
    pub is_closed: bool,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: Id,
    pub jersey: u16,
    pub name: Name,
    /// The first inning that they play in, from 0.
    pub first_inning: usize,
    pub has_left: bool,
}

impl Plan {
    pub fn member(&self, id: Id) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn has_removed(&self, id: Id) -> bool {
        self.removed.iter().any(|member| member.id == id)
    }

    pub fn host(&self) -> Id {
        self.members[0].id
    }

    pub fn players(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().skip(usize::from(!self.options.host_plays))
    }

    pub fn is_full(&self) -> bool {
        self.players().filter(|member| !member.has_left).count() >= MAX_PLAYERS
            || self.members.len() >= MAX_LISTED
    }

    pub fn is_legal(&self) -> bool {
        self.options.is_offered()
            && (1..=MAX_LISTED).contains(&self.members.len())
            && self.rounds.len() <= self.options.innings.into()
            && self.rounds.iter().all(|round| round.task.is_legal())
    }
}

/// A player's word on their own games.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub number: u64,
    pub name: Name,
    pub has_left: bool,
    /// The game that `boards` belong to.
    pub game: u32,
    /// By inning.
    pub boards: Vec<Board>,
    /// With a count, so that the same one can be sent twice.
    pub reaction: Option<(u8, Reaction)>,
}

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// As decimal numbers.
    pub guesses: Vec<u32>,
    /// Once the player has stopped, how long they took.
    pub millis: Option<u32>,
}

impl Board {
    pub fn solve(&self, task: &Task) -> Option<Solve> {
        let (millis, card) = (self.millis?, task.card(self));
        card.solved(Seat::First).then_some(Solve { guesses: card.rows.len() as u8, millis })
    }
}
