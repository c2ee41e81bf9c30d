use serde_json::Value;

use super::{Address, Play};
use crate::store::Board;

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

    pub fn to_store(&self) -> Board {
        Board { state: self.play.to_store(), ..self.board.clone() }
    }
}
