//! The puzzles and saves that have been played, and the Elo rating against each grade that follows from them.

use std::collections::HashSet;

use baseball_rules::Rules;
use baseball_solver::protocol::Puzzle;

use super::kind;
use crate::i18n::Texts;
use crate::reducer::Route;
use crate::store::{Kind, Record, Store, Summary};

/// Grade 1 is rated this, and each grade after it as much again.
const GRADE_POINTS: i32 = 300;
const FIRST_RATING: i32 = 400;
/// The most that one puzzle can move a rating.
const STAKE: f64 = 64.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    Puzzle,
    Save,
}

impl Family {
    pub fn stem(self) -> &'static str {
        match self {
            Self::Puzzle => "puzzle",
            Self::Save => "save",
        }
    }

    pub fn kind(self) -> Kind {
        Kind::new(self.stem())
    }

    /// Of any one, and of today's.
    pub fn names(self, t: &Texts) -> [&'static str; 2] {
        match self {
            Self::Puzzle => [t.puzzle_name(), t.puzzle_of_the_day()],
            Self::Save => [t.save_name(), t.save_of_the_day()],
        }
    }

    pub fn numbered(self, grade: u8, number: u64) -> Route {
        Route::new(format_args!("{}/{grade}/{number}", self.stem()))
    }

    pub fn numbered_id(self, grade: u8, number: u64) -> String {
        format!("{}-{grade}-{number}", self.stem())
    }

    /// How many rows of a game make one, if the player let one get away in it.
    pub fn rows_in(self, game: &Record) -> Option<usize> {
        match self {
            Self::Puzzle => game.missed_after,
            Self::Save => game.blown_after,
        }
    }

    pub fn of_game(self, rules: Rules, game_id: &str) -> Route {
        Route::new(format_args!("{}/missed/{}/{game_id}", self.stem(), rules.with_tries(None)))
    }

    pub fn id_of_game(self, game_id: &str) -> String {
        format!("{}-{game_id}", if self == Self::Save { "blown" } else { "missed" })
    }

    pub(super) fn reopen(self, record: &Record) -> Route {
        match grade_and_number(&record.id) {
            Some((grade, number)) => self.numbered(grade, number),
            None => self.of_game(record.card.rules, record.id.split_once('-').unwrap_or_default().1),
        }
    }
}

pub(super) fn grade_and_number(id: &str) -> Option<(u8, u64)> {
    let (grade, number) = id.strip_prefix("puzzle-").or(id.strip_prefix("save-"))?.split_once('-')?;
    Some((grade.parse().ok()?, number.parse().ok()?))
}

/// Every numbered puzzle and save that has been played, oldest first, with its grade and number.
fn played(store: &Store) -> Vec<(u8, u64, Summary)> {
    let ids = store.ledger_ids().into_iter().filter(|id| [kind::PUZZLE, kind::SAVE].contains(&id.kind));
    let ledgers = ids.map(|id| store.ledger(id.kind, id.rules));
    let mut games: Vec<_> = ledgers
        .flat_map(|ledger| ledger.games.clone())
        .filter_map(|game| grade_and_number(game.id()?).map(|(grade, number)| (grade, number, game)))
        .collect();
    games.sort_by_key(|(.., game)| game.sequence);
    games
}

/// The lowest number of a grade that has not been played.
pub fn first_unplayed(store: &Store, family: Family, grade: u8) -> Route {
    let own =
        played(store).into_iter().filter(|(own, _, game)| *own == grade && game.batch.kind == family.kind());
    let numbers: HashSet<u64> = own.map(|(_, number, _)| number).collect();
    family.numbered(grade, (1..u64::MAX).find(|number| !numbers.contains(number)).unwrap_or(1))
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

    /// A player's first save is of the easiest grade, whatever their puzzles have earned, and each one solved opens the next.
    pub fn next(&self, store: &Store, family: Family) -> Route {
        let solved =
            played(store).into_iter().filter(|(.., game)| game.solved && game.batch.kind == family.kind());
        let highest = if family == Family::Save {
            1 + solved.map(|(grade, ..)| grade.min(5)).max().unwrap_or(0)
        } else {
            u8::MAX
        };
        first_unplayed(store, family, self.grade().min(highest))
    }
}
