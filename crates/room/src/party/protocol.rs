//! What the page tells a party, and what it is shown.

use baseball_rules::{Code, Name, Rules, Score, Scorecard};
use serde::{Deserialize, Serialize};

use super::Task;
use crate::protocol::Line;
use crate::{Broker, RoomCode};

pub const MAX_PLAYERS: usize = 40;
/// Under rules with no limit, a board ends after this many, which keeps a report small.
pub const MAX_GUESSES: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Entry {
    Host {
        rules: Rules,
        brokers: Vec<Broker>,
        name: Name,
    },
    /// Hosts the party that the members of another have been told of.
    Sequel {
        code: RoomCode,
        options: Options,
        brokers: Vec<Broker>,
        name: Name,
    },
    Join {
        code: RoomCode,
        brokers: Vec<Broker>,
        name: Name,
    },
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
    /// Tells the others of a new party, if [`View::can_open_sequel`].
    OpenSequel,
    // The rest are the host's.
    Change(Change),
    /// Starts the inning with this number, from 1, if it is the next. It brings a task for each inning if [`View::wants_tasks`].
    Start(usize, Vec<Task>),
    EndInning,
    /// By jersey.
    Remove(u16),
    Readmit(u16),
    /// Shows so many steps of the solution on this screen.
    ShowSteps(usize),
    /// Back to the lobby, with the same people.
    Again,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub rules: Rules,
    pub innings: u8,
    /// The time limit of each inning, if the clock is on.
    pub minutes: Option<u8>,
    /// Otherwise the host's screen is only for a projector, and the players are a class.
    pub host_plays: bool,
    pub kind: Kind,
    /// Players go by nicknames that follow from their jerseys.
    pub draws_names: bool,
}

/// One of the host's choices. It says nothing of the others, which the host may have made since the screen was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Rules(Rules),
    Innings(u8),
    Minutes(Option<u8>),
    HostPlays(bool),
    /// Puzzles and saves keep the grade that is set, if there is one.
    Kind(Kind),
    Grade(u8),
    DrawsNames(bool),
}

/// What the innings are. In all but the first kind, no two players have one answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    SameSecret,
    OwnSecrets,
    /// With a grade.
    Puzzles(u8),
    Saves(u8),
}

impl Kind {
    pub fn grade(self) -> Option<u8> {
        if let Self::Puzzles(grade) | Self::Saves(grade) = self { Some(grade) } else { None }
    }

    fn with_grade(self, grade: u8) -> Self {
        match self {
            Self::Puzzles(_) => Self::Puzzles(grade),
            Self::Saves(_) => Self::Saves(grade),
            Self::SameSecret | Self::OwnSecrets => self,
        }
    }
}

impl Options {
    pub const INNINGS: [u8; 3] = [1, 3, 5];
    pub const MINUTES: [Option<u8>; 5] = [Some(1), Some(2), Some(3), Some(5), None];

    pub fn usual(rules: Rules) -> Self {
        Self {
            rules,
            innings: 3,
            minutes: Some(3),
            host_plays: true,
            kind: Kind::SameSecret,
            draws_names: false,
        }
    }

    pub fn with(mut self, change: Change) -> Self {
        match change {
            Change::Rules(rules) => self.rules = rules,
            Change::Innings(innings) => self.innings = innings,
            Change::Minutes(minutes) => self.minutes = minutes,
            Change::HostPlays(host_plays) => {
                // In a class, one secret for all would be shouted out.
                if self.host_plays && !host_plays && self.kind == Kind::SameSecret {
                    self.kind = Kind::OwnSecrets;
                }
                self.host_plays = host_plays;
            }
            Change::Kind(kind) => self.kind = self.kind.grade().map_or(kind, |grade| kind.with_grade(grade)),
            Change::Grade(grade) => self.kind = self.kind.with_grade(grade),
            Change::DrawsNames(draws_names) => self.draws_names = draws_names,
        }
        self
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
pub enum Admission {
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
    pub code: RoomCode,
    pub admission: Admission,
    pub line: Line,
    pub is_host: bool,
    pub host_name: Name,
    pub host_is_here: bool,
    pub can_open_sequel: bool,
    /// This player's own is shown once the broker has word of it.
    pub sequel: Option<Sequel>,
    /// This screen only shows.
    pub is_projector: bool,
    /// Differs for each game of this party.
    pub game: u32,
    /// The host's next Start must bring the puzzles or saves.
    pub wants_tasks: bool,
    /// For the host, those who can be let back in, by jersey and name.
    pub removed: Vec<(u16, Name)>,
    /// The broker has the notice that the party is closed, so it can be forgotten.
    pub closing_is_published: bool,
    /// Absent until the host has been heard.
    pub options: Option<Options>,
    /// The newest. There is none in the lobby.
    pub inning: Option<Inning>,
    /// The id of this player's game in each inning so far.
    pub game_ids: Vec<String>,
    /// This player's last game before the newest inning, which they may not have seen end.
    pub previous: Option<FinishedBoard>,
    /// Best first.
    pub standings: Vec<Standing>,
}

/// A new party, which a member has opened since the host has gone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sequel {
    pub code: RoomCode,
    /// Its host, as the old party knows them.
    pub jersey: u16,
    pub host: Name,
    pub is_mine: bool,
}

impl View {
    /// Whether the last inning has been played.
    pub fn is_over(&self) -> bool {
        self.is_last_inning() && self.inning.as_ref().is_some_and(|inning| inning.phase == Phase::Settled)
    }

    pub fn is_class(&self) -> bool {
        self.options.is_some_and(|options| !options.host_plays)
    }

    pub fn is_last_inning(&self) -> bool {
        self.inning
            .as_ref()
            .zip(self.options)
            .is_some_and(|(inning, options)| inning.number == usize::from(options.innings))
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
    /// The host ended the inning before its time.
    pub was_stopped: bool,
    /// How long this player took, once their board is finished.
    pub millis: Option<u32>,
    /// For a player once their board is finished, and for any other screen once the inning has ended.
    pub secret: Option<Code>,
    /// A puzzle or a save: a player's own once the board opens, and for any other screen once the inning has ended.
    pub exercise: Option<Task>,
    pub steps_shown: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FinishedBoard {
    pub game_id: String,
    pub card: Scorecard,
    pub secret: Code,
    pub millis: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Countdown {
        seconds: u64,
    },
    Live {
        /// `None` with the clock off.
        seconds: Option<u64>,
    },
    /// The boards are closed, and the host has yet to publish the result.
    Closing,
    /// The result is final.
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
    /// From the innings that have ended.
    pub points: u32,
    /// From 1, for a player with points. Equal points share a rank.
    pub rank: Option<usize>,
    /// In the newest inning: the tries used, the last one's score, and how it ended.
    pub tries: usize,
    pub score: Option<Score>,
    pub solve: Option<Solve>,
    /// The solve was reported after the inning had ended, and earns nothing.
    pub is_late: bool,
    pub is_finished: bool,
    /// The inning waits for this player.
    pub is_awaited: bool,
    pub reaction: Option<Reaction>,
    /// The innings that have ended without them, from 0.
    pub missed: Vec<usize>,
    /// For each inning that has ended, the solve that counted.
    pub results: Vec<Option<Solve>>,
    /// Each inning's board, once a party of whole games is over.
    pub boards: Vec<Scorecard>,
}
