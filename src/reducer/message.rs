use baseball_room::{
    Relay,
    protocol::{Action, Request, Response, SocketEvent},
};
use baseball_rules::{Date, Rules};
use baseball_solver::protocol::{Question, Reply};

use super::Confirm;
use crate::{
    route::Route,
    store::{Change, ImportError, Kind, Settings, transfer},
};

/// Everything that can happen.
pub enum Event {
    Player(Msg),
    Opened(Route),
    /// Everything in storage.
    Loaded(Vec<(String, String)>),
    /// Whether storage has taken every change.
    Saving(bool),
    /// Once a second.
    Tick,
    /// The page became visible, or the network came back.
    Wake,
    ReleaseReady,
    Shared(Shared),
    /// The bytes of the file that the player picked, or why there are none.
    FileRead(Result<Vec<u8>, ImportError>),
    /// The addresses in `relay.json`, or `None` if the site could not be reached.
    Relays(Option<Vec<String>>),
    Socket(u32, SocketEvent),
    // From the workers, with `None` if one failed.
    Solver(Option<Reply>),
    Room(Option<Response>),
    Transfer(Option<transfer::Response>),
}

/// What a player can do.
#[derive(Clone)]
pub enum Msg {
    Key(Key),
    Paste(String),
    ToggleNotes,
    ClearNotes,
    Peek(bool),
    DrawSecret,
    Continue,
    Ask(Confirm),
    Confirm,
    /// Closes whatever is open.
    Dismiss,
    NewGame,
    ResetSeries,
    /// Opens the hint, or takes it a step further.
    Hint,
    /// Plays the reviewed game on from just before this clue.
    RetryFrom(usize),
    Referee(RefereeMsg),
    Online(OnlineMsg),
    Configure(Box<Settings>),
    ShowMonth(Date),
    ShowRecords(Kind, Option<Rules>),
    Share(String),
    Export,
    ApplyRelease,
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
}

/// How sharing ended, where there was no share sheet.
pub enum Shared {
    Copied,
    ByHand(String),
}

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
    Transfer(transfer::Request),
    Download {
        name: String,
        text: String,
    },
    ApplyRelease,
}
