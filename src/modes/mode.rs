//! What every mode must say about itself.

use std::fmt::{Debug, Display};

use baseball_rules::{Code, Date, Format, Rules};
use baseball_solver::protocol::Question;
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    i18n::Texts,
    message::{Key, Notice},
    present::{BoardScene, Scene},
    route::{Route, RouteError},
    store::{Board, Kind, Ledger, Record},
    table::Table,
    view::{BoardView, Icon, LinkTile, PageView, Title},
    world::{World, room::Entrance},
};

/// A way to play. A value of it is one route's worth: which rules, which date, which link. It prints as its path.
pub trait Mode: Clone + Debug + PartialEq + Display + Into<Route> {
    /// The facts of one game, which are stored in its board. No field may be skipped when it is written.
    type State: Clone + Debug + PartialEq + Serialize + DeserializeOwned;
    /// What its own controls send, or [`std::convert::Infallible`] if it has none.
    type Command: Clone + Debug + PartialEq;
    /// Where its games are recorded, if anywhere.
    const SHELF: Option<Shelf>;

    /// `None` if the path is not this mode's.
    fn parse(path: &str) -> Option<Result<Self, RouteError>>;

    /// Its place on the home screen.
    fn offers(scene: &Scene) -> Vec<Offer>;

    fn title(&self, t: &Texts) -> Title;

    fn setup(&self) -> Setup;

    /// The same game under other rules, if it takes any. They must then be the last part of its path.
    fn with_rules(&self, _: Rules) -> Option<Self> {
        None
    }

    /// Takes in what its link carries, before it is resolved.
    fn arrive(&self, _: &mut World) {}

    /// Where opening this route really leads.
    fn resolve(&self, _: &World) -> Route {
        self.clone().into()
    }

    /// `None` if there is nothing to play.
    fn deal(&self, deal: Deal<Self::State>, world: &mut World) -> Result<Option<Self::State>, Notice>;

    /// Whether a stored game is one of this route's.
    fn accepts(&self, state: &Self::State) -> bool;

    /// `None` if there is no game to show just now, and [`Mode::page`] is shown instead.
    fn table(&self, state: &Self::State, world: &World) -> Option<Table>;

    fn make(
        &self,
        state: &mut Self::State,
        the_move: Move,
        table: &Table,
        world: &mut World,
    ) -> Result<(), Notice>;

    /// Takes Escape, and every key while the task is [`crate::table::Task::Other`].
    fn press(&self, _: &mut Self::State, _: Key, _: &Table, _: &World) -> Result<(), Notice> {
        Ok(())
    }

    fn obey(
        &self,
        _: &mut Self::State,
        _: Self::Command,
        _: &mut Board,
        _: &mut World,
    ) -> Result<(), Notice> {
        Ok(())
    }

    /// What it needs from the solver.
    fn question(&self, _: &Self::State, _: &Board, _: &World) -> Option<Question> {
        None
    }

    /// Called after every event, for what happens without the player, such as an opponent's throw.
    fn advance(&self, _: &mut Self::State, _: &mut Board, _: &mut World) {}

    /// Makes the standard board this mode's own.
    fn dress(&self, state: &Self::State, scene: &BoardScene, view: &mut BoardView);

    /// What is shown where there is no table.
    fn page(&self, _: &Scene) -> Option<PageView> {
        None
    }
}

/// What a route says about its game, before anything is dealt.
#[derive(Default)]
pub struct Setup {
    /// The name of its board, unless it is only a page.
    pub board: Option<String>,
    pub rules: Option<Rules>,
    pub format: Option<Format>,
    pub fixed: Option<Fixed>,
    pub room: Option<Entrance>,
    /// It has no room, but needs the site's list of brokers.
    pub wants_relays: bool,
    /// The route itself holds all that is worth keeping, so its board goes when it is left.
    pub is_scratch: bool,
    /// What a page with no board needs from the solver.
    pub question: Option<Question>,
}

impl Setup {
    /// A board named after its route.
    pub fn new(route: &impl Display, rules: Rules, format: Format) -> Self {
        Self { board: Some(route.to_string()), rules: Some(rules), format: Some(format), ..Self::default() }
    }
}

/// The only game that a route ever has.
pub struct Fixed {
    pub id: String,
    /// The date that it counts for, if not the one on which it is played.
    pub day: Option<Date>,
}

pub struct Deal<'a, State> {
    /// The game that the new one follows.
    pub previous: Option<&'a State>,
    /// How a [`Fixed`] game ended, if it has been played.
    pub record: Option<&'a Record>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The number that the table's task asked for.
    Enter(Code),
    GiveUp,
}

/// A tab of the records.
#[derive(Clone)]
pub struct Shelf {
    pub kind: Kind,
    pub name: fn(&Texts) -> &'static str,
    /// The current and the best streak, on a given day.
    pub streaks: fn(&Ledger, Date) -> (u32, u32),
    pub streak_words: fn(&Texts) -> &'static str,
    /// Where a game in the list leads.
    pub reopen: fn(&Record) -> Route,
}

impl Shelf {
    /// A shelf whose streaks are runs of wins.
    pub const fn new(kind: &'static str, name: fn(&Texts) -> &'static str) -> Self {
        Self {
            kind: Kind::new(kind),
            name,
            streaks: |ledger, _| (ledger.tally.streak, ledger.tally.best_streak),
            streak_words: |t| t.streak_of,
            reopen: |record| Route::Review(record.id.clone(), record.seat),
        }
    }

    pub const fn with_streaks(
        mut self,
        streaks: fn(&Ledger, Date) -> (u32, u32),
        words: fn(&Texts) -> &'static str,
    ) -> Self {
        self.streaks = streaks;
        self.streak_words = words;
        self
    }

    pub const fn reopening(mut self, reopen: fn(&Record) -> Route) -> Self {
        self.reopen = reopen;
        self
    }
}

/// A choice on the home screen.
pub struct Offer {
    pub section: Section,
    pub tile: LinkTile,
}

#[derive(Clone, PartialEq)]
pub enum Section {
    Today,
    /// Beside the boards that are under way, which are listed without being offered.
    Unfinished,
    Circles,
    Play,
    League,
    Friends,
    /// In the versus flow, one of the ways to play this opponent.
    Versus(Who),
    Train,
    Tools,
}

impl Section {
    pub fn offers(self, tiles: impl IntoIterator<Item = LinkTile>) -> Vec<Offer> {
        tiles.into_iter().map(|tile| Offer { section: self.clone(), tile }).collect()
    }
}

/// An answer to the versus flow's first question.
#[derive(Clone, PartialEq)]
pub struct Who {
    /// For the route.
    pub id: &'static str,
    pub icon: Icon,
    pub name: &'static str,
    pub about: &'static str,
}
