use serde_json::Value;

use super::{Address, Play};
use crate::{store::Board, table::Table, world::World};

/// A board, with its game read by its mode.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenBoard {
    /// Its `state` is empty, since `play` has that.
    pub board: Board,
    pub play: Play,
}

impl OpenBoard {
    pub fn new(play: Play, id: String) -> Self {
        let address = play.address();
        let (name, route) = (address.setup().board.unwrap_or_default(), address.to_string());
        Self { board: Board { name, route, id, ..Board::default() }, play }
    }

    /// A stored board, as opened by way of `address`.
    pub fn restore(address: &Address, stored: &Board) -> Option<Self> {
        let play = address.restore(&stored.state)?;
        Some(Self { board: Board { state: Value::Null, ..stored.clone() }, play })
    }

    /// A stored board, as opened by way of its own route.
    pub fn of(stored: &Board) -> Option<Self> {
        Self::restore(&stored.route.parse().ok()?, stored)
    }

    /// Its mode's table, with what the board adds. Hard mode follows the setting until the first guess.
    pub fn table(&self, world: &World) -> Option<Table> {
        let mut table = self.play.table(world)?;
        let is_fresh = table.card.rows.is_empty() && !table.card.is_over();
        table.terms.hard =
            table.allows_hard_mode && if is_fresh { world.store.settings().hard } else { self.board.hard };
        Some(table)
    }

    pub fn to_store(&self) -> Board {
        Board { state: self.play.to_store(), ..self.board.clone() }
    }
}
