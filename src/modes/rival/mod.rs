//! A game against any of the season's opponents, outside the season.

mod screen;

use baseball_rules::{Rules, Series};
use baseball_solver::protocol::{Opponent, Question};
use yew::Html;

use super::common::computer::Match;
use super::common::contest::{Contest, ResetSeries};
use super::common::judged;
use crate::career::kind;
use crate::present;
use crate::reducer::{
    BoardScene, Context, Deal, Destination, GameMode, Handled, Notice, Setup, Table, Task, Title,
};
use crate::store::Board;

const PREFIX: &str = "rival/";

/// A route may end in the opponent of its next game.
pub fn open(path: &str) -> Option<Destination> {
    let path = path.strip_prefix(PREFIX)?;
    let named = path.rsplit_once('/').and_then(|(game, id)| Some((game, Opponent::with_id(id)?)));
    let contest = Contest::parse(named.map_or(path, |(game, _)| game), Rules::ROOKIE)?;
    Some(Destination::of(contest, |contest| match named {
        Some((_, opponent)) => Destination::depends(move |cx| {
            cx.store.configure(|settings| settings.opponent = opponent);
            Destination::afresh(contest.route(PREFIX))
        }),
        None => Destination::game(Rival(contest)),
    }))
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
        [self.0.rules(), Match::rules(self.0)]
            .into_iter()
            .any(|rules| judged::is_under(&state.game, rules, self.0.format()))
    }

    fn table(&self, state: &Match, cx: &Context) -> Option<Table> {
        Some(state.table(cx))
    }

    fn handle(&self, state: &mut Match, _: ResetSeries, board: &mut Board, _: &mut Context) -> Handled {
        board.series = Series::default();
        state.scores = Default::default();
        Ok(())
    }

    fn question(&self, state: &Match, board: &Board, cx: &Context) -> Option<Question> {
        state.question(board, cx)
    }

    fn advance(&self, state: &mut Match, board: &mut Board, cx: &mut Context) {
        // Version 2 kept one score, on the board, whoever the opponents were.
        if state.scores.iter().all(|score| *score == Series::default()) {
            state.scores[state.opponent(cx) as usize] = board.series;
        }
        state.advance(board, cx);
    }

    fn view(&self, state: &Match, scene: &BoardScene) -> Html {
        let (t, mut config, picked) = (scene.t, state.config(scene), scene.settings.opponent);
        if picked != state.opponent(scene.cx) && scene.table.task != Task::Over {
            config.caption = Some(t.computer_is_next(t.batter(Some(picked)).name));
        }
        let draws_after =
            if self.0.rules().tries().is_none() { scene.table.card.rules.tries() } else { None };
        let intro = self.0.intro(scene, screen::choices(t, &scene.settings, draws_after));
        screen::rival(t, present::board(scene, config), intro, &scene.settings)
    }
}
