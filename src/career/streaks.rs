use std::collections::BTreeMap;

use baseball_rules::{Date, Rules};

use super::earnings::best_streak_name;
use super::kind;
use crate::store::{Kind, Ledger, Store, Summary, Verdict};

/// A missed day is forgiven if the last one was at least this many days before it.
const DAYS_BETWEEN_RAIN_OUTS: u32 = 7;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Streaks {
    pub current: u32,
    pub best: u32,
    /// The missed days that a daily's streak outlived, oldest first, as [`Date::ordinal`].
    pub rain_outs: Vec<u32>,
}

impl Streaks {
    /// Runs of days for the daily, and runs of wins for any other kind of game.
    pub fn of(store: &Store, kind: &Kind, rules: Rules, today: Date) -> Self {
        let ledger = store.ledger(kind.clone(), rules);
        let streaks = if *kind == kind::DAILY {
            Self::of_days(&ledger, today.ordinal())
        } else {
            Self { current: ledger.tally.streak, best: ledger.tally.best_streak, rain_outs: Vec::new() }
        };
        let earned = store.earned(&best_streak_name(kind, rules)).and_then(|best| best.try_into().ok());
        Self { best: streaks.best.max(earned.unwrap_or(0)), ..streaks }
    }

    /// Only a game that was begun by its own date counts. A win with help leaves its day as if it were missed.
    fn of_days(ledger: &Ledger, today: u32) -> Self {
        // A day that has not come yet was played with the clock set ahead.
        let counts = |game: &&Summary| {
            !game.is_late() && game.day <= today && !(game.assisted && game.verdict == Verdict::Won)
        };
        let days: BTreeMap<u32, Verdict> =
            ledger.games.iter().filter(counts).map(|game| (game.day, game.verdict)).collect();
        let (mut streaks, mut due) = (Self::default(), 0);
        for (day, verdict) in days {
            streaks.miss(due..day);
            if verdict == Verdict::Won {
                streaks.current += 1
            } else {
                streaks.current = 0
            }
            streaks.best = streaks.best.max(streaks.current);
            due = day + 1;
        }
        streaks.miss(due..today);
        streaks
    }

    fn miss(&mut self, days: std::ops::Range<u32>) {
        let is_forgiven =
            self.rain_outs.last().is_none_or(|last| days.start - last >= DAYS_BETWEEN_RAIN_OUTS);
        match days.len() {
            0 => {}
            1 if self.current > 0 && is_forgiven => self.rain_outs.push(days.start),
            _ => self.current = 0,
        }
    }
}

/// `None` if that day's game has not been finished.
pub fn daily_result(store: &Store, rules: Rules, date: Date) -> Option<Summary> {
    let day = date.ordinal();
    store.ledger(kind::DAILY, rules).games.iter().rfind(|game| game.day == day).cloned()
}
