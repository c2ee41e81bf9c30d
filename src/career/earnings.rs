//! Writes down what the records have earned. Records are merged, folded and read by a clock that can be wrong, so
//! screens show what is written here, which only ever rises.

use baseball_rules::{Date, Rules};

use super::{Streaks, feats, season};
use crate::store::{Earned, ImportError, Imported, Kind, LedgerId, Store};

/// Returns the stored names of the feats that are new.
pub fn write_down(store: &mut Store, today: Date) -> Vec<String> {
    for LedgerId { kind, rules } in store.ledger_ids() {
        let best = Streaks::of(store, &kind, rules, today).best;
        if best > 0 {
            store.earn(&best_streak_name(&kind, rules), best.into());
        }
        if let Some(millis) =
            store.ledger(&kind, rules).tally.best_millis.and_then(|millis| i64::try_from(millis).ok())
        {
            store.earn(&best_time_name(&kind, rules), -millis);
        }
    }
    let steps = season::steps(store);
    if steps > 0 {
        store.earn(season::STEPS, steps as i64);
    }
    let achieved = feats::achieved(store);
    for name in &achieved {
        store.earn(name, 1);
    }
    achieved
}

/// Each side's earnings are written down before the two are merged, since together their games may say less.
pub fn import(store: &mut Store, text: &str, today: Date) -> Result<Imported, ImportError> {
    let theirs = read_alone(text, today)?;
    write_down(store, today);
    let imported = store.import(text)?;
    for Earned { name, value } in theirs.all() {
        store.earn(name, *value);
    }
    write_down(store, today);
    Ok(imported)
}

/// The career in an export, as a browser with nothing else would show it.
pub fn read_alone(text: &str, today: Date) -> Result<Store, ImportError> {
    let mut store = Store::default();
    store.import(text)?;
    write_down(&mut store, today);
    Ok(store)
}

pub(super) fn best_streak_name(kind: &Kind, rules: Rules) -> String {
    format!("streak-{kind}-{rules}")
}

/// Its value is negative, so that more is better.
fn best_time_name(kind: &Kind, rules: Rules) -> String {
    format!("time-{kind}-{rules}")
}

/// A backup link brings bests without the games that set them.
pub fn ledgers_with_bests(store: &Store) -> impl Iterator<Item = LedgerId> {
    store.earned_under("streak-").filter_map(|earned| {
        let (kind, rules) = earned.name.strip_prefix("streak-")?.split_once('-')?;
        Some(LedgerId { kind: Kind::named(kind), rules: rules.parse().ok()? })
    })
}

pub fn best_millis(store: &Store, kind: &Kind, rules: Rules) -> Option<u64> {
    store.earned(&best_time_name(kind, rules)).map(i64::unsigned_abs)
}
