use std::collections::HashSet;

use baseball_rules::{Date, Rules};

use super::{earnings::best_streak_name, kind};
use crate::store::{Kind, Ledger, Store, Summary, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streaks {
    pub current: u32,
    pub best: u32,
}

impl Streaks {
    /// Runs of days for the daily, and runs of wins for any other kind of game.
    pub fn of(store: &Store, kind: &Kind, rules: Rules, today: Date) -> Self {
        let ledger = store.ledger(kind.clone(), rules);
        let Self { current, best } = if *kind == kind::DAILY {
            Self::of_days(&ledger, today.ordinal())
        } else {
            Self { current: ledger.tally.streak, best: ledger.tally.best_streak }
        };
        let earned = store.earned(&best_streak_name(kind, rules)).and_then(|best| best.try_into().ok());
        Self { current, best: best.max(earned.unwrap_or(0)) }
    }

    /// A day counts if it has an unassisted win that was begun by its own date.
    fn of_days(ledger: &Ledger, today: u32) -> Self {
        // A day that has not come yet was played with the clock set ahead.
        let counts = |game: &&Summary| {
            game.verdict == Verdict::Won && !game.assisted && !game.is_late() && game.day <= today
        };
        let days: HashSet<u64> = ledger.games.iter().filter(counts).map(|game| game.day.into()).collect();
        let run_until = |last: u64| (0..=last).rev().take_while(|day| days.contains(day)).count() as u32;
        let last_days = days.iter().filter(|&day| !days.contains(&(day + 1)));
        let is_today_open = ledger.games.iter().all(|game| game.day != today);
        Self {
            current: run_until(today.saturating_sub(is_today_open.into()).into()),
            best: last_days.map(|&day| run_until(day)).max().unwrap_or(0),
        }
    }
}

/// `None` if that day's game has not been finished.
pub fn daily_result(store: &Store, rules: Rules, date: Date) -> Option<Summary> {
    let day = date.ordinal();
    store.ledger(kind::DAILY, rules).games.iter().rfind(|game| game.day == day).cloned()
}
