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
    /// The line above the draft shows the first of these three that there is.
    pub notice: Option<String>,
    pub alert: Option<String>,
    pub prompt: Option<String>,
    pub news: Option<String>,
    /// The umpire's.
    pub call: Option<String>,
    pub own_secret: Option<String>,
    /// `None` leaves the whole screen to the scoreboard.
    pub typing: Option<TypingView>,
    /// Once the game is over, it stands in the pad's place.
    pub ending: Option<EndingView>,
    /// The game ended while this screen was open.
    pub has_just_ended: bool,
    /// What screen readers say of the newest row and of all that follows from it. Each line is said when it changes.
    pub announcements: Vec<String>,
}

impl BoardView {
    pub(super) fn messages(&self) -> MessagesView {
        let prompt = self.alert.clone().or(self.prompt.clone());
        MessagesView {
            notice: self.notice.clone(),
            news: self.news.clone(),
            call: self.call.clone(),
            prompt,
            own_secret: self.own_secret.clone(),
        }
    }

    pub(super) fn park(&self) -> ParkView {
        ParkView {
            has_fireworks: self.has_just_ended && self.ending.as_ref().is_some_and(|ending| ending.is_win),
            ..self.park
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct TypingView {
    pub draft: DraftView,
    pub pad: PadView,
}
