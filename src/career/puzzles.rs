//! The puzzles and saves that have been played, and which one comes next.

use std::collections::HashSet;

use baseball_rules::Rules;
use baseball_solver::protocol::Puzzle;
use strum::IntoStaticStr;

use super::kind;
use crate::i18n::Texts;
use crate::routes::Route;
use crate::store::{Kind, Record, Store, Summary};

/// Every so many of those that the main button deals is a save.
const SAVE_EVERY: usize = 3;
/// So many solves running, with no hint, lead to the next grade.
const SOLVES_TO_RISE: usize = 2;

#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Family {
    Puzzle,
    Save,
}

impl Family {
    pub fn kind(self) -> Kind {
        Kind::new(self.into_str())
    }

    pub fn name(self, t: &Texts) -> &'static str {
        match self {
            Self::Puzzle => t.puzzle_name(),
            Self::Save => t.save_name(),
        }
    }

    pub fn numbered(self, grade: u8, number: u64) -> Route {
        Route::new(format_args!("{}/{grade}/{number}", self.into_str()))
    }

    pub fn numbered_id(self, grade: u8, number: u64) -> String {
        format!("{}-{grade}-{number}", self.into_str())
    }

    /// How many rows of a game make one, if the player let one get away in it.
    pub fn rows_in(self, game: &Record) -> Option<usize> {
        match self {
            Self::Puzzle => game.missed_after,
            Self::Save => game.blown_after,
        }
    }

    pub fn of_game(self, rules: Rules, game_id: &str) -> Route {
        Route::new(format_args!("{}/missed/{}/{game_id}", self.into_str(), rules.with_tries(None)))
    }

    pub fn id_of_game(self, game_id: &str) -> String {
        format!("{}-{game_id}", if self == Self::Save { "blown" } else { "missed" })
    }

    pub fn reopen(self, record: &Record) -> Route {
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
    let ledgers = ids.map(|id| store.ledger(&id.kind, id.rules));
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

/// The grade that suits the player: that of their latest, one down after a miss, and one up after a run of solves.
pub fn grade(store: &Store) -> u8 {
    let played = played(store);
    let Some(&(latest, _, ref game)) = played.last() else { return *Puzzle::GRADES.start() };
    let run =
        played.iter().rev().take_while(|(grade, _, game)| *grade == latest && game.is_clean_win()).count();
    let grade = latest.saturating_add(u8::from(run >= SOLVES_TO_RISE)).saturating_sub(u8::from(!game.solved));
    grade.clamp(*Puzzle::GRADES.start(), *Puzzle::GRADES.end())
}

/// A new puzzle or save of this grade.
pub fn next(store: &Store, grade: u8) -> Route {
    let is_a_save = (played(store).len() + 1).is_multiple_of(SAVE_EVERY);
    first_unplayed(store, if is_a_save { Family::Save } else { Family::Puzzle }, grade)
}
