//! What the page tells a session, and what it hears back. The worker answers each [`Input`] with a `Vec<Output>`.

use baseball_rules::link::LinkError;
use baseball_rules::{Code, Format, Name, Refusal, Rules, Scorecard, Seat, Series, TriesStep};
use serde::{Deserialize, Serialize};

use crate::{Broker, Caption, party};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    /// Opens a room on up to [`Broker::MOST`] brokers at once.
    Host {
        setup: Setup,
        brokers: Vec<Broker>,
        name: Name,
    },
    /// Reads an invite's token. Nothing connects until [`Action::Join`].
    Visit(String),
    /// Goes on from an [`Output::Save`].
    Resume(Vec<u8>),
    Act(Action),
    /// `attempt` is the one that [`Output::Connect`] named.
    Socket {
        attempt: u32,
        event: SocketEvent,
    },
    /// About once a second.
    Tick,
    /// The page became visible, or the network came back.
    Wake,
    EnterParty(party::Entry),
    ActInParty(party::Action),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SocketEvent {
    Opened,
    Received(Vec<u8>),
    Closed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Join(Name),
    Rename(Name),
    /// The host's, until a guest joins.
    Change(Change),
    ChooseSecret(Code),
    Guess(Code),
    Resign,
    Rematch,
    FreeSeat,
    /// A guest leaves; a host closes the room.
    Leave,
    /// The host's, until a guest joins: another game, under the same invite.
    SetUp(Setup),
    React(party::Reaction),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub rules: Rules,
    pub format: Format,
}

impl Setup {
    pub fn of(card: &Scorecard) -> Self {
        Self { rules: card.rules, format: card.format }
    }
}

/// One of the host's choices. It says nothing of the others, which the host may have made since the screen was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Tries(u8),
    StepTries(TriesStep),
    /// For a race only.
    TakeTurns(bool),
    /// For a race only.
    HideDigits(bool),
}

/// To be carried out in order: a state is saved before it is sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Output {
    Save {
        invite: String,
        saved: Vec<u8>,
    },
    /// Replaces any open socket to that broker.
    Connect {
        attempt: u32,
        broker: Broker,
    },
    Send {
        broker: Broker,
        bytes: Vec<u8>,
    },
    Show(Box<View>, Surroundings),
    Refused(Refusal),
    Failed(Failure),
    ShowParty(Box<party::View>, Surroundings),
    /// Asks for an [`Input::Tick`] after this many milliseconds.
    TickIn(u32),
}

/// What is known of the brokers, and of people who have no seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Surroundings {
    pub brokers: Vec<Broker>,
    /// A broker answers, but will not carry the room.
    pub is_refused: bool,
    /// The line has been open for long enough that whoever is there has answered.
    pub has_called_the_roll: bool,
    /// The host has been heard, if only from what a broker kept. So the room is a real one.
    pub has_heard_host: bool,
    /// For a visitor whose host has not answered, the lobby as it was last published.
    pub lobby: Option<Caption>,
    /// The host is back in the lobby because the guest left.
    pub has_lost_guest: bool,
    /// A visitor who has just found the seat taken.
    pub knock: Option<Name>,
    /// What the other seat has just sent.
    pub reaction: Option<party::Reaction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Failure {
    Link(LinkError),
    UnreadableSave,
    NoRandomness,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub invite: String,
    pub seat: Seat,
    pub seating: Seating,
    pub line: Line,
    pub peer_is_here: bool,
    /// The broker has the notice that the room is closed, so the room can be forgotten.
    pub closing_is_published: bool,
    /// Absent while a guest has no seat.
    pub round: Option<Round>,
}

impl View {
    /// Leaving gives up a game that has begun, unless the other side has gone, or owes this one a score.
    pub fn leaving_loses(&self) -> bool {
        let is_at_stake = |Round { card, waiting, .. }: &Round| {
            !card.rows.is_empty() && !card.is_over() && waiting.is_none_or(|(seat, _)| seat != self.seat)
        };
        self.peer_is_here && self.round.as_ref().is_some_and(is_at_stake)
    }
}

/// Boards store it by name, so no variant may be renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seating {
    /// A visitor has yet to press Join.
    Invited,
    /// A visitor waits for the host's answer.
    Knocking,
    /// The host waits for a guest.
    Lobby,
    Seated,
    Full,
    /// The host freed this guest's seat.
    Dismissed,
    GuestLeft,
    Closed,
    /// The other side has a newer release, so this player must reload.
    OtherVersion,
}

/// The state of the connection to the broker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Line {
    Connecting,
    Open,
    Unreachable,
}

/// One game, as one seat may see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// The same on both screens, and different for every game.
    pub id: String,
    pub card: Scorecard,
    pub hide_digits: bool,
    pub names: [Name; 2],
    /// Whether both players and all secrets are in place.
    pub started: bool,
    /// In a duel, the secret that this seat defends.
    pub own_secret: Option<Code>,
    /// A guess that is waiting for its score.
    pub waiting: Option<(Seat, Code)>,
    /// The secret that each seat chased, once it is revealed.
    pub revealed: [Option<Code>; 2],
    pub audit: Audit,
    pub rematch: [bool; 2],
    /// Earlier games in this room.
    pub series: Series,
}

/// The check of the other side's scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Audit {
    /// This seat judged every row itself.
    NotNeeded,
    Pending,
    Fair,
    /// The first row with a false score.
    FalseScore(usize),
    /// The secret or the history was changed along the way.
    Tampered,
}
