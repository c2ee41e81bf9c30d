//! A game against any of the league's opponents, outside the league.

mod game;

use std::{convert::Infallible, fmt};

use baseball_rules::{Preset, Rules};
use baseball_solver::protocol::{Opponent, Question};
pub use game::Match;

use super::{Contest, Deal, Mode, Move, Offer, Section, Setup, Shelf, Who, judged, path};
use crate::{
    i18n::Texts,
    message::Notice,
    present::{BoardScene, Scene},
    route::RouteError,
    store::Board,
    table::Table,
    view::{Block, BoardView, Choice, Icon, Title},
    world::World,
};

pub const SHELF: Shelf = Shelf::new("rival", |t| t.kind_computer);

#[derive(Clone, Debug, PartialEq)]
pub struct Rival(pub Contest);

impl Mode for Rival {
    type State = Match;
    type Command = Infallible;

    const SHELF: Option<Shelf> = Some(SHELF);

    fn parse(path: &str) -> Option<Result<Self, RouteError>> {
        Some(Contest::parse(path::after(path, "rival")?, Preset::Rookie)?.map(Self))
    }

    fn offers(scene: &Scene) -> Vec<Offer> {
        let t = scene.t;
        let who = Who { id: "computer", icon: Icon::Robot, name: t.rival, about: t.rival_about };
        Section::Versus(who).offers(Contest::tiles(t, |contest| Self(contest).into()))
    }

    fn title(&self, t: &Texts) -> Title {
        self.0.title(t)
    }

    fn setup(&self) -> Setup {
        Setup::new(self, self.0.rules(), self.0.format())
    }

    fn with_rules(&self, rules: Rules) -> Option<Self> {
        Some(Self(self.0.with_rules(rules)))
    }

    fn deal(&self, deal: Deal<Match>, world: &mut World) -> Result<Option<Match>, Notice> {
        Match::deal(self.0, deal.previous, world).map(Some)
    }

    fn accepts(&self, state: &Match) -> bool {
        judged::is_under(&state.game, self.0.rules(), self.0.format())
    }

    fn table(&self, state: &Match, world: &World) -> Option<Table> {
        Some(state.table(world))
    }

    fn make(
        &self,
        state: &mut Match,
        the_move: Move,
        table: &Table,
        world: &mut World,
    ) -> Result<(), Notice> {
        state.make(the_move, table, world)
    }

    fn question(&self, state: &Match, board: &Board, world: &World) -> Option<Question> {
        state.question(board, world)
    }

    fn advance(&self, state: &mut Match, board: &mut Board, world: &mut World) {
        state.advance(board, world);
    }

    fn dress(&self, state: &Match, scene: &BoardScene, view: &mut BoardView) {
        let about = Block::aside(scene.t.opponent_about(scene.settings.next_opponent()));
        view.intro = self.0.intro(scene, vec![picker(scene), about], |contest| Self(contest).into());
        state.dress(scene, view);
        view.ending.iter_mut().for_each(|ending| ending.details.push(picker(scene)));
    }
}

/// Picks the opponent of the next game.
fn picker(scene: &BoardScene) -> Block {
    let (t, next) = (scene.t, scene.settings.next_opponent());
    let option =
        |one: Opponent| (t.opponent_name(one), one == next, scene.setting(|new| new.opponent = Some(one)));
    let mut choice = Choice::new(t.opponent, Opponent::ALL.map(option)).unlabelled().id("levels");
    for (option, opponent) in choice.options.iter_mut().zip(Opponent::ALL) {
        (option.icon, option.id) =
            (Some(Icon::Face(opponent.id())), Some(format!("opponent-{}", opponent.id())));
    }
    choice.into()
}

impl fmt::Display for Rival {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "rival/{}", self.0)
    }
}
