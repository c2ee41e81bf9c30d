//! What comes out of the reducer.

use baseball_room::Broker;
use baseball_rules::Score;

use super::Route;
use crate::store::{Change, Language};

pub enum Effect {
    Save(Vec<Change>),
    /// Saves all of these or none.
    SaveWhole(Vec<Change>),
    /// Asks the browser not to evict the records.
    KeepStorage,
    /// Changes the address with no new history entry, and no event back.
    ReplaceRoute(Route),
    /// Adds a history entry for a route that is already open.
    PushRoute(Route),
    /// Moves the keyboard's focus to what has just appeared.
    Focus,
    /// Asks for a tick within this many milliseconds. An earlier request that is still open stands.
    TickIn(u32),
    /// Downloads the later part, and all the texts of a language.
    Load(Language),
    Sound(Cue),
    Vibrate(Cue),
    Reload,
    ApplyRelease,
    Request(Request),
}

/// The effects that only the later part asks for, and that only it can carry out.
pub enum Request {
    /// Starts the worker too, if it is not running.
    Post(Worker, Vec<u8>),
    /// Nothing more is heard from the worker.
    Stop(Worker),
    FetchBrokers,
    Connect(u32, Broker),
    Send(Broker, Vec<u8>),
    CloseSockets,
    Share(String),
    /// Shares the result card that is on screen.
    SharePicture,
    Copy(String),
    Download {
        name: String,
        text: String,
    },
    Print,
    /// Asks whether the browser has agreed not to clear storage, with no prompt.
    CheckStorage,
    /// Keeps a copy of the career with the current entry of the tab's history.
    KeepCopy(Vec<u8>),
    StayAwake(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worker {
    Solver,
    Room,
}

/// A moment that can be heard or felt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Pitch(Score),
    Win,
    Loss,
}
