//! What goes into the reducer.

use std::any::Any;
use std::rc::Rc;

use baseball_rules::Seat;
use derive_more::From;

use super::backup::{BackupEvent, BackupMsg};
use super::hints::HintWay;
use super::room::{RoomEvent, RoomMsg};
use super::{Delivery, Download, Downloaded};
use crate::routes::Route;
use crate::store::{Change, Sent, Settings, Stored};

/// Everything that can happen.
pub enum Event {
    Player(Msg),
    Opened(Route),
    /// The answer to [`super::Effect::Download`], with `None` if it failed.
    Downloaded(Download, Option<Downloaded>),
    /// Storage holds something else than this tab thought.
    Stored(Vec<Stored>),
    /// Whether storage has taken every change.
    Saving(bool),
    /// Storage took none of an [`super::Effect::SaveWhole`].
    NotSaved(Vec<Change>),
    /// The answer to [`super::Effect::TickIn`].
    Tick,
    /// The page became visible, or the network came back.
    Wake,
    /// The page is being hidden, reloaded or closed.
    Leaving,
    ReleaseReady,
    /// The whole release is in the cache.
    OfflineReady,
    Copied(Copied),
    /// There was no share sheet and no clipboard to take this text.
    NotCopied(String),
    /// A message from the solver's worker, or `None` if the worker failed.
    Solver(Option<Vec<u8>>),
    Room(RoomEvent),
    Backup(BackupEvent),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Copied {
    ToSend,
    ToKeep,
}

/// What a player can do on any board.
#[derive(Clone, PartialEq, From)]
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
    #[from(Confirmation)]
    Ask(Box<Confirmation>),
    Confirm,
    GiveUp,
    NewGame,
    /// Shows the scene that an ending has earned, or ends it.
    Celebrate(bool),
    /// Opens the hint, or takes it a step further.
    Hint,
    /// Moves within a hint that is open.
    MoveHint(HintWay),
    Rename(Seat, String),
    #[from(Settings)]
    Configure(Box<Settings>),
    Reload,
    Print,
    ApplyRelease,
    /// Hands a link to a friend, and remembers what went with it.
    Send(Delivery, Option<Rc<Sent>>),
    Room(RoomMsg),
    #[from]
    Backup(BackupMsg),
    /// A message that only one mode or page understands.
    Own(AnyMsg),
}

impl Msg {
    pub fn own(msg: impl PartialEq + 'static) -> Self {
        Self::Own(AnyMsg(Rc::new(msg)))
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
    /// Closes whatever is open.
    Escape,
}

/// A step that cannot be undone, and so is asked about first.
#[derive(Clone, PartialEq)]
pub struct Confirmation {
    pub question: String,
    pub warning: Option<&'static str>,
    pub yes: &'static str,
    pub then: Msg,
    /// A milder way to the same end: the `data-testid` of its button, and its own question.
    pub instead: Option<(&'static str, Box<Confirmation>)>,
}

impl Confirmation {
    pub fn new(question: impl Into<String>, yes: &'static str, then: Msg) -> Self {
        Self { question: question.into(), warning: None, yes, then, instead: None }
    }
}

/// A message whose type the reducer does not know.
#[derive(Clone)]
pub struct AnyMsg(Rc<dyn Comparable>);

impl AnyMsg {
    pub fn downcast<T: Clone + 'static>(&self) -> Option<T> {
        self.as_any().downcast_ref().cloned()
    }

    fn as_any(&self) -> &dyn Any {
        &*self.0
    }
}

/// Messages are props, so Yew must be able to compare them.
impl PartialEq for AnyMsg {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other.as_any())
    }
}

trait Comparable: Any {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: PartialEq + 'static> Comparable for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}
