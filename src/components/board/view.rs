//! The board's view model: plain data in the player's language, with no live secret.

use yew::Html;

use crate::components::{
    DraftView, EndingView, GoalView, HistoryView, MessagesView, NotesView, PadView, ParkView, StatusView,
};
use crate::reducer::{Confirmation, Msg, Title};

#[derive(Clone, PartialEq)]
pub struct BoardView {
    pub title: Title,
    /// Each digit has a colour too.
    pub has_pegs: bool,
    pub has_sound: bool,
    pub toggle_sound: Msg,
    /// The question, if the player can give up.
    pub give_up: Option<Confirmation>,
    pub status: StatusView,
    pub goal: GoalView,
    pub history: HistoryView,
    /// A line under the rows, which says what they mean.
    pub caption: Option<String>,
    pub park: ParkView,
    pub notes: Option<NotesView>,
    /// The coach's panel, if it is open.
    pub hint: Html,
    /// What the hint key sends, if there is one.
    pub hint_key: Option<Msg>,
    /// The line above the draft.
    pub messages: MessagesView,
    /// `None` leaves the whole screen to the scoreboard.
    pub typing: Option<TypingView>,
    /// Once the game is over, it stands in the pad's place.
    pub ending: Option<EndingView>,
    /// What screen readers say of the newest row and of all that follows from it. Each line is said when it changes.
    pub announcements: Vec<String>,
}

#[derive(Clone, PartialEq)]
pub struct TypingView {
    pub draft: DraftView,
    pub pad: PadView,
}
