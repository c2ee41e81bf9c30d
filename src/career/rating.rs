//! The skill rating, and the player's commonest mistake.

use crate::store::{Mistake, Record, Store};

/// Each game moves the rating a tenth of the way to its skill score. The first ten are simply averaged.
const MEMORY: usize = 10;
/// Mistakes are counted over this many of the latest games.
const RECENT_GAMES: usize = 30;

/// The day and the rating after each game that has a skill score and had no help.
pub fn history(store: &Store) -> Vec<(u32, f64)> {
    let (mut rating, mut history) = (0.0, Vec::new());
    for game in store.timeline().iter().filter(|game| !game.assisted) {
        if let Some(skill) = game.skill {
            rating += (f64::from(skill) - rating) / (history.len() + 1).min(MEMORY) as f64;
            history.push((game.played_on(), rating));
        }
    }
    history
}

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
