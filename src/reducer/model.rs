use baseball_rules::{Date, Rules, Seat, circle::CircleId};

use super::{coach::Hinting, moments::Moment};
use crate::{
    message::{News, Notice, Sharing},
    modes::OpenBoard,
    route::Route,
    store::{Board, Holder, Kind, Record, Verdict},
    table::Table,
    view::Confirmation,
    world::{Environment, World},
};

pub struct Model {
    pub world: World,
    pub route: Route,
    /// The route's board. It is saved after any event that makes it differ from `stored`.
    pub open: Option<OpenBoard>,
    pub(super) stored: Option<OpenBoard>,
    /// The game that the route reviews, and for which seat.
    pub reviewed: Option<(Record, Seat)>,
    /// The id of a finished game that has yet to get its skill score.
    pub(super) ungraded: Option<String>,
    pub screen: Screen,
    pub browsing: Browsing,
    pub saving_fails: bool,
    pub release_ready: bool,
}

/// What lasts only until the player goes elsewhere, or the next game starts.
#[derive(Default)]
pub struct Screen {
    pub notice: Option<Notice>,
    pub news: Option<News>,
    /// The slot that the player picked, for a digit or for notes.
    pub cursor: Option<usize>,
    pub is_noting: bool,
    pub is_unmasked: bool,
    pub shows_spoiler: bool,
    /// The picked step of a solution, or row of a review.
    pub step: Option<usize>,
    pub confirmation: Option<Confirmation>,
    pub hint: Option<Hinting>,
    pub text_to_copy: Option<String>,
    pub sharing: Option<Sharing>,
    /// The circle that the player picked to share with.
    pub circle: Option<CircleId>,
    /// The link that led here, if it was not the route itself.
    pub arrived_by: Option<Route>,
    pub replay_began: Option<u64>,
    /// What the screen's form holds.
    pub typed: Option<String>,
    /// The rows from this one on came while the screen was open, and so arrive with a pitch.
    pub first_fresh_row: Option<usize>,
    /// The newest score is still being called.
    pub shows_call: bool,
    pub has_seen_the_end: bool,
    pub(super) moment: Option<Moment>,
    /// When the last input was a throw or a deal, its time.
    pub(super) threw_at: Option<u64>,
}

/// Where the player was in the records and the calendar, so that Back returns there.
#[derive(Default)]
pub struct Browsing {
    pub month: Option<Date>,
    pub records: Option<(Kind, Option<Rules>)>,
    pub span: Option<Span>,
    pub filter: Option<Verdict>,
}

/// What each point of the rating's trend stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    Games,
    Weeks,
    Months,
    Years,
}

impl Model {
    pub fn new(environment: Environment) -> Self {
        Self {
            world: World { environment, ..World::default() },
            route: Route::Resume,
            open: None,
            stored: None,
            reviewed: None,
            ungraded: None,
            screen: Screen::default(),
            browsing: Browsing::default(),
            saving_fails: false,
            release_ready: false,
        }
    }

    pub fn table(&self) -> Option<Table> {
        self.open.as_ref()?.table(&self.world)
    }

    pub fn board_name(&self) -> Option<String> {
        self.route.address()?.setup().board
    }

    /// The keys to read again before acting, in case this tab has missed what another one did.
    pub fn watched_keys(&self) -> Vec<String> {
        self.board_name().map_or(Vec::new(), |name| vec![Board::key(&name), Holder::key(&name)])
    }
}

impl Screen {
    pub(super) fn clear_messages(&mut self) {
        self.notice = None;
        self.news = None;
        self.shows_call = false;
    }

    /// Puts away whatever was opened for the number being typed.
    pub(super) fn close_tools(&mut self) {
        self.cursor = None;
        self.is_noting = false;
        self.is_unmasked = false;
        self.hint = None;
    }
}
