//! A race or a duel against the computer, which has the second seat.

use std::{convert::Infallible, fmt};

use baseball_rules::{Game, Preset, Rules, Seat};
use baseball_solver::protocol::{Answer, Ask, Level, Question};
use serde::{Deserialize, Serialize};

use super::{Contest, Deal, Mode, Move, Offer, Section, Setup, Shelf, Who, judged, path};
use crate::{
    i18n::Texts,
    message::Notice,
    present::{BoardScene, Scene},
    route::RouteError,
    store::{Board, Terms},
    table::Table,
    view::{Block, BoardView, Choice, Icon, Title},
    world::World,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Rival(pub Contest);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    pub game: Game,
    /// Until the first guess it follows the setting.
    #[serde(default)]
    opponent: Option<Level>,
}

impl Match {
    fn opponent(&self, world: &World) -> Level {
        self.opponent.unwrap_or_else(|| world.store.settings().level)
    }

    fn is_computers_turn(&self) -> bool {
        self.game.chooser().is_none() && self.game.card().check_turn(Seat::Second).is_ok()
    }
}

impl Mode for Rival {
    type State = Match;
    type Command = Infallible;
    const SHELF: Option<Shelf> = Some(Shelf::new("rival", |t| t.kind_computer));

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
        let mut game = self.0.deal(deal.previous.map(|previous| &previous.game), world)?;
        if let Contest::Duel(rules) = self.0 {
            game.choose(Seat::Second, world.draw_secret(rules)?)?;
        }
        Ok(Some(Match { game, opponent: None }))
    }

    fn accepts(&self, state: &Match) -> bool {
        judged::is_under(&state.game, self.0.rules(), self.0.format())
    }

    fn table(&self, state: &Match, world: &World) -> Option<Table> {
        let terms = Terms { opponent: Some(id_of(state.opponent(world)).into()), ..Terms::default() };
        Some(Table { terms, ..judged::table(&state.game, world) })
    }

    fn make(
        &self,
        state: &mut Match,
        the_move: Move,
        table: &Table,
        world: &mut World,
    ) -> Result<(), Notice> {
        judged::make(&mut state.game, the_move, table)?;
        if !state.game.card().rows.is_empty() || state.game.card().is_over() {
            state.opponent = Some(state.opponent(world));
        }
        Ok(())
    }

    fn question(&self, state: &Match, board: &Board, world: &World) -> Option<Question> {
        let card = state.game.card();
        let tries_left = card.tries_left(Seat::Second).map(|tries| tries as u8);
        let ask = Ask::next_guess(
            state.opponent(world),
            tries_left,
            Board::seed(&board.id) ^ card.rows.len() as u64,
        );
        state.is_computers_turn().then(|| Question {
            rules: card.rules,
            clues: card.clues(Seat::Second),
            ask,
        })
    }

    fn advance(&self, state: &mut Match, _: &mut Board, world: &mut World) {
        let guess = world.solver.answer().and_then(Answer::next_guess);
        if guess.is_some_and(|guess| state.game.guess(Seat::Second, guess).is_ok()) {
            state.opponent = Some(state.opponent(world));
        }
    }

    fn dress(&self, state: &Match, scene: &BoardScene, view: &mut BoardView) {
        let t = scene.t;
        view.status.sides[Seat::Second].tag = Some(t.level_name(state.opponent(scene.world)));
        view.intro = self.0.intro(
            scene,
            vec![levels(scene), Block::aside(about(t, scene.settings.level))],
            |contest| Self(contest).into(),
        );
        // The computer answers too fast to be heard alone.
        view.announced_rows = 2;
        if let Some(ending) = &mut view.ending {
            ending.details.push(levels(scene));
        }
    }
}

fn id_of(level: Level) -> &'static str {
    match level {
        Level::Easy => "easy",
        Level::Steady => "steady",
        Level::Ace => "ace",
    }
}

/// Picks the opponent of the next game.
fn levels(scene: &BoardScene) -> Block {
    let t = scene.t;
    let option = |level: Level| {
        (t.level_name(level), level == scene.settings.level, scene.setting(|new| new.level = level))
    };
    Choice::new(t.level, Level::ALL.map(option)).unlabelled().id("levels").into()
}

fn about(t: &Texts, level: Level) -> &'static str {
    match level {
        Level::Easy => t.easy_about,
        Level::Steady => t.steady_about,
        Level::Ace => t.ace_about,
    }
}

impl fmt::Display for Rival {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "rival/{}", self.0)
    }
}
