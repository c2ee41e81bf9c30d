//! Ace is three saves in a row.

use baseball_rules::Scorecard;
use baseball_solver::protocol::{Opponent, Question};
use serde::{Deserialize, Serialize};
use yew::Html;

use crate::career::season::Stage;
use crate::modes::common::closing::Closing;
use crate::modes::common::exercise::Exercise;
use crate::modes::season::whole_game::WholeGame;
use crate::present::BoardConfig;
use crate::reducer::{BoardScene, Context, Handled, Move, Moves, Notice, Table};
use crate::store::Board;

/// Each save's. All are under the stage's rules.
const GRADES: [u8; 3] = [1, 2, 4];

#[derive(Default, Serialize, Deserialize)]
pub struct ThreeSaves {
    closed: usize,
    save: Closing,
}

impl WholeGame for ThreeSaves {
    fn deal(_: Stage, _: &mut Context) -> Result<Self, Notice> {
        Ok(Self::default())
    }

    fn is_of(&self, stage: Stage) -> bool {
        self.closed < GRADES.len() && self.save.is_legal(stage.play().rules())
    }

    fn table(&self, stage: Stage, _: &Context) -> Table {
        Table { is_judged_here: true, is_practice: true, ..self.save.table(stage.play().rules()) }
    }

    fn known(&self, _: &Table) -> Option<Scorecard> {
        None
    }

    fn question(&self, board: &Board, _: &Context) -> Option<Question> {
        let number = Board::seed(&board.id).wrapping_add(self.closed as u64);
        (!self.save.is_made()).then(|| Closing::ask_for(GRADES[self.closed], number))
    }

    fn advance(&mut self, stage: Stage, board: &mut Board, cx: &mut Context) {
        self.save.receive(stage.play().rules(), cx);
        if self.save.is_solved() && self.closed + 1 < GRADES.len() {
            *self = Self { closed: self.closed + 1, save: Closing::default() };
            board.notes = Default::default();
        }
    }

    fn view(&self, scene: &BoardScene) -> (BoardConfig, Option<Html>) {
        let (config, below) = self.save.view(scene);
        let clock = Some(scene.t.season_save_of(self.closed + 1, GRADES.len()));
        let is_new = self.closed == 0 && scene.table.card.rows.is_empty();
        let caption = is_new.then(|| scene.t.batter(Some(Opponent::Ace)).rule.into());
        (BoardConfig { clock, caption, hint_key: None, ..config }, below)
    }
}

impl Moves for ThreeSaves {
    fn apply_move(&mut self, the_move: Move, table: &Table, cx: &mut Context) -> Handled {
        self.save.apply_move(the_move, table, cx)
    }
}
