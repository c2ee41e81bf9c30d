//! The player's commonest mistake.

use crate::store::{Mistake, Record, Store};

/// Mistakes are counted over this many of the latest games.
const RECENT_GAMES: usize = 30;

pub struct Habit {
    pub mistake: Mistake,
    pub times: usize,
    /// The games that it was counted over.
    pub games: usize,
}

pub fn commonest_mistake(store: &Store) -> Option<Habit> {
    let graded = store.newest_records().into_iter().filter(|game| game.skill.is_some());
    let games: Vec<&Record> = graded.take(RECENT_GAMES).collect();
    let habit = |mistake: Mistake| {
        let times = games.iter().flat_map(|game| &game.mistakes).filter(|&&one| one == mistake).count();
        Habit { mistake, times, games: games.len() }
    };
    Mistake::ALL.map(habit).into_iter().filter(|habit| habit.times > 0).max_by_key(|habit| habit.times)
}
