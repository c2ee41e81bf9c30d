//! Each park's opponent has one rule. It changes what is shown or allowed, and never the judge.

mod ace;
mod easy;
mod goldie;
mod lucky;
mod prof;
mod steady;
mod tank;
mod trickster;

pub use ace::ThreeSaves;
use baseball_rules::Scorecard;
use baseball_solver::protocol::Opponent;

use crate::career::season::Stage;
use crate::reducer::Table;

/// For a game against one secret.
#[derive(Clone, Copy)]
pub struct Rule {
    /// Pitches that are thrown for the player.
    pub opening: &'static [&'static str],
    /// Makes what the player sees of a game that is under way.
    pub show: fn(&mut Table),
}

impl Rule {
    const NONE: Self = Self { opening: &[], show: |_| {} };

    pub fn of(stage: Stage) -> Self {
        match stage.park.plan().opponent {
            _ if !stage.is_boss() => Self::NONE,
            Some(Opponent::Goldfish) => goldie::RULE,
            Some(Opponent::Plodder) => tank::RULE,
            Some(Opponent::Easy) => easy::RULE,
            Some(Opponent::Steady) => steady::RULE,
            Some(Opponent::Gambler) => lucky::RULE,
            Some(Opponent::Professor) => prof::RULE,
            Some(Opponent::Ace) | None => Self::NONE,
        }
    }
}

/// Takes the rows at some places off the card, and leaves their pitches.
fn keep_back(
    Table { card: Scorecard { rows, .. }, unscored, .. }: &mut Table,
    is_kept: impl Fn(usize) -> bool,
) {
    for (place, row) in std::mem::take(rows).into_iter().enumerate() {
        if is_kept(place) { unscored.extend(row.guess.map(|pitch| (place, pitch))) } else { rows.push(row) }
    }
}
