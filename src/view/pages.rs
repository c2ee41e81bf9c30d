//! The screens that are not a board.

use baseball_rules::Date;
use baseball_solver::protocol::Label;
use yew::Properties;

use super::{Block, Choice, Control, Icon, Messages, RowView, Secret};
use crate::route::Route;

#[derive(Clone, PartialEq)]
pub struct PageView {
    pub title: String,
    pub body: PageBody,
}

#[derive(Clone, PartialEq)]
pub enum PageBody {
    Blocks(Vec<Block>),
    Home(HomeView),
    Calendar(Box<CalendarView>),
    Records(Box<RecordsView>),
    Review(Box<ReviewView>),
}

impl PageView {
    pub fn of_blocks(title: impl Into<String>, blocks: Vec<Block>) -> Self {
        Self { title: title.into(), body: PageBody::Blocks(blocks) }
    }
}

/// A link with room to say what it leads to.
#[derive(Clone, PartialEq)]
pub struct LinkTile {
    pub href: String,
    pub icon: Icon,
    pub title: String,
    pub detail: String,
    pub tag: Option<String>,
    /// A word at its far end.
    pub aside: Option<String>,
    pub id: Option<&'static str>,
}

impl LinkTile {
    pub fn new(icon: Icon, title: &str, detail: &str, route: impl Into<Route>) -> Self {
        let href = route.into().href();
        Self { href, icon, title: title.into(), detail: detail.into(), tag: None, aside: None, id: None }
    }

    pub fn id(self, id: &'static str) -> Self {
        Self { id: Some(id), ..self }
    }
}

#[derive(Clone, PartialEq, Properties)]
pub struct HomeView {
    /// The first is the main one.
    pub today: Vec<LinkTile>,
    pub sections: Vec<(&'static str, Vec<LinkTile>)>,
    pub footer: Vec<Block>,
}

#[derive(Clone, PartialEq, Properties)]
pub struct CalendarView {
    pub rules: Choice,
    pub month: String,
    pub previous: Option<Control>,
    pub next: Option<Control>,
    /// 0 is Sunday.
    pub first_weekday: u32,
    pub days: Vec<Day>,
    pub footer: Vec<Block>,
}

#[derive(Clone, PartialEq)]
pub struct Day {
    pub date: Date,
    pub state: DayState,
    pub is_today: bool,
    pub href: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum DayState {
    Future,
    Open,
    Begun,
    Won,
    /// Won, but begun after its date.
    Late,
    Lost,
}

#[derive(Clone, PartialEq, Properties)]
pub struct RecordsView {
    pub played: u32,
    pub won: u32,
    pub progress: Vec<Block>,
    pub choices: Vec<Block>,
    pub summary: Vec<Block>,
    pub recent: Vec<Block>,
    pub honours: Vec<Block>,
    pub backup: Vec<Block>,
    pub export: Control,
    /// Export and import as text.
    pub as_text: Vec<Block>,
    pub messages: Messages,
}

#[derive(Clone, PartialEq, Properties)]
pub struct ReviewView {
    pub heading: String,
    pub tag: Option<&'static str>,
    pub secret: Option<Secret>,
    /// `None` where there are no grades, and `overview` says why.
    pub is_exact: Option<bool>,
    pub overview: Vec<Block>,
    pub grades: Vec<GradeView>,
    pub picked: usize,
    pub closing: Vec<Block>,
}

#[derive(Clone, PartialEq)]
pub struct GradeView {
    pub row: RowView,
    /// An opponent's row has neither.
    pub label: Option<Label>,
    pub remarks: Option<Vec<Block>>,
}
