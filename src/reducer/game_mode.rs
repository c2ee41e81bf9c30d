//! What every way to play must say about itself.

use baseball_rules::{Code, Date, Format, Rules};
use baseball_solver::protocol::Question;
use serde::Serialize;
use serde::de::DeserializeOwned;
use yew::Html;

use super::{BoardScene, Context, Destination, Handled, Key, Notice, Scene, Table};
use crate::routes::Route;
use crate::store::{Board, Kind, Record};

/// A way to play. A value of it is one route's worth: which rules, which date, which link.
pub trait GameMode: 'static {
    /// The facts of one game, which are stored in its board. A field marked `#[serde(skip)]` lasts only while the
    /// game is on screen. No other field may be skipped when it is written.
    type State: Moves + Serialize + DeserializeOwned + 'static;
    /// What its own controls send with [`super::Msg::own`], or [`std::convert::Infallible`] if it has none.
    type Msg: Clone + 'static;

    fn setup(&self) -> Setup;

    fn title(&self, cx: &Context) -> Title;

    /// Where opening this route leads, if not to this game.
    fn redirect(&self, _: &Context) -> Option<Destination> {
        None
    }

    /// Called when the player arrives, before the board is loaded or dealt.
    fn on_open(&self, _: &mut Context) {}

    /// Online, the id of the game that the room has for this player, if it has one.
    fn game_in_room(&self, _: &Context) -> Option<String> {
        None
    }

    /// `None` if there is nothing to play.
    fn deal(&self, deal: Deal<Self::State>, cx: &mut Context) -> Result<Option<Self::State>, Notice>;

    /// Whether a stored game is one of this route's.
    fn accepts(&self, state: &Self::State) -> bool;

    /// `None` if there is no game to show just now.
    fn table(&self, state: &Self::State, cx: &Context) -> Option<Table>;

    fn handle(&self, _: &mut Self::State, _: Self::Msg, _: &mut Board, _: &mut Context) -> Handled {
        Ok(())
    }

    /// Takes a paste that is no guess. `None` leaves it to be refused.
    fn paste(&self, _: &mut Self::State, _: &str, _: &mut Context) -> Option<Handled> {
        None
    }

    /// What it needs from the solver.
    fn question(&self, _: &Self::State, _: &Board, _: &Context) -> Option<Question> {
        None
    }

    /// What it needs from the solver with or without a game. It comes before a game's own question.
    fn standing_question(&self, _: &Context) -> Option<Question> {
        None
    }

    /// Called after every event, for what happens without the player, such as an opponent's throw.
    fn advance(&self, _: &mut Self::State, _: &mut Board, _: &mut Context) {}

    /// Picks what the player may see, and hands it to the mode's screen.
    fn view(&self, state: &Self::State, scene: &BoardScene) -> Html;

    /// The screen for as long as there is no table. By default it says why no game could be dealt.
    fn view_without_table(&self, _: &Scene) -> Option<Html> {
        None
    }
}

/// What the pad does to a game. A state that several modes share has one answer for them all.
pub trait Moves {
    fn apply_move(&mut self, the_move: Move, table: &Table, cx: &mut Context) -> Handled;

    /// Takes Escape, and every key while the task is [`super::Task::Other`].
    fn press(&mut self, _: Key, _: &Context) -> Handled {
        Ok(())
    }
}

/// What a route says about its game, before anything is dealt.
#[derive(Default)]
pub struct Setup {
    pub route: Route,
    /// The name of its board.
    pub board: String,
    pub rules: Option<Rules>,
    pub format: Format,
    /// If the player can pick other rules, its path without the rules.
    pub stem: Option<String>,
    /// What its games are recorded as, if they are.
    pub kind: Option<Kind>,
    /// A preset's own words for a score are used, and not those that every other game has.
    pub keeps_preset_wording: bool,
    pub fixed: Option<Fixed>,
    /// A room deals its games.
    pub is_in_room: bool,
    /// Its game came in a link, so even a board with no move on it cannot be dealt again.
    pub is_set_by_a_friend: bool,
    /// The route itself holds all that is worth keeping, so its board goes when it is left.
    pub is_scratch: bool,
}

impl Setup {
    /// A board named after its route.
    pub fn at(route: Route) -> Self {
        Self { board: route.path().into(), route, ..Self::default() }
    }

    /// The same, for a game of one player.
    pub fn alone(route: Route, rules: Rules) -> Self {
        Self { rules: Some(rules), ..Self::at(route) }
    }

    /// The game at `stem/RULES`.
    pub fn under(stem: &str, rules: Rules, format: Format) -> Self {
        let route = Route::new(format_args!("{stem}/{rules}"));
        Self { format, stem: Some(stem.into()), ..Self::alone(route, rules) }
    }
}

/// The only game that a route ever has.
pub struct Fixed {
    pub id: String,
    /// The date that it counts for, if not the one on which it is played.
    pub day: Option<Date>,
}

#[derive(Clone, PartialEq)]
pub struct Title {
    pub name: String,
    pub detail: String,
    /// What its games are called under any rules.
    pub family: String,
    /// Leads to the other games of its kind, and says what they are.
    pub link: Option<(Route, &'static str)>,
}

impl Title {
    pub fn new(name: &str, detail: &str) -> Self {
        Self { name: name.into(), detail: detail.into(), family: name.into(), link: None }
    }

    pub fn leading_to(self, route: Route, label: &'static str) -> Self {
        Self { link: Some((route, label)), ..self }
    }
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
