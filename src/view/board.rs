//! The one board that every mode is played on.

use std::ops::RangeInclusive;

use baseball_rules::{Code, Seat};
use yew::Properties;

use super::{Block, Choice, Confirmation, Control, EndingView, HistoryView, Icon, StandingsView};
use crate::store::{Mark, Notes, Verdict};

#[derive(Clone, PartialEq)]
pub struct BoardView {
    pub title: Title,
    /// The icons beside the title.
    pub tools: Vec<Control>,
    pub status: StatusView,
    /// Other players' progress, in a line above the rows.
    pub strip: Option<StandingsView>,
    pub history: HistoryView,
    /// Shown until there is a row.
    pub intro: Vec<Block>,
    /// Shown in place of both, if there is any.
    pub cover: Vec<Block>,
    /// Under the rows, with a scroll of its own.
    pub below: Vec<Block>,
    /// A line under the rows, which says what they mean.
    pub caption: Option<String>,
    /// The number of a row that has just been thrown.
    pub pitch: Option<usize>,
    pub fireworks: usize,
    pub notes: Option<NotesView>,
    pub hint: Option<HintView>,
    /// Buttons that stand above the messages.
    pub offers: Vec<Control>,
    /// The line above the draft shows the first of these three that there is.
    pub notice: Option<String>,
    pub alert: Option<String>,
    pub prompt: Option<String>,
    /// The umpire's, which stands before the prompt.
    pub call: Option<&'static str>,
    pub panel: Panel,
    /// Once the game is over, it stands in the panel's place.
    pub ending: Option<EndingView>,
    /// How many of the newest rows are read aloud, and the sentences that it comes to, by place.
    pub announced_rows: usize,
    pub announcements: Vec<(usize, String)>,
}

impl BoardView {
    /// Makes the hint key ask first.
    pub fn ask_before_hint(&mut self, confirmation: Confirmation) {
        if let Panel::Typing(typing) = &mut self.panel
            && let Some(hint) = typing.pad.extras.iter_mut().find(|key| key.id == Some("hint"))
        {
            hint.action = confirmation.into();
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Title {
    pub name: String,
    pub detail: String,
    /// What its games are called under any rules.
    pub family: String,
    /// Leads to the other games of its kind.
    pub link: Option<Control>,
}

impl Title {
    pub fn new(name: &str, detail: String) -> Self {
        Self { name: name.into(), detail, family: name.into(), link: None }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum GameState {
    Waiting,
    Playing,
    Over(Verdict),
}

#[derive(Clone, PartialEq, Properties)]
pub struct StatusView {
    pub state: GameState,
    pub limit: Option<u8>,
    pub clock: Option<String>,
    pub sides: [SideView; 2],
    /// With two seats, the games that each has won.
    pub wins: Option<[u16; 2]>,
}

#[derive(Clone, PartialEq)]
pub struct SideView {
    pub seat: Seat,
    pub name: String,
    pub icon: Option<Icon>,
    /// A word about the player, such as away or assisted.
    pub tag: Option<&'static str>,
    pub tries: usize,
    pub is_up: bool,
}

/// What lies under the thumb.
#[derive(Clone, PartialEq)]
pub enum Panel {
    Typing(Box<TypingView>),
    Score(Box<ScorePadView>),
    /// With its `data-testid`.
    Blocks(&'static str, Vec<Block>),
    /// A headline, what else there is to say, and the answers.
    Question(String, Option<&'static str>, Vec<Control>),
    /// The last resort of sharing, where there is no share sheet and no clipboard.
    TextToCopy(String),
    None,
}

#[derive(Clone, PartialEq)]
pub struct TypingView {
    pub draft: DraftView,
    pub pad: PadView,
}

#[derive(Clone, PartialEq, Properties)]
pub struct DraftView {
    pub slots: Vec<SlotView>,
    pub cursor: Option<usize>,
}

#[derive(Clone, PartialEq)]
pub struct SlotView {
    /// A digit, or a dot for a masked one.
    pub shown: Option<char>,
    pub is_held: bool,
    pub notes: Vec<(u8, Mark)>,
}

#[derive(Clone, PartialEq, Properties)]
pub struct PadView {
    /// By digit.
    pub digits: [PadKey; 10],
    /// `None` where there are no notes. While they are on, the delete key is the undo key.
    pub is_noting: Option<bool>,
    pub can_delete: bool,
    pub can_submit: bool,
    pub submit_label: &'static str,
    /// The keys between delete and submit, which also keep a thumb from hitting one for the other.
    pub extras: Vec<Control>,
    pub has_peek_key: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct PadKey {
    pub is_refused: bool,
    pub mark: Option<Mark>,
    /// The notes rule it out of the slot that it would go in.
    pub is_out_of_slot: bool,
}

#[derive(Clone, PartialEq, Properties)]
pub struct NotesView {
    pub notes: Notes,
    pub digits: RangeInclusive<u8>,
    pub length: usize,
    pub is_editable: bool,
    /// It is shown even where the rows must make room for it.
    pub is_wanted: bool,
}

/// A guess, and two rows of keys to score it with.
#[derive(Clone, PartialEq, Properties)]
pub struct ScorePadView {
    pub guess: Option<Code>,
    pub strikes: Choice,
    pub balls: Choice,
    pub extras: Vec<Control>,
    pub can_submit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintStep {
    Rows,
    Fact,
    Candidates,
    BestGuess,
}

#[derive(Clone, Default, PartialEq, Properties)]
pub struct HintView {
    pub title: String,
    pub blocks: Vec<Block>,
    pub candidates: Option<String>,
    /// `None` while the coach is thinking.
    pub step: Option<HintStep>,
    pub is_exact: bool,
    pub next: Option<Control>,
}
