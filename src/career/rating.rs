//! The skill rating, and the player's commonest mistake.

use std::cmp::Ordering;

use crate::store::{Mistake, Record, Store, Summary};

/// Each game moves the rating up to a tenth of the way to its skill score. The first ten are averaged.
const MEMORY: f64 = 10.0;
/// A game counts in full from this many choices on. The opening guess is none, so a lucky second guess says little.
const FULL_CHOICES: u32 = 4;
/// Progress is judged from at least the first of these many games, and at most the second.
const GAMES_TO_JUDGE: [usize; 2] = [10, 40];
/// A smaller change in skill is called none.
const LEAST_CHANGE: f64 = 5.0;
/// Mistakes are counted over this many of the latest games.
const RECENT_GAMES: usize = 30;

struct Graded {
    day: u32,
    skill: f64,
    weight: f64,
}

/// The games that have a skill score and had no help, oldest first.
fn graded(store: &Store) -> Vec<Graded> {
    let graded = |game: &Summary| {
        let choices = game.guesses.saturating_sub(1).clamp(1, FULL_CHOICES);
        Some(Graded {
            day: game.played_on(),
            skill: game.skill?.into(),
            weight: f64::from(choices) / f64::from(FULL_CHOICES),
        })
    };
    store.timeline().iter().filter(|game| !game.assisted).filter_map(graded).collect()
}

/// The day and the rating after each game.
pub fn history(store: &Store) -> Vec<(u32, f64)> {
    let (mut rating, mut weights) = (0.0, 0.0);
    let after = |game: Graded| {
        weights = MEMORY.min(weights + game.weight);
        rating += (game.skill - rating) * game.weight / weights;
        (game.day, rating)
    };
    graded(store).into_iter().map(after).collect()
}

#[derive(Debug, PartialEq, Eq)]
pub enum Progress {
    /// It takes this many more games to tell.
    TooEarly(usize),
    /// The mean skill of the latest `games`, against that of as many before them.
    Known { direction: Ordering, games: usize, before: u8, now: u8 },
}

pub fn progress(store: &Store) -> Progress {
    let (all, [least, most]) = (graded(store), GAMES_TO_JUDGE);
    if all.len() < least {
        return Progress::TooEarly(least - all.len());
    }
    let games = all.len().min(most) / 2;
    let (earlier, later) = all[all.len() - 2 * games..].split_at(games);
    let [(before, doubt_before), (now, doubt_now)] = [earlier, later].map(mean_and_its_variance);
    // Games differ widely by chance, so a change must also stand out from that.
    let is_real = (now - before).abs() >= LEAST_CHANGE.max(1.5 * (doubt_before + doubt_now).sqrt());
    let direction = if is_real { now.total_cmp(&before) } else { Ordering::Equal };
    Progress::Known { direction, games, before: before.round() as u8, now: now.round() as u8 }
}

fn mean_and_its_variance(games: &[Graded]) -> (f64, f64) {
    let weights: f64 = games.iter().map(|game| game.weight).sum();
    let mean = games.iter().map(|game| game.weight * game.skill).sum::<f64>() / weights;
    (mean, games.iter().map(|game| (game.weight * (game.skill - mean) / weights).powi(2)).sum())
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
