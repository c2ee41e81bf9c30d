//! The puzzle rating: an Elo rating against each grade, worked out from the records.

use std::collections::BTreeSet;

use baseball_solver::protocol;

use super::{Puzzle, SHELF, numbered_id};
use crate::{store::Summary, world::World};

/// Grade 1 is rated this, and each grade after it as much again.
const GRADE_POINTS: i32 = 300;
const FIRST_RATING: i32 = 400;
/// The most that one puzzle can move a rating.
const STAKE: f64 = 64.0;

pub struct Rating {
    pub points: i32,
    /// The newest puzzle's id, and what it did to the rating.
    newest: Option<(String, i32)>,
}

/// Every numbered puzzle that has been played, oldest first, with its grade and number.
fn played(world: &World) -> Vec<(u8, u64, Summary)> {
    let ledgers =
        world.store.rules_played(&SHELF.kind).into_iter().map(|rules| world.store.ledger(SHELF.kind, rules));
    let games = ledgers.flat_map(|ledger| ledger.games.clone());
    let mut games: Vec<_> = games
        .filter_map(|game| numbered_id(game.id()?).map(|(grade, number)| (grade, number, game)))
        .collect();
    games.sort_by_key(|(.., game)| game.sequence);
    games
}

pub fn of(world: &World) -> Rating {
    let mut rating = Rating { points: FIRST_RATING, newest: None };
    for (grade, _, game) in played(world) {
        let expected =
            1.0 / (1.0 + 10f64.powf(f64::from(GRADE_POINTS * i32::from(grade) - rating.points) / 400.0));
        // A solve with hints neither raises the rating nor lowers it.
        let change =
            if game.solved && game.assisted { 0.0 } else { STAKE * (f64::from(game.solved) - expected) };
        rating.points += change.round() as i32;
        rating.newest = game.id().map(|id| (id.to_owned(), change.round() as i32));
    }
    rating
}

/// The lowest number of a grade that has not been played.
pub fn first_unplayed(world: &World, grade: u8) -> Puzzle {
    let numbers: BTreeSet<u64> =
        played(world).iter().filter(|(own, ..)| *own == grade).map(|&(_, number, _)| number).collect();
    Puzzle::Numbered(grade, (1..u64::MAX).find(|number| !numbers.contains(number)).unwrap_or(1))
}

impl Rating {
    pub fn change_by(&self, id: &str) -> Option<i32> {
        self.newest.as_ref().filter(|(newest, _)| newest == id).map(|&(_, change)| change)
    }

    /// The grade whose rating is nearest.
    pub fn grade(&self) -> u8 {
        let distance = |&grade: &u8| (GRADE_POINTS * i32::from(grade) - self.points).abs();
        protocol::Puzzle::GRADES.min_by_key(distance).unwrap_or(1)
    }

    pub fn next_puzzle(&self, world: &World) -> Puzzle {
        first_unplayed(world, self.grade())
    }
}
