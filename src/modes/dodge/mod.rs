//! The batter who dodges, outside the season.

mod screen;

use std::convert::Infallible;

use baseball_rules::{Format, Rules};
use baseball_solver::protocol;
use baseball_solver::protocol::Question;
use yew::Html;

use super::common::chase::Chase;
use crate::career::kind;
use crate::present;
use crate::reducer::{BoardScene, Context, Deal, Destination, GameMode, Notice, Setup, Table, Title};
use crate::store::Board;

const STEM: &str = "dodge";

pub fn open(path: &str) -> Option<Destination> {
    Destination::game_under(path, STEM, Rules::ROOKIE, Dodge)
}

struct Dodge(Rules);

impl GameMode for Dodge {
    type State = Chase;
    type Msg = Infallible;

    fn setup(&self) -> Setup {
        Setup { kind: Some(kind::DODGE), ..Setup::under(STEM, self.0, Format::Solo) }
    }

    fn title(&self, cx: &Context) -> Title {
        let t = cx.texts();
        Title::new(t.batter(None).name, t.rules_name(self.0))
    }

    fn deal(&self, _: Deal<Chase>, cx: &mut Context) -> Result<Option<Chase>, Notice> {
        Chase::deal(self.0, cx).map(Some)
    }

    fn accepts(&self, chase: &Chase) -> bool {
        chase.is_under(self.0)
    }

    fn table(&self, chase: &Chase, cx: &Context) -> Option<Table> {
        Some(chase.table(cx))
    }

    fn question(&self, chase: &Chase, board: &Board, _: &Context) -> Option<Question> {
        chase.question(board)
    }

    fn advance(&self, chase: &mut Chase, _: &mut Board, cx: &mut Context) {
        chase.advance(cx);
    }

    fn view(&self, chase: &Chase, scene: &BoardScene) -> Html {
        let (t, fewest) = (scene.t, protocol::Dodge::fewest_guesses(self.0));
        let promise = fewest.map_or(t.dodger_estimates().into(), |fewest| t.dodger_is_perfect(fewest));
        screen::dodge(t, present::board(scene, chase.config(scene)), self.0, promise)
    }
}
