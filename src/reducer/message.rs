use baseball_room::{
    Relay,
    protocol::{Action, Request, Response, SocketEvent},
};
use baseball_rules::{Date, Rules};
use baseball_solver::protocol::{Question, Reply};

use super::Confirm;
use crate::{
    route::Route,
    store::{Change, ImportError, Kind, Settings},
};

#[derive(Clone, PartialEq)]
pub enum Msg {
    // From the platform.
    Opened(Route),
    /// Everything in storage.
    Loaded(Vec<(String, String)>),
    /// Whether storage has taken every change.
    Saving(bool),
    /// Once a second.
    Tick,
    ReleaseReady,
    /// `None` if the worker failed.
    Solver(Option<Reply>),
    Shared(Shared),

    Online(OnlineMsg),

    // From the player.
    Key(Key),
    Paste(String),
    ToggleNotes,
    UndoNote,
    ClearNotes,
    Peek(bool),
    DrawSecret,
    Continue,
    Ask(Confirm),
    Confirm,
    /// Closes whatever is open.
    Dismiss,
    NewGame,
    /// Opens the hint, or takes it a step further.
    Hint,
    /// Plays the reviewed game on from just before this clue.
    RetryFrom(usize),
    Referee(RefereeMsg),
    Configure(Box<Settings>),
    ShowMonth(Date),
    ShowRecords(Kind, Option<Rules>),
    Share(String),
    Export,
    Imported(Result<Vec<u8>, ImportError>),
    ApplyRelease,
}

impl Msg {
    /// A notice stays up until the player does something else.
    pub fn is_from_player(&self) -> bool {
        match self {
            Self::Online(msg) => matches!(
                msg,
                OnlineMsg::Act(_) | OnlineMsg::EditRelay(_) | OnlineMsg::UseRelay(_) | OnlineMsg::Reopen
            ),
            Self::Loaded(_)
            | Self::Saving(_)
            | Self::Tick
            | Self::ReleaseReady
            | Self::Solver(_)
            | Self::Shared(_) => false,
            _ => true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Digit(u8),
    Delete,
    Submit,
    Slot(usize),
    Left,
    Right,
}

#[derive(Clone, Copy, PartialEq)]
pub enum RefereeMsg {
    Strikes(u8),
    Balls(u8),
    /// Who makes the guesses: the player, from paper, or the computer.
    Paper(bool),
    Correct(usize),
    Retype,
    DeleteRow,
    TellRealNumber,
}

#[derive(Clone, PartialEq)]
pub enum OnlineMsg {
    Act(Action),
    EditRelay(String),
    /// Hosts a new room on the broker that the player typed, or on the site's if the text is empty.
    UseRelay(String),
    /// Starts the room again in this tab.
    Reopen,
    /// The text of `relay.json`, or nothing if it could not be fetched.
    Relays(Vec<u8>),
    /// `None` if the worker failed.
    Worker(Option<Response>),
    Socket(u32, SocketEvent),
    Wake,
}

/// How sharing ended, where there was no share sheet.
#[derive(Clone, PartialEq)]
pub enum Shared {
    Copied,
    ByHand(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Save(Vec<Change>),
    /// Asks the browser not to evict the records.
    KeepStorage,
    /// Changes the address with no new history entry, and no message back.
    ReplaceRoute(Route),
    Navigate(Route),
    /// Moves the keyboard's focus to what has just appeared.
    Focus,
    /// Cancels the solver's work, and gives it the next question if there is one.
    Solve(Option<Question>),
    FetchRelays,
    Room(Request),
    /// Ends the room's worker and its socket.
    StopRoom,
    Connect(u32, Relay),
    Send(Vec<u8>),
    Share(String),
    Download {
        name: String,
        text: String,
    },
    ApplyRelease,
}
