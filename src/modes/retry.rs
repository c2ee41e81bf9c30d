//! A finished game, played on from one of its rows. It counts in nothing.

use std::{convert::Infallible, fmt};

use baseball_rules::{Clue, Format, Game, Seat};

use super::{Deal, Mode, Move, Offer, Play, Setup, Shelf, judged, path, solo::Solo};
use crate::{
    i18n::Texts,
    message::Notice,
    present::{BoardScene, Scene},
    reducer::grading::seen_by,
    route::{Route, RouteError},
    store::Record,
    table::Table,
    view::{BoardView, Title},
    world::World,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Retry;

/// The game of `seat`, just before one of its clues. `None` if its secret was never shown.
pub fn before_clue(record: &Record, seat: Seat, clue: usize) -> Option<Play> {
    let card = seen_by(record, seat);
    let (places, clues): (Vec<usize>, Vec<Clue>) = card.placed_clues(seat).take(clue).unzip();
    // An opponent's rows stay on the board, without using up this player's tries.
    let theirs = places.iter().filter(|&&place| card.rows[place].seat != seat).count();
    let rules = card.rules.with_tries(card.rules.tries().map(|tries| tries.saturating_add(theirs as u8)));
    Some(Play::Retry(Retry, judged::replay(rules, record.secrets[seat]?, &clues)))
}

impl Mode for Retry {
    type State = Game;
    type Command = Infallible;
    const SHELF: Option<Shelf> = None;

    fn parse(path: &str) -> Option<Result<Self, RouteError>> {
        path::after(path, "retry").map(|_| Ok(Self))
    }

    /// It is reached from a review.
    fn offers(_: &Scene) -> Vec<Offer> {
        Vec::new()
    }

    fn title(&self, t: &Texts) -> Title {
        Title::new(t.retry, String::new())
    }

    fn setup(&self) -> Setup {
        Setup { board: Some(self.to_string()), format: Some(Format::Solo), ..Setup::default() }
    }

    fn resolve(&self, world: &World) -> Route {
        if world.store.board(&self.to_string()).is_some() { Self.into() } else { super::first_game() }
    }

    fn deal(&self, _: Deal<Game>, _: &mut World) -> Result<Option<Game>, Notice> {
        Ok(None)
    }

    fn accepts(&self, game: &Game) -> bool {
        game.card().format == Format::Solo
    }

    fn table(&self, game: &Game, world: &World) -> Option<Table> {
        Some(judged::table(game, world))
    }

    fn make(&self, game: &mut Game, the_move: Move, table: &Table, _: &mut World) -> Result<(), Notice> {
        judged::make(game, the_move, table)
    }

    fn dress(&self, game: &Game, scene: &BoardScene, view: &mut BoardView) {
        let rules = game.card().rules;
        view.title.detail = scene.t.rules_name(rules).into();
        if let Some(ending) = &mut view.ending {
            ending.next.action = Route::from(Solo(rules)).into();
        }
    }
}

impl fmt::Display for Retry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("retry")
    }
}
