//! The rows of a game.

use baseball_rules::{Clue, Code, Score, Seat};

use super::Control;
use crate::store::Mark;

#[derive(Clone, PartialEq, yew::Properties)]
pub struct HistoryView {
    /// The first rows of a very long game, which are drawn as plain text so that a throw stays cheap.
    pub earlier: Vec<Clue>,
    /// The rest, in the order of the card.
    pub rows: Vec<RowView>,
    pub layout: RowLayout,
    pub length: usize,
    /// A guess that has no score yet.
    pub waiting: Option<(Seat, Code)>,
    pub row_id: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum RowLayout {
    Wide,
    /// Half as wide, beside another.
    Narrow,
    /// A column for each seat.
    TwoColumns,
}

#[derive(Clone, PartialEq)]
pub struct RowView {
    pub number: usize,
    /// `None` where the digits are hidden.
    pub guess: Option<Code>,
    pub tiles: Vec<Tile>,
    pub score: ScoreView,
    /// With two players, whose it is.
    pub seat: Option<Seat>,
    pub thrower: Option<String>,
    /// The row as a sentence with no full stop, for screen readers.
    pub spoken: String,
    pub is_pointed: bool,
    /// It has just been thrown, so its lamps light in turn.
    pub is_fresh: bool,
    pub remark: Option<String>,
    /// What a tap on it does.
    pub action: Option<Control>,
}

impl HistoryView {
    pub fn row_mut(&mut self, place: usize) -> Option<&mut RowView> {
        self.rows.get_mut(place.checked_sub(self.earlier.len())?)
    }

    pub fn point_at(&mut self, places: impl IntoIterator<Item = usize>) {
        for place in places {
            if let Some(row) = self.row_mut(place) {
                row.is_pointed = true;
            }
        }
    }

    /// The place of the row to keep in view, unless that is the waiting one.
    pub fn followed(&self) -> Option<usize> {
        let pointed = self.rows.iter().position(|row| row.is_pointed);
        pointed.or(self.rows.len().checked_sub(1)).filter(|_| self.waiting.is_none())
    }
}

/// One digit of a code.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Tile {
    /// `None` where it is hidden.
    pub digit: Option<u8>,
    /// The player's note on this digit, and their note on it in this slot.
    pub mark: Option<Mark>,
    pub slot_mark: Option<Mark>,
    pub is_strike: bool,
    pub is_ball: bool,
    /// A step of reasoning is about it.
    pub is_lit: bool,
}

impl Tile {
    pub fn row(code: Code) -> Vec<Self> {
        code.digits().iter().map(|&digit| Self { digit: Some(digit), ..Self::default() }).collect()
    }

    /// The digits of `code`, each marked by how it matches `other`. Strikes are matched first.
    pub fn against(code: Code, other: Code) -> Vec<Self> {
        let mut tiles = Self::row(code);
        let pairs = || code.digits().iter().zip(other.digits());
        let mut unmatched: Vec<u8> =
            pairs().filter(|(one, other)| one != other).map(|(_, &other)| other).collect();
        for (tile, (digit, facing)) in tiles.iter_mut().zip(pairs()) {
            let found = unmatched.iter().position(|left| left == digit);
            tile.is_strike = digit == facing;
            tile.is_ball = !tile.is_strike && found.map(|place| unmatched.swap_remove(place)).is_some();
        }
        tiles
    }
}

#[derive(Clone, PartialEq)]
pub struct ScoreView {
    pub score: Score,
    pub length: usize,
    pub words: String,
}
