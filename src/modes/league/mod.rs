//! The league: a short series of duels against each opponent in turn.

mod ladder;
mod screen;

use std::convert::Infallible;

use baseball_rules::{Format, Seat};
use baseball_solver::protocol::{Opponent, Question};
use yew::Html;

use super::common::computer::Match;
use super::common::contest::Contest;
use super::common::judged;
use crate::career::{LEAGUE_RULES, Ladder, SERIES_WINS, kind};
use crate::components::{BoardView, EndingView};
use crate::reducer::{
    BoardScene, Context, Deal, Destination, GameMode, Move, Notice, Setup, Table, Title, path,
};
use crate::routes;
use crate::store::Board;
use screen::{Next, SeriesView};

const CONTEST: Contest = Contest::Duel(LEAGUE_RULES);

pub fn open(path: &str) -> Option<Destination> {
    let rest = path::after(path, "league")?;
    let game = match path::after(rest, "friendly") {
        Some(id) => Opponent::with_id(id).map(friendly),
        None => Opponent::with_id(rest).map(|opponent| Destination::game(Series(opponent))),
    };
    Some(game.unwrap_or_else(|| Destination::page(ladder::LadderPage)))
}

/// A game that does not count for the league.
fn friendly(opponent: Opponent) -> Destination {
    Destination::depends(move |cx| {
        cx.store.configure(|settings| settings.opponent = opponent);
        Destination::Elsewhere(routes::rival_duel(LEAGUE_RULES))
    })
}

struct Series(Opponent);

impl GameMode for Series {
    type State = Match;
    type Msg = Infallible;

    fn setup(&self) -> Setup {
        let setup = Setup::at(routes::league_series(self.0));
        Setup { rules: Some(LEAGUE_RULES), format: Some(Format::Duel), kind: Some(kind::COMPUTER), ..setup }
    }

    fn title(&self, cx: &Context) -> Title {
        let t = cx.texts();
        Title {
            link: Some((routes::league(), t.league.name)),
            ..Title::new(t.league.name, t.opponent_name(self.0))
        }
    }

    fn redirect(&self, cx: &Context) -> Option<Destination> {
        let is_locked = Ladder::of(&cx.store).next().is_some_and(|next| next < self.0);
        is_locked.then(|| Destination::Elsewhere(routes::league()))
    }

    fn deal(&self, deal: Deal<Match>, cx: &mut Context) -> Result<Option<Match>, Notice> {
        let (ladder, mut state) = (Ladder::of(&cx.store), Match::deal(CONTEST, deal.previous, cx)?);
        state.opponent = Some(self.0);
        state.series = (ladder.next() == Some(self.0)).then_some(ladder.series);
        Ok(Some(state))
    }

    fn accepts(&self, state: &Match) -> bool {
        judged::is_under(&state.game, LEAGUE_RULES, Format::Duel)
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

    fn question(&self, state: &Match, board: &Board, cx: &Context) -> Option<Question> {
        state.question(board, cx)
    }

    fn advance(&self, state: &mut Match, board: &mut Board, cx: &mut Context) {
        state.advance(board, cx);
    }

    fn view(&self, state: &Match, scene: &BoardScene) -> Html {
        let (t, board, ladder) = (scene.texts(), state.board(scene), Ladder::of(&scene.cx.store));
        let (ending, next) = match state.series.map(|series| series.with(scene.table.card.outcome()).wins) {
            None => (board.ending, Next::Rematch),
            Some(wins) if wins[Seat::First] == SERIES_WINS => {
                let earned = Some(t.league.promoted.with(t.league.ranks[ladder.steps]));
                (
                    board.ending.map(|ending| EndingView { earned, ..ending }),
                    Next::Opponent(ladder.next_game()),
                )
            }
            Some(wins) if wins[Seat::Second] == SERIES_WINS => (
                board.ending.map(|ending| EndingView { detail: Some(t.league.series_lost.into()), ..ending }),
                Next::Rematch,
            ),
            Some(_) => (board.ending, Next::SameSeries),
        };
        screen::series(
            t,
            SeriesView { board: BoardView { ending, ..board }, opponent: state.opponent(scene.cx), next },
        )
    }
}
