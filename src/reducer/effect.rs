//! What comes out of the reducer.

use baseball_room::Broker;
use baseball_rules::Score;

use super::Download;
use crate::routes::Route;
use crate::store::Change;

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
    Download(Download),
    Sound(Cue),
    Vibrate(Cue),
    Reload,
    Request(Request),
}

/// The effects that only a later part asks for. The code that carries them out comes with any of those.
pub enum Request {
    /// Starts the worker too, if it is not running.
    Post(Worker, Vec<u8>),
    /// Nothing more is heard from the worker.
    Stop(Worker),
    FetchBrokers,
    Connect(u32, Broker),
    Send(Broker, Vec<u8>),
    CloseSockets,
    Deliver(Delivery),
    SaveFile {
        name: String,
        text: String,
    },
    /// Copies what is for the player to keep, and not for a friend.
    CopyToKeep(String),
    Print,
    /// Asks whether the browser has agreed not to clear storage, with no prompt.
    CheckStorage,
    /// Keeps a copy of the career with the current entry of the tab's history.
    KeepCopy(Vec<u8>),
    StayAwake(bool),
    /// Keeps the release for offline play, and looks for a newer one.
    KeepRelease,
    /// Reloads into the newer one.
    ApplyRelease,
}

/// How a link reaches a friend.
#[derive(Clone, PartialEq)]
pub enum Delivery {
    /// By the share sheet on a phone, and otherwise as a copy.
    Share(String),
    Copy(String),
    /// With the result card that is on screen.
    Picture(String),
    /// The friend scans it off the screen.
    Scan,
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
