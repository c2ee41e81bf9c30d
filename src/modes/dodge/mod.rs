//! The batter who dodges. He has no secret until he must, so his game is kept as one against a number that fits.

mod screen;

use std::convert::Infallible;

use baseball_rules::{Clue, Code, Format, Game, Preset, Rules, Seat};
use baseball_solver::protocol::{self, Answer, Ask, Question};
use serde::{Deserialize, Serialize};
use yew::Html;

use super::common::judged;
use crate::career::{DODGER, LEAGUE_RULES, Ladder, kind};
use crate::components::{BoardView, EndingView, ParkView, SecretView};
use crate::present::{self, characters};
use crate::reducer::{
    BoardScene, Context, Deal, Destination, GameMode, Move, Notice, Setup, Table, Title, path,
};
use crate::store::{Board, Terms};
use screen::DodgeView;

const STEM: &str = "dodge";

pub fn open(path: &str) -> Option<Destination> {
    Some(Destination::of(path::rules_after(path, STEM, Preset::Rookie)?, |rules| {
        Destination::game(Dodge(rules))
    }))
}

struct Dodge(Rules);

#[derive(Serialize, Deserialize)]
struct Chase {
    game: Game,
    /// A guess that he has yet to score.
    #[serde(default)]
    thrown: Option<Code>,
    #[serde(default)]
    candidates: Option<u32>,
}

impl GameMode for Dodge {
    type State = Chase;
    type Msg = Infallible;

    fn setup(&self) -> Setup {
        Setup { kind: Some(kind::DODGE), ..Setup::under(STEM, self.0, Format::Solo) }
    }

    fn title(&self, cx: &Context) -> Title {
        let t = cx.texts();
        Title::new(t.dodger.name, t.rules_name(self.0))
    }

    fn deal(&self, _: Deal<Chase>, cx: &mut Context) -> Result<Option<Chase>, Notice> {
        Ok(Some(Chase { game: Game::solo(self.0, cx.draw_secret(self.0)?), thrown: None, candidates: None }))
    }

    fn accepts(&self, Chase { game, thrown, .. }: &Chase) -> bool {
        judged::is_under(game, self.0, Format::Solo)
            && thrown.is_none_or(|guess| game.card().check(Seat::First, guess).is_ok())
    }

    fn table(&self, chase: &Chase, cx: &Context) -> Option<Table> {
        let mut table = judged::table(&chase.game, cx);
        table.names[Seat::Second] = cx.texts().dodger.name.into();
        let terms = Terms { opponent: Some(DODGER.into()), ..Terms::default() };
        Some(Table { terms, waiting: chase.thrown.map(|guess| (Seat::First, guess)), ..table })
    }

    fn apply_move(
        &self,
        chase: &mut Chase,
        the_move: Move,
        _: &Table,
        _: &mut Context,
    ) -> Result<(), Notice> {
        match the_move {
            Move::Enter(guess) => chase.thrown = Some(guess),
            Move::GiveUp => {
                chase.game.resign(Seat::First);
                chase.thrown = None;
            }
        }
        Ok(())
    }

    fn question(&self, chase: &Chase, board: &Board, _: &Context) -> Option<Question> {
        let ask = Ask::Dodge { guess: chase.thrown?, seed: Board::seed(&board.id) };
        Some(Question { rules: self.0, clues: chase.game.card().clues(Seat::First), ask })
    }

    fn advance(&self, chase: &mut Chase, _: &mut Board, cx: &mut Context) {
        if let (Some(guess), Some(Answer::Dodge(dodge))) = (chase.thrown, cx.solver.answer()) {
            let clues =
                [chase.game.card().clues(Seat::First), vec![Clue::judged(dodge.witness, guess)]].concat();
            let game = judged::replay(self.0, dodge.witness, &clues);
            *chase =
                Chase { game, thrown: None, candidates: (dodge.candidates > 0).then_some(dodge.candidates) };
        }
    }

    fn view(&self, chase: &Chase, scene: &BoardScene) -> Html {
        let (t, board, guesses) = (scene.texts(), present::board(scene), scene.table.card.rows.len());
        let fewest = protocol::Dodge::fewest_guesses(self.0);
        let promise = fewest.map_or(t.dodger.estimates.into(), |fewest| t.dodger.is_perfect.with(fewest));
        let is_caught = scene.table.card.solved(Seat::First);
        let is_perfect =
            is_caught && !scene.board.assisted && fewest.is_some_and(|fewest| guesses <= fewest.into());
        let ending = board.ending.map(|ending| {
            if is_caught {
                EndingView {
                    earned: is_perfect.then(|| t.dodger.perfect_game.into()).or(ending.earned),
                    ..ending
                }
            } else {
                let relabel = |secret| SecretView { label: t.dodger.one_that_fits.into(), ..secret };
                EndingView { secrets: ending.secrets.into_iter().map(relabel).collect(), ..ending }
            }
        });
        let caption = if ending.is_some() {
            board.caption
        } else {
            chase.candidates.map(|count| t.dodger.hiding_places.with(count))
        };
        let tops_league =
            is_perfect && self.0 == LEAGUE_RULES && Ladder::of(&scene.cx.store).next().is_none();
        screen::dodge(
            t,
            DodgeView {
                board: BoardView {
                    caption,
                    ending,
                    park: ParkView { batter: characters::DODGER, ..board.park },
                    ..board
                },
                rules: self.0,
                promise,
                tops_league,
                is_stuck: chase.thrown.is_some() && scene.cx.solver.has_failed(),
            },
        )
    }
}
