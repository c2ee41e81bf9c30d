//! What goes into the reducer, and what comes out.

use baseball_room::{
    Relay, party,
    protocol::{self as room, Action, SocketEvent},
};
use baseball_rules::{
    Code, Date, Refusal, Rules, Score, Seat,
    circle::{Circle, CircleId},
};
use baseball_solver::protocol::{Question, Reply};

use crate::{
    modes::{Command, Play},
    reducer::Span,
    route::Route,
    store::{Change, ImportError, Kind, Settings, Stored, Verdict},
    view::Confirmation,
    world::room::{RelayChoice, RelayList},
};

/// Everything that can happen.
pub enum Event {
    Player(Msg),
    Opened(Route),
    /// Storage holds something else than this tab thought.
    Stored(Vec<Stored>),
    /// Whether storage has taken every change.
    Saving(bool),
    /// Storage took none of an [`Effect::SaveWhole`].
    NotSaved(Vec<Change>),
    /// Once a second.
    Tick,
    /// The page became visible, or the network came back.
    Wake,
    ReleaseReady,
    /// The whole release is in the cache.
    OfflineReady,
    Shared(Shared),
    /// The text of the file that the player picked, or why there is none.
    FileRead(Result<String, ImportError>),
    /// What `relay.json` holds, or `None` if it could not be fetched or read.
    Relays(Option<RelayList>),
    Socket(u32, SocketEvent),
    /// The number of an [`Effect::Consult`] and its reply, or `None` if the worker failed.
    Solver(u32, Option<Reply>),
    /// `None` if the worker failed.
    Room(Option<Vec<room::Output>>),
}

/// What a player can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Key(Key),
    Paste(String),
    ToggleNotes,
    ClearNotes,
    /// Steps on the note on a digit: in one slot, or in the whole number.
    Note {
        digit: u8,
        slot: Option<usize>,
    },
    /// Keeps the picked slot's digit for the next guess, or lets it go.
    ToggleHold,
    /// Shows a masked secret for as long as its key is held.
    Unmask(bool),
    DrawSecret,
    /// The phone has changed hands.
    Continue,
    Ask(Box<Confirmation>),
    Confirm,
    GiveUp,
    NewGame,
    /// Opens a game that is ready to be played.
    Start(Box<Play>),
    ResetSeries,
    /// Forgets the open board.
    Discard,
    /// Lets the assist into a game that help would cost something.
    AcceptHelp,
    /// Opens the hint, or takes it a step further.
    Hint,
    /// Something that only one mode understands.
    Mode(Command),
    Room(RoomMsg),
    /// What a form leads to, or why it leads nowhere.
    Open(Route),
    Refuse(Notice),
    ShowSpoiler,
    Type(TextTarget, String),
    Configure(Box<Settings>),
    /// Picks a step of a solution, or a row of a review.
    ShowStep(usize),
    ShowMonth(Date),
    ShowRecords(Kind, Option<Rules>),
    ShowSpan(Span),
    Filter(Option<Verdict>),
    Share(String),
    Post(Box<Post>),
    ShowSharing(Option<Sharing>),
    Circle(CircleId, CircleEdit),
    /// Shows a finished game again, row by row.
    Replay,
    Print,
    Export,
    ExportText,
    /// Imports what the screen's form holds.
    ImportText,
    KeepStorage,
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
    /// Closes whatever is open.
    Escape,
}

/// What a text field edits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextTarget {
    Name(Seat),
    /// The one field of the screen's form.
    Form,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RoomMsg {
    Act(Action),
    ActInParty(party::Action),
    JoinParty(party::Entry),
    /// Hosts a new room on other brokers.
    Use(RelayChoice),
    /// Starts the room again in this tab.
    Reopen,
}

/// A link that is sent, and what is then remembered.
#[derive(Clone, Debug, PartialEq)]
pub struct Post {
    pub circle: Option<Circle>,
    pub own_challenge: Option<String>,
    pub by: Delivery,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Delivery {
    Text(String),
    Picture,
    Qr,
}

/// What the sharing panel shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    Ways,
    Qr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CircleEdit {
    /// Makes it the one that this screen shares with.
    Pick,
    /// To what the screen's form holds.
    Rename,
    Leave,
    Rejoin,
    Delete,
}

/// How sharing ended, where there was no share sheet.
pub enum Shared {
    Copied,
    ByHand(String),
}

/// Why the last input was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Refused(Refusal),
    /// Naming the digit would give a masked secret away.
    HiddenRepeat,
    /// Another tab threw at the same moment, and this guess lost.
    Overtaken(Code),
    /// In hard mode, the place of a row that the guess does not fit.
    BreaksRow(usize),
    Import(ImportError),
    /// A cause that needs no figures, in the player's language.
    Says(&'static str),
}

impl Notice {
    /// Whether it stays true while the game moves on.
    pub fn is_about_a_guess(&self) -> bool {
        matches!(self, Self::Refused(Refusal::AlreadyGuessed) | Self::Overtaken(_))
    }
}

impl From<Refusal> for Notice {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// With the time, since it goes by itself.
    Copied {
        at: u64,
    },
    Imported(u32),
}

/// A moment that can be heard or felt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Pitch(Score),
    Win,
    Loss,
}

pub enum Effect {
    Save(Vec<Change>),
    /// Saves all of these or none.
    SaveWhole(Vec<Change>),
    /// Asks the browser not to evict the records.
    KeepStorage,
    /// Changes the address with no new history entry, and no message back.
    ReplaceRoute(Route),
    Navigate(Route),
    /// Moves the keyboard's focus to what has just appeared.
    Focus,
    /// Cancels the solver's work, and gives it the next question, with its number, if there is one.
    Consult(u32, Option<Question>),
    FetchRelays,
    Room(room::Input),
    /// Ends the room's worker and its sockets.
    StopRoom,
    Connect(u32, Relay),
    Send(Relay, Vec<u8>),
    /// An extra [`Event::Tick`], after this many milliseconds.
    TickIn(u32),
    Print,
    /// Adds a history entry for a route that is already open.
    PushRoute(Route),
    Sound(Cue),
    Vibrate(Cue),
    Share(String),
    /// Shares the result card that is on screen.
    SharePicture,
    Copy(String),
    Download {
        name: String,
        text: String,
    },
    ApplyRelease,
}
