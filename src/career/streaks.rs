use std::collections::BTreeMap;

use baseball_rules::{Date, Rules};

use super::earnings::Best;
use super::kind;
use crate::store::{Earned, Kind, Ledger, Store, Summary, Verdict};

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
        let ledger = store.ledger(kind, rules);
        let streaks = if *kind == kind::DAILY {
            Self::of_days(&ledger, &carried_runs(store, rules), today.ordinal())
        } else {
            Self { current: ledger.tally.streak, best: ledger.tally.best_streak, rain_outs: Vec::new() }
        };
        let earned = store.earned(&Best::Streak.name(kind, rules)).and_then(|best| best.try_into().ok());
        Self { best: streaks.best.max(earned.unwrap_or(0)), ..streaks }
    }

    /// Only a game that was begun by its own date counts. A win with help leaves the streak as it was.
    fn of_days(ledger: &Ledger, carried: &BTreeMap<u32, u32>, today: u32) -> Self {
        // Tomorrow may have been played further east. Any later day was played with the clock set ahead.
        let counted = ledger.games.iter().filter(|game| !game.is_late() && game.day <= today + 1);
        let played = counted.map(|game| (game.day, (game.verdict, game.assisted)));
        let days: BTreeMap<u32, (Verdict, bool)> =
            played.chain(carried.keys().map(|&day| (day, (Verdict::Won, false)))).collect();
        let (mut streaks, mut due) = (Self::default(), 0);
        for (day, (verdict, had_help)) in days {
            streaks.miss(due..day);
            streaks.current = match verdict {
                Verdict::Won if had_help => streaks.current,
                Verdict::Won => {
                    streaks.current.saturating_add(1).max(carried.get(&day).copied().unwrap_or(0))
                }
                _ => 0,
            };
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

/// The start of the name under which a backup link leaves the part of a streak that is older than its calendar.
pub(super) fn run_prefix(rules: Rules) -> String {
    format!("run-{rules}-")
}

/// By day, the streak that ended with a win on that day.
fn carried_runs(store: &Store, rules: Rules) -> BTreeMap<u32, u32> {
    let prefix = run_prefix(rules);
    let run = |earned: &Earned| {
        let date: Date = earned.name.strip_prefix(&prefix)?.parse().ok()?;
        Some((date.ordinal(), earned.value.try_into().ok()?))
    };
    store.earned_under(&prefix).filter_map(run).collect()
}

/// `None` if that day's game has not been finished.
pub fn daily_result(store: &Store, rules: Rules, date: Date) -> Option<Summary> {
    let day = date.ordinal();
    store.ledger(&kind::DAILY, rules).games.iter().rfind(|game| game.day == day).cloned()
}
