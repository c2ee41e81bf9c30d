//! What the page tells a party, and what it is shown.

use baseball_rules::{Code, Name, Rules, Score, Scorecard};
use serde::{Deserialize, Serialize};

use super::PartyCode;
use crate::{Relay, protocol::Line};

pub const MAX_PLAYERS: usize = 30;
/// Under rules with no limit, a board ends after this many, which keeps a report small.
pub const MAX_GUESSES: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    Enter(Entry),
    Act(Action),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Entry {
    Host { rules: Rules, relays: Vec<Relay>, name: Name },
    Join { code: PartyCode, relays: Vec<Relay>, name: Name },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Rename(Name),
    Guess(Code),
    Resign,
    React(Reaction),
    /// A player leaves; the host closes the party.
    Leave,
    Rejoin,
    // The rest are the host's.
    Configure(Options),
    /// Starts the inning with this number, from 1, if it is the next.
    Start(usize),
    EndInning,
    /// By jersey.
    Remove(u16),
    /// Back to the lobby, with the same people.
    Again,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub rules: Rules,
    pub innings: u8,
    /// The time limit of each inning.
    pub minutes: u8,
    /// Otherwise the host's screen is only for a projector.
    pub host_plays: bool,
}

impl Options {
    pub const INNINGS: [u8; 3] = [1, 3, 5];
    pub const MINUTES: [u8; 4] = [1, 2, 3, 5];

    pub fn usual(rules: Rules) -> Self {
        Self { rules, innings: 3, minutes: 3, host_plays: true }
    }

    pub(super) fn is_offered(self) -> bool {
        Self::INNINGS.contains(&self.innings) && Self::MINUTES.contains(&self.minutes)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reaction {
    Applause,
    Fire,
    Shock,
    Again,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// Waiting for the host's answer.
    Knocking,
    Full,
    Inside,
    Removed,
    Left,
    Closed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub code: PartyCode,
    pub stage: Stage,
    pub line: Line,
    pub is_host: bool,
    pub host_name: Name,
    pub host_is_here: bool,
    /// The relay has the notice that the party is closed, so it can be forgotten.
    pub closing_is_published: bool,
    /// Absent until the host has been heard.
    pub options: Option<Options>,
    /// The newest. There is none in the lobby.
    pub inning: Option<Inning>,
    /// The id of this player's game in each inning so far.
    pub game_ids: Vec<String>,
    /// Best first.
    pub standings: Vec<Standing>,
}

impl View {
    /// Whether the last inning has been played.
    pub fn is_over(&self) -> bool {
        let is_last = |inning: &Inning| {
            self.options.is_some_and(|options| inning.number == usize::from(options.innings))
        };
        self.inning.as_ref().is_some_and(|inning| inning.phase == Phase::Settled && is_last(inning))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inning {
    /// From 1.
    pub number: usize,
    pub phase: Phase,
    /// This player's own board, if they are in the inning.
    pub card: Option<Scorecard>,
    /// The board ended because the inning did.
    pub was_cut_short: bool,
    /// Once it can no longer help this player.
    pub secret: Option<Code>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Countdown {
        seconds: u64,
    },
    Live {
        seconds: u64,
    },
    /// The time is up, or everyone who is there has finished.
    Settled,
}

/// Ordered as it ranks: by guesses, and then by time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Solve {
    pub guesses: u8,
    pub millis: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attendance {
    Here,
    Away,
    Left,
    /// Joined during this inning, and plays from the next.
    Late,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// Given in the order of joining. It tells players with one name apart.
    pub jersey: u16,
    pub name: Name,
    pub is_me: bool,
    pub attendance: Attendance,
    pub points: u32,
    /// In the newest inning: the tries used, the last one's score, and how it ended.
    pub tries: usize,
    pub score: Option<Score>,
    pub solve: Option<Solve>,
    pub is_finished: bool,
    pub reaction: Option<Reaction>,
    /// Each inning's board, once the party is over.
    pub boards: Vec<Scorecard>,
}
