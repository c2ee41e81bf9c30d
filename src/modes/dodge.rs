//! The pitcher who dodges. He has no secret until he must, so his game is kept as one against a number that fits.

use std::{convert::Infallible, fmt};

use baseball_rules::{Clue, Code, Format, Game, Preset, Rules, Seat};
use baseball_solver::protocol::{self, Answer, Ask, Question};
use serde::{Deserialize, Serialize};

use super::{
    Deal, Mode, Move, Offer, Section, Setup, Shelf, judged,
    league::{Ladder, League},
    path,
};
use crate::{
    i18n::Texts,
    message::Notice,
    present::{BoardScene, Scene},
    route::{Route, RouteError},
    store::{Board, Store, Terms},
    table::Table,
    view::{Block, BoardView, Control, Icon, LinkTile, Title},
    world::World,
};

pub const SHELF: Shelf = Shelf::new("dodge", |t| t.dodger);
/// His drawing, and his id in records.
pub const FACE: &str = "dodger";

#[derive(Clone, Debug, PartialEq)]
pub struct Dodge(pub Rules);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chase {
    game: Game,
    /// A guess that he has yet to score.
    #[serde(default)]
    thrown: Option<Code>,
    #[serde(default)]
    candidates: Option<u32>,
}

/// Whether he has been beaten, with no help, in the fewest guesses possible.
pub fn has_been_matched(store: &Store, rules: Rules) -> bool {
    let ledger = store.ledger(SHELF.kind, rules);
    protocol::Dodge::fewest_guesses(rules).is_some_and(|fewest| {
        ledger.games.iter().any(|game| game.is_clean_win() && game.guesses <= fewest.into())
    })
}

impl Mode for Dodge {
    type State = Chase;
    type Command = Infallible;

    const SHELF: Option<Shelf> = Some(SHELF);

    fn parse(path: &str) -> Option<Result<Self, RouteError>> {
        Some(path::rules_after(path, "dodge", Preset::Rookie)?.map(Self))
    }

    fn offers(Scene { t, .. }: &Scene) -> Vec<Offer> {
        let tile = LinkTile::new(Icon::Face(FACE), t.dodger, t.dodger_in_short, Self(Preset::Rookie.rules()));
        Section::League.offers([tile.id("dodge")])
    }

    fn title(&self, t: &Texts) -> Title {
        Title::new(t.dodger, t.rules_name(self.0).into())
    }

    fn setup(&self) -> Setup {
        Setup::new(self, self.0, Format::Solo)
    }

    fn with_rules(&self, rules: Rules) -> Option<Self> {
        Some(Self(rules))
    }

    fn deal(&self, _: Deal<Chase>, world: &mut World) -> Result<Option<Chase>, Notice> {
        Ok(Some(Chase {
            game: Game::solo(self.0, world.draw_secret(self.0)?),
            thrown: None,
            candidates: None,
        }))
    }

    fn accepts(&self, Chase { game, thrown, .. }: &Chase) -> bool {
        judged::is_under(game, self.0, Format::Solo)
            && thrown.is_none_or(|guess| game.card().check(Seat::First, guess).is_ok())
    }

    fn table(&self, chase: &Chase, world: &World) -> Option<Table> {
        let mut table = judged::table(&chase.game, world);
        table.names[Seat::Second] = world.texts().dodger.into();
        let terms = Terms { opponent: Some(FACE.into()), ..Terms::default() };
        Some(Table { terms, waiting: chase.thrown.map(|guess| (Seat::First, guess)), ..table })
    }

    fn make(&self, chase: &mut Chase, the_move: Move, _: &Table, _: &mut World) -> Result<(), Notice> {
        chase.thrown = match the_move {
            Move::Enter(guess) => Some(guess),
            Move::GiveUp => {
                chase.game.resign(Seat::First);
                None
            }
        };
        Ok(())
    }

    fn question(&self, chase: &Chase, board: &Board, _: &World) -> Option<Question> {
        let ask = Ask::Dodge { guess: chase.thrown?, seed: Board::seed(&board.id) };
        Some(Question { rules: self.0, clues: chase.game.card().clues(Seat::First), ask })
    }

    fn advance(&self, chase: &mut Chase, _: &mut Board, world: &mut World) {
        if let (Some(guess), Some(Answer::Dodge(dodge))) = (chase.thrown, world.solver.answer()) {
            let clues =
                [chase.game.card().clues(Seat::First), vec![Clue::judged(dodge.witness, guess)]].concat();
            let game = judged::replay(self.0, dodge.witness, &clues);
            *chase =
                Chase { game, thrown: None, candidates: Some(dodge.candidates).filter(|&count| count > 0) };
        }
    }

    fn dress(&self, chase: &Chase, scene: &BoardScene, view: &mut BoardView) {
        let (t, card, fewest) = (scene.t, &scene.table.card, protocol::Dodge::fewest_guesses(self.0));
        let promise = fewest.map_or(t.dodger_estimates.into(), |fewest| t.with(t.dodger_is_perfect, &fewest));
        view.intro = vec![
            Block::Portrait(FACE, t.dodger, t.dodger_about),
            Block::text(promise.clone()),
            Block::aside(t.rules_in_full(self.0)),
        ];
        let Some(ending) = &mut view.ending else {
            view.caption = chase.candidates.map(|count| t.with(t.hiding_places, &count));
            return;
        };
        ending.hit = None;
        ending.figures = Some(promise);
        if !ending.is_win {
            return ending.secrets.iter_mut().for_each(|secret| secret.label = t.one_that_fits.into());
        }
        ending.headline = t.with(t.caught_in, &card.rows.len());
        if fewest.is_some_and(|fewest| card.rows.len() <= fewest.into()) && !scene.board.assisted {
            ending.cheers = vec![t.perfect_game.into()];
            if self.0 == Preset::Rookie.rules() && Ladder::of(&scene.world.store).next().is_none() {
                ending.lead_with(Control::new(
                    t.with(t.promoted, &t.ranks[t.ranks.len() - 1]),
                    Route::from(League::Table),
                ));
            }
        }
    }
}

impl fmt::Display for Dodge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "dodge/{}", self.0)
    }
}
