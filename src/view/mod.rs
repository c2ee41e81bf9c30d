//! View models: all that a screen is given. They are plain data in the player's language, with no live secret.

mod block;
mod board;
mod control;
mod ending;
mod history;
mod pages;
mod standings;
mod teaching;

pub use block::{Bar, Block, Column, Example, Feat, Figure, Messages, Secret, Stepper, Text, Tone};
pub use board::{
    BoardView, DraftView, GameState, HintStep, HintView, NotesView, PadKey, PadView, Panel, ScorePadView,
    SideView, SlotView, StatusView, Title, TypingView,
};
pub use control::{Action, Choice, ChoiceOption, Confirmation, Control, Field, Icon, Look};
pub use ending::{EndingView, Hit, PictureView};
pub use history::{HistoryView, RowLayout, RowView, ScoreView, Tile};
pub use pages::{
    CalendarView, Day, DayState, GradeView, HomeView, LinkTile, PageBody, PageView, RecordsView, ReviewView,
};
pub use standings::{StandingView, StandingsView};
pub use teaching::{Candidates, Split, StepView};

use crate::{i18n::Texts, store::Theme};

#[derive(Clone, PartialEq)]
pub struct View {
    /// Changes with the route, so that one screen inherits no focus or scroll from another.
    pub key: String,
    pub t: &'static Texts,
    pub tab_title: String,
    pub theme: Option<Theme>,
    pub has_motion: bool,
    pub banners: Banners,
    pub screen: ScreenView,
}

#[derive(Clone, PartialEq)]
pub enum ScreenView {
    Board(Box<BoardView>),
    Page(PageView, Box<Surround>),
    /// It is only ever drawn at build time.
    Arrival(Vec<Block>),
}

#[derive(Clone, PartialEq)]
pub struct Surround {
    /// The links on the left and the right of a page's title.
    pub exits: [Option<Control>; 2],
    /// What must be answered before the page can be used.
    pub panel: Option<Panel>,
}

#[derive(Clone, Default, PartialEq, yew::Properties)]
pub struct Banners {
    pub saving_fails: bool,
    pub has_later_data: bool,
    pub release_ready: bool,
    /// Leads to an online game that waits for this player.
    pub summons: Option<Control>,
}
