//! The board's view model: plain data in the player's language, with no live secret.

use yew::Html;

use crate::components::{
    DraftView, EndingView, GoalView, HistoryView, MessagesView, NotesView, PadView, ParkView, StatusView,
};
use crate::i18n::Texts;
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
    /// `None` leaves the whole screen to the scoreboard.
    pub typing: Option<TypingView>,
    /// Once the game is over, it stands in the pad's place.
    pub ending: Option<EndingView>,
    /// The game ended while this screen was open.
    pub has_just_ended: bool,
    pub announcement: Option<Announcement>,
}

impl BoardView {
    pub(super) fn messages(&self) -> MessagesView {
        let prompt = self.alert.clone().or(self.prompt.clone());
        MessagesView { notice: self.notice.clone(), news: self.news.clone(), call: self.call.clone(), prompt }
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

/// The newest row, for screen readers.
#[derive(Clone, PartialEq)]
pub struct Announcement {
    pub place: usize,
    pub spoken: String,
    pub tries_left: Option<usize>,
}

impl Announcement {
    pub(super) fn sentence(&self, t: &Texts, ending: Option<&EndingView>) -> String {
        match (ending, self.tries_left) {
            (Some(ending), _) => format!("{}, {}", self.spoken, ending.headline),
            (None, Some(left)) => format!("{}, {}.", self.spoken, t.board_tries_left_spoken(left)),
            (None, None) => format!("{}.", self.spoken),
        }
    }
}

/// What sharing puts on a board. It comes as markup, since its components are in the later part.
#[derive(Clone, Default, PartialEq)]
pub struct SharingSlots {
    /// The mode places it among the ending's buttons.
    pub button: Html,
    /// The icon that opens the picture and the QR code.
    pub tool: Html,
    /// On the ending, above its buttons.
    pub details: Html,
    /// A circle's results: in one line during play, and as a table afterwards.
    pub strip: Option<Html>,
    pub table: Option<Html>,
    pub sheet: Option<Sheet>,
}

/// The open sharing panel, which takes the place of the rows and the ending.
#[derive(Clone, PartialEq)]
pub struct Sheet {
    pub cover: Option<Html>,
    pub panel: Html,
}
