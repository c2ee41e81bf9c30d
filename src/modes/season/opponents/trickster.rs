//! Trickster dodges: he has no secret until he must.

use baseball_rules::Rules;
use baseball_solver::protocol::Question;
use yew::Html;

use crate::career::season::Stage;
use crate::modes::common::chase::Chase;
use crate::modes::season::whole_game::WholeGame;
use crate::present::BoardConfig;
use crate::reducer::{BoardScene, Context, Notice, Table};
use crate::store::Board;

impl WholeGame for Chase {
    fn deal(stage: Stage, cx: &mut Context) -> Result<Self, Notice> {
        Self::deal(stage.play().rules(), cx)
    }

    /// An earlier release chased him under presets.
    fn is_of(&self, stage: Stage) -> bool {
        [stage.play().rules(), Rules::ROOKIE, Rules::CLASSIC].into_iter().any(|rules| self.is_under(rules))
    }

    fn table(&self, _: Stage, cx: &Context) -> Table {
        self.table(cx)
    }

    fn question(&self, board: &Board, _: &Context) -> Option<Question> {
        self.question(board)
    }

    fn advance(&mut self, _: Stage, _: &mut Board, cx: &mut Context) {
        self.advance(cx);
    }

    fn view(&self, scene: &BoardScene) -> (BoardConfig, Option<Html>) {
        (self.config(scene), None)
    }
}
