//! Earlier releases met each opponent in a duel. One that was left under way is played to its end.

use baseball_rules::{Format, Scorecard};
use baseball_solver::protocol::Question;
use serde::{Deserialize, Serialize};
use yew::Html;

use super::whole_game::WholeGame;
use crate::career::season::Stage;
use crate::modes::common::computer::Match;
use crate::present::BoardConfig;
use crate::reducer::{BoardScene, Context, Handled, Move, Moves, Notice, Table};
use crate::store::Board;

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum OrDuel<G> {
    Game(G),
    Duel(Match),
}

impl<G: WholeGame> WholeGame for OrDuel<G> {
    fn deal(stage: Stage, cx: &mut Context) -> Result<Self, Notice> {
        G::deal(stage, cx).map(Self::Game)
    }

    fn is_of(&self, stage: Stage) -> bool {
        match self {
            Self::Game(game) => game.is_of(stage),
            Self::Duel(duel) => duel.game.card().format == Format::Duel,
        }
    }

    fn table(&self, stage: Stage, cx: &Context) -> Table {
        match self {
            Self::Game(game) => game.table(stage, cx),
            Self::Duel(duel) => duel.table(cx),
        }
    }

    fn known(&self, table: &Table) -> Option<Scorecard> {
        if let Self::Game(game) = self { game.known(table) } else { Some(table.card.clone()) }
    }

    fn given_rows(&self) -> usize {
        if let Self::Game(game) = self { game.given_rows() } else { 0 }
    }

    fn question(&self, board: &Board, cx: &Context) -> Option<Question> {
        match self {
            Self::Game(game) => game.question(board, cx),
            Self::Duel(duel) => duel.question(board, cx),
        }
    }

    fn advance(&mut self, stage: Stage, board: &mut Board, cx: &mut Context) {
        match self {
            Self::Game(game) => game.advance(stage, board, cx),
            Self::Duel(duel) => duel.advance(board, cx),
        }
    }

    fn view(&self, scene: &BoardScene) -> (BoardConfig, Option<Html>) {
        match self {
            Self::Game(game) => game.view(scene),
            Self::Duel(duel) => (duel.config(scene), None),
        }
    }
}

impl<G: Moves> Moves for OrDuel<G> {
    fn apply_move(&mut self, the_move: Move, table: &Table, cx: &mut Context) -> Handled {
        match self {
            Self::Game(game) => game.apply_move(the_move, table, cx),
            Self::Duel(duel) => duel.apply_move(the_move, table, cx),
        }
    }
}
