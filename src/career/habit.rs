//! The player's commonest mistake, or that they make none.

use crate::store::{Mistake, Record, Store};

/// Mistakes are counted over this many of the latest games.
const RECENT_GAMES: usize = 30;

/// Fewer games than this show no habit.
const FEWEST_GAMES: usize = 3;

pub struct Habit {
    pub mistake: Mistake,
    pub times: usize,
    /// The games that it was counted over.
    pub games: usize,
}

pub fn commonest_mistake(store: &Store) -> Option<Habit> {
    let games = graded(store);
    let habit = |mistake: Mistake| {
        let times = games.iter().flat_map(|game| &game.mistakes).filter(|&&one| one == mistake).count();
        Habit { mistake, times, games: games.len() }
    };
    Mistake::ALL.map(habit).into_iter().filter(|habit| habit.times > 0).max_by_key(|habit| habit.times)
}

pub fn is_careful(store: &Store) -> bool {
    let games = graded(store);
    games.len() >= FEWEST_GAMES && games.iter().all(|game| game.mistakes.is_empty())
}

fn graded(store: &Store) -> Vec<&Record> {
    store.newest_records().into_iter().filter(|game| game.skill.is_some()).take(RECENT_GAMES).collect()
}
