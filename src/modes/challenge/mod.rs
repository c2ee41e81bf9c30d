//! A friend's secret, from a link. The link that is sent back opens both games, side by side.

mod comparison;

use std::{convert::Infallible, fmt};

use baseball_rules::{
    Code, Format, Game, Seat,
    challenge::{self as link, Attempt},
    circle::Subject,
};

use super::{Deal, Fixed, Mode, Move, Offer, Setup, Shelf, circles, judged, path, solo::Solo};
use crate::{
    i18n::Texts,
    message::Notice,
    present::{BoardScene, Scene},
    route::{Route, RouteError},
    store::{Board, Record, Store},
    table::Table,
    view::{BoardView, Control, PageView, Title},
    world::World,
};

const SHELF: Shelf = Shelf::new("challenge", |t| t.kind_challenges).reopening(reopen);

#[derive(Clone, Debug, PartialEq)]
pub struct Challenge(pub Box<link::Challenge>);

/// A challenge at the secret of the game on the board, with the sender's game at it.
pub fn new(scene: &BoardScene, secret: Code, game: &Game) -> Challenge {
    let (rules, serial) = (scene.table.card.rules, serial(&scene.board.id));
    Challenge(Box::new(link::Challenge { rules, secret, serial, sender: attempt(scene, game), reply: None }))
}

/// This player's finished game, as a link would carry it.
fn attempt(scene: &BoardScene, game: &Game) -> Option<Attempt> {
    Attempt::new(scene.own_name(), scene.board.assisted, game)
}

/// The solo game that a challenge was made from, if it was played here.
pub fn source_of<'a>(link: &link::Challenge, store: &'a Store) -> Option<&'a Record> {
    store.records().find(|record| {
        (serial(&record.id), record.card.rules, record.secrets[Seat::First])
            == (link.serial, link.rules, Some(link.secret))
    })
}

pub fn is_own(link: &link::Challenge, store: &Store) -> bool {
    source_of(link, store).is_some() || store.me().is_some_and(|me| me.challenges.contains(&link.id()))
}

fn played(challenge: &Challenge, store: &Store) -> Option<Record> {
    store.ledger(SHELF.kind, challenge.0.rules).game(&challenge.game_id())?.record()
}

fn reopen(record: &Record) -> Route {
    format!("c/{}", record.id.trim_start_matches("challenge-")).parse().unwrap_or_else(Route::Broken)
}

/// The serial of a challenge that is made from the game with this id.
pub fn serial(id: &str) -> u16 {
    Board::seed(id) as u16
}

impl Challenge {
    fn game_id(&self) -> String {
        format!("challenge-{}", self.0.id())
    }

    fn with_reply(&self, reply: Option<Attempt>) -> Self {
        Self(Box::new(link::Challenge { reply, ..(*self.0).clone() }))
    }

    pub fn subject(&self) -> Subject {
        Subject::Challenge(self.0.clone())
    }

    fn play_alone(&self, t: &Texts) -> Control {
        Control::new(t.new_game, Route::from(Solo(self.0.rules))).id("new-game").shortcut("N")
    }
}

impl Mode for Challenge {
    type State = Game;
    type Command = Infallible;
    const SHELF: Option<Shelf> = Some(SHELF);

    fn parse(path: &str) -> Option<Result<Self, RouteError>> {
        let challenge = link::Challenge::from_token(path::token_after(path, "c")?);
        Some(challenge.map(|challenge| Self(Box::new(challenge))).map_err(RouteError::Link))
    }

    /// It is reached by a link.
    fn offers(_: &Scene) -> Vec<Offer> {
        Vec::new()
    }

    fn title(&self, t: &Texts) -> Title {
        Title::new(t.challenge, t.rules_name(self.0.rules).into())
    }

    fn setup(&self) -> Setup {
        Setup {
            board: self.0.reply.is_none().then(|| format!("c/{}", self.0.id())),
            rules: Some(self.0.rules),
            format: Some(Format::Solo),
            fixed: Some(Fixed { id: self.game_id(), day: None }),
            ..Setup::default()
        }
    }

    fn deal(&self, deal: Deal<Game>, world: &mut World) -> Result<Option<Game>, Notice> {
        Ok((!is_own(&self.0, &world.store)).then(|| judged::once(self.0.rules, self.0.secret, deal.record)))
    }

    fn accepts(&self, game: &Game) -> bool {
        judged::is_under(game, self.0.rules, Format::Solo)
    }

    fn table(&self, game: &Game, world: &World) -> Option<Table> {
        Some(Table { allows_hard_mode: true, ..judged::table(game, world) })
    }

    fn make(&self, game: &mut Game, the_move: Move, table: &Table, _: &mut World) -> Result<(), Notice> {
        judged::make(game, the_move, table)
    }

    fn dress(&self, game: &Game, scene: &BoardScene, view: &mut BoardView) {
        let (t, sender) = (scene.t, self.0.sender.as_ref());
        circles::show_table(scene, &self.subject(), view);
        let Some(ending) = &mut view.ending else {
            view.prompt = Some(comparison::introduction(t, sender));
            return;
        };
        let reply = self.with_reply(attempt(scene, game));
        let (theirs, mine) =
            (sender.map(|sender| (sender, false)), reply.0.reply.as_ref().map(|mine| (mine, true)));
        if sender.is_some_and(|sender| !sender.game.card().rows.is_empty()) {
            view.cover = Vec::from_iter(comparison::columns(scene, theirs, mine));
        }
        ending.next = self.play_alone(t);
        let parcel = scene.result_parcel(t.send_back, "challenge", t.challenge, reply.clone().into());
        circles::address_parcel(scene, reply.subject(), parcel).lead(scene, view);
    }

    fn page(&self, scene: &Scene) -> Option<PageView> {
        Some(comparison::page(self, scene))
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "c/{}", self.0.to_token())
    }
}
