use super::hints::Hinting;
use super::moments::Moment;
use super::{
    AnyPage, Confirmation, Context, Copied, Environment, FirstPart, GameRoute, Msg, Notice, OpenBoard, Part,
    RouteError, Table,
};
use crate::i18n::Texts;
use crate::routes::Route;
use crate::store::{Board, Entry, Holder};

pub struct Model {
    pub cx: Context,
    pub route: Route,
    pub place: Place,
    /// The route's board. It is saved after any event that makes it differ from `stored`.
    pub open: Option<OpenBoard>,
    pub(super) stored: Option<Board>,
    pub screen: Screen,

    /// What was typed while the route was awaited.
    pub(super) early_input: Vec<Msg>,
    /// The store's count of changes to its results, when their earnings were last written down.
    pub(super) earnings_written_at: Option<u64>,
    pub saving_fails: bool,
    pub release_ready: bool,
}

/// What the route has opened.
pub enum Place {
    /// It needs a part that has not come yet.
    Awaited(Part),
    Game(GameRoute),
    Page(Box<dyn AnyPage>),
    Broken(RouteError),
}

/// What lasts only until the player goes elsewhere, or the next game starts.
#[derive(Default)]
pub struct Screen {
    pub notice: Option<Notice>,
    /// What was copied and when, for as long as the screen says so.
    pub copied: Option<(Copied, u64)>,
    /// The slot that the player picked, for a digit or for notes.
    pub cursor: Option<usize>,
    pub is_noting: bool,
    pub is_unmasked: bool,
    pub confirmation: Option<Confirmation>,
    pub hint: Option<Hinting>,
    /// One that was closed opens again where it was, until the next pitch.
    pub(super) closed_hint: Option<Hinting>,
    pub text_to_copy: Option<String>,
    /// The link that led here, if it was not the route itself.
    pub arrived_by: Option<Route>,
    /// The rows from this one on came while the screen was open, and so arrive with a pitch.
    pub first_fresh_row: Option<usize>,
    /// The newest score is still being called.
    pub shows_call: bool,
    /// The game ended while this screen was open, so its fireworks and its scene are due.
    pub is_celebrating: bool,
    pub(super) moment: Option<Moment>,
    /// When the last input was a throw or a deal, its time.
    pub(super) threw_at: Option<u64>,
}

impl Model {
    pub fn new(environment: Environment, first: &'static FirstPart, texts: &'static Texts) -> Self {
        Self {
            cx: Context::new(environment, first, texts),
            route: Route::resume(),
            place: Place::Awaited(Part::Home),
            open: None,
            stored: None,
            screen: Screen::default(),
            early_input: Vec::new(),
            earnings_written_at: None,
            saving_fails: false,
            release_ready: false,
        }
    }

    pub fn game(&self) -> Option<&GameRoute> {
        if let Place::Game(game) = &self.place { Some(game) } else { None }
    }

    pub fn table(&self) -> Option<Table> {
        self.open.as_ref()?.table(&self.cx)
    }

    pub(super) fn board_key(&self) -> Option<String> {
        Some(Board::key_for(&self.game()?.setup.board))
    }

    /// The keys to read again before acting, in case this tab has missed what another one did.
    pub fn watched_keys(&self) -> Vec<String> {
        let keys = |name: &str| vec![Board::key_for(name), Holder::key_for(name)];
        self.game().map_or(Vec::new(), |game| keys(&game.setup.board))
    }
}

impl Screen {
    pub(super) fn clear_messages(&mut self) {
        self.notice = None;
        self.copied = None;
        self.shows_call = false;
    }

    /// Puts away whatever was opened for the number being typed.
    pub(super) fn close_tools(&mut self) {
        self.cursor = None;
        self.is_noting = false;
        self.is_unmasked = false;
        self.hint = None;
        self.closed_hint = None;
    }
}
