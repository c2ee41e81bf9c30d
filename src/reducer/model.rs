use baseball_rules::{Date, Dice, Refusal, Rules};

use super::{
    Effect,
    coach::{Coach, Hinting},
    online::Online,
    referee::Scoring,
};
use crate::{
    route::Route,
    store::{Board, Entry, Holder, ImportError, Kind, Language, Store},
};

/// What stays the same for as long as the page is open.
#[derive(Clone)]
pub struct Environment {
    /// The page's address, with no query and no fragment.
    pub address: String,
    pub language: Language,
    pub in_kakaotalk: bool,
    pub tab: String,
}

#[derive(Clone, Copy, Default)]
pub struct Clock {
    /// Milliseconds since 1970.
    pub now: u64,
    pub today: Date,
    pub seconds_to_midnight: u32,
}

pub struct Model {
    pub environment: Environment,
    pub clock: Clock,
    pub store: Store,
    pub route: Route,
    pub screen: Screen,
    pub coach: Coach,
    pub online: Online,
    pub saving_fails: bool,
    pub release_ready: bool,
    pub(super) dice: Dice,
    pub(super) effects: Vec<Effect>,
}

/// What lasts only until the player goes elsewhere, or the next game starts.
#[derive(Default)]
pub struct Screen {
    pub notice: Option<Notice>,
    pub news: Option<News>,
    /// The slot that the player picked, for a digit or for notes.
    pub cursor: Option<usize>,
    pub noting: bool,
    pub peeking: bool,
    /// The next player's notes stay hidden until the phone has changed hands.
    pub handing_over: bool,
    pub confirm: Option<Confirm>,
    pub hint: Option<Hinting>,
    pub scoring: Scoring,
    pub text_to_copy: Option<String>,
    pub relay_text: Option<String>,
    pub month: Option<Date>,
    pub records: Option<(Kind, Option<Rules>)>,
}

/// Why the last input was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Refused(Refusal),
    /// Naming the digit would give a masked secret away.
    HiddenRepeat,
    NothingToDelete,
    NothingToUndo,
    AnswerFirst,
    PickScore,
    ImpossibleScore,
    BadRelay,
    NoRandomness,
    Import(ImportError),
    TransferFailed,
}

impl From<Refusal> for Notice {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Copied,
    Imported(u32),
}

/// A step that cannot be undone, and so is asked about first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confirm {
    GiveUp,
    /// The first hint in a daily, which cannot be played again.
    Hint,
    StartOver,
    Leave,
    FreeSeat,
}

impl Model {
    pub fn new(environment: Environment) -> Self {
        let (clock, store, screen, coach, online, dice, effects) = Default::default();
        let (saving_fails, release_ready) = (false, false);
        Self {
            environment,
            clock,
            store,
            route: Route::Home,
            screen,
            coach,
            online,
            saving_fails,
            release_ready,
            dice,
            effects,
        }
    }

    pub fn language(&self) -> Language {
        self.store.settings().language.unwrap_or(self.environment.language)
    }

    pub fn board(&self) -> Option<&Board> {
        self.store.board(&self.route)
    }

    pub fn link_to(&self, route: &Route) -> String {
        format!("{}{}", self.environment.address, route.href())
    }

    /// The keys to read again before acting, in case this tab has missed what another one did.
    pub fn watched_keys(&self) -> [String; 2] {
        [Board::key(&self.route), Holder::key(&self.route)]
    }

    pub(super) fn save_board(&mut self, board: Board) {
        self.store.put(Entry::Board(board));
    }

    /// This browser's id, drawn on first use.
    pub(super) fn device(&mut self) -> Option<String> {
        let device = self.store.device().map(str::to_owned).or_else(|| self.dice.id())?;
        self.store.put(Entry::Device(device.clone()));
        Some(device)
    }

    pub(super) fn new_id(&mut self) -> Result<String, Notice> {
        self.dice.id().ok_or(Notice::NoRandomness)
    }
}
