//! A game against any of the league's opponents, outside the league.

mod screen;

use baseball_rules::{Preset, Series};
use baseball_solver::protocol::Question;
use yew::Html;

use super::common::computer::Match;
use super::common::contest::{Contest, ResetSeries};
use super::common::judged;
use crate::career::kind;
use crate::reducer::{BoardScene, Context, Deal, Destination, GameMode, Move, Notice, Setup, Table, Title};
use crate::store::Board;
use screen::RivalView;

const PREFIX: &str = "rival/";

pub fn open(path: &str) -> Option<Destination> {
    let contest = Contest::parse(path.strip_prefix(PREFIX)?, Preset::Rookie)?;
    Some(Destination::of(contest, |contest| Destination::game(Rival(contest))))
}

struct Rival(Contest);

impl GameMode for Rival {
    type State = Match;
    type Msg = ResetSeries;

    fn setup(&self) -> Setup {
        Setup { kind: Some(kind::COMPUTER), ..self.0.setup(PREFIX) }
    }

    fn title(&self, cx: &Context) -> Title {
        self.0.title(cx.texts())
    }

    fn deal(&self, deal: Deal<Match>, cx: &mut Context) -> Result<Option<Match>, Notice> {
        Match::deal(self.0, deal.previous, cx).map(Some)
    }

    fn accepts(&self, state: &Match) -> bool {
        judged::is_under(&state.game, self.0.rules(), self.0.format())
    }

    fn table(&self, state: &Match, cx: &Context) -> Option<Table> {
        Some(state.table(cx))
    }

    fn apply_move(
        &self,
        state: &mut Match,
        the_move: Move,
        table: &Table,
        cx: &mut Context,
    ) -> Result<(), Notice> {
        state.apply_move(the_move, table, cx)
    }

    fn handle(
        &self,
        _: &mut Match,
        _: ResetSeries,
        board: &mut Board,
        _: &mut Context,
    ) -> Result<(), Notice> {
        board.series = Series::default();
        Ok(())
    }

    fn question(&self, state: &Match, board: &Board, cx: &Context) -> Option<Question> {
        state.question(board, cx)
    }

    fn advance(&self, state: &mut Match, board: &mut Board, cx: &mut Context) {
        state.advance(board, cx);
    }

    fn view(&self, state: &Match, scene: &BoardScene) -> Html {
        let view = RivalView {
            board: state.board(scene),
            intro: self.0.intro(scene),
            settings: scene.settings.clone(),
        };
        screen::rival(scene.texts(), view)
    }
}
