//! The puzzles that have been played, and the Elo rating against each grade that follows from them.

use std::collections::HashSet;

use baseball_solver::protocol::Puzzle;

use super::kind;
use crate::{
    reducer::Route,
    routes,
    store::{Record, Store, Summary},
};

/// Grade 1 is rated this, and each grade after it as much again.
const GRADE_POINTS: i32 = 300;
const FIRST_RATING: i32 = 400;
/// The most that one puzzle can move a rating.
const STAKE: f64 = 64.0;

pub fn numbered_id(grade: u8, number: u64) -> String {
    format!("puzzle-{grade}-{number}")
}

pub fn missed_id(game_id: &str) -> String {
    format!("missed-{game_id}")
}

pub(super) fn grade_and_number(id: &str) -> Option<(u8, u64)> {
    let (grade, number) = id.strip_prefix("puzzle-")?.split_once('-')?;
    Some((grade.parse().ok()?, number.parse().ok()?))
}

pub(super) fn reopen(record: &Record) -> Route {
    match grade_and_number(&record.id) {
        Some((grade, number)) => routes::puzzle(grade, number),
        None => routes::missed_puzzle(record.card.rules, record.id.trim_start_matches("missed-")),
    }
}

/// Every numbered puzzle that has been played, oldest first, with its grade and number.
fn played(store: &Store) -> Vec<(u8, u64, Summary)> {
    let ledgers =
        store.rules_played(&kind::PUZZLE).into_iter().map(|rules| store.ledger(kind::PUZZLE, rules));
    let mut games: Vec<_> = ledgers
        .flat_map(|ledger| ledger.games.clone())
        .filter_map(|game| grade_and_number(game.id()?).map(|(grade, number)| (grade, number, game)))
        .collect();
    games.sort_by_key(|(.., game)| game.sequence);
    games
}

/// The lowest number of a grade that has not been played.
pub fn first_unplayed(store: &Store, grade: u8) -> Route {
    let numbers: HashSet<u64> =
        played(store).iter().filter(|(own, ..)| *own == grade).map(|&(_, number, _)| number).collect();
    routes::puzzle(grade, (1..u64::MAX).find(|number| !numbers.contains(number)).unwrap_or(1))
}

pub struct PuzzleRating {
    pub points: i32,
    /// The newest puzzle's id, and what it did to the rating.
    newest: Option<(String, i32)>,
}

impl PuzzleRating {
    pub fn of(store: &Store) -> Self {
        let mut rating = Self { points: FIRST_RATING, newest: None };
        for (grade, _, game) in played(store) {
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

    pub fn change_by(&self, id: &str) -> Option<i32> {
        self.newest.as_ref().filter(|(newest, _)| newest == id).map(|&(_, change)| change)
    }

    /// The grade whose rating is nearest.
    pub fn grade(&self) -> u8 {
        let distance = |&grade: &u8| (GRADE_POINTS * i32::from(grade) - self.points).abs();
        Puzzle::GRADES.min_by_key(distance).unwrap_or(1)
    }

    pub fn next_puzzle(&self, store: &Store) -> Route {
        first_unplayed(store, self.grade())
    }
}
