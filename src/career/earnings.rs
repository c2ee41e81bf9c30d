//! Writes down what the records have earned. Records are merged, folded and read by a clock that can be wrong, so
//! screens show what is written here, which only ever rises.

use baseball_rules::{Date, Rules};
use strum::IntoStaticStr;

use super::{Streaks, feats, season};
use crate::store::{Earned, ImportError, Imported, Kind, LedgerId, Store};

/// What each ledger has a best of. Pitches and milliseconds are stored as negative numbers, so that more is better.
#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Best {
    Streak,
    Guesses,
    Time,
}

impl Best {
    pub fn name(self, kind: &Kind, rules: Rules) -> String {
        format!("{}-{kind}-{rules}", self.into_str())
    }

    fn of(self, id: &LedgerId, value: i64) -> Earned {
        Earned { name: self.name(&id.kind, id.rules), value }
    }
}

/// The fewest pitches and the least time among a ledger's own games.
pub fn quickest_wins(store: &Store, id: &LedgerId) -> Vec<Earned> {
    let tally = &store.ledger(&id.kind, id.rules).tally;
    let fewest = tally.wins_by_guesses.iter().position(|&wins| wins > 0);
    let time = tally.best_millis.and_then(|millis| 0i64.checked_sub_unsigned(millis));
    let fewest = fewest.map(|place| Best::Guesses.of(id, -1 - place as i64));
    fewest.into_iter().chain(time.map(|time| Best::Time.of(id, time))).collect()
}

/// Returns the stored names of the bests and the feats that are new.
pub fn write_down(store: &mut Store, today: Date) -> Vec<String> {
    let mut new = Vec::new();
    for id in store.ledger_ids() {
        let streak = Streaks::of(store, &id.kind, id.rules, today).best;
        let streak = (streak > 0).then(|| Best::Streak.of(&id, streak.into()));
        let bests = streak.into_iter().chain(quickest_wins(store, &id));
        new.extend(bests.filter(|best| store.earn(&best.name, best.value)).map(|best| best.name));
    }
    let steps = season::steps(store);
    if steps > 0 {
        store.earn(season::STEPS, steps as i64);
    }
    new.extend(feats::achieved(store).into_iter().filter(|name| store.earn(name, 1)));
    new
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

/// A backup link brings bests without the games that set them.
pub fn ledgers_with_bests(store: &Store) -> impl Iterator<Item = LedgerId> {
    store.earned_under("streak-").filter_map(|earned| {
        let (kind, rules) = earned.name.strip_prefix("streak-")?.split_once('-')?;
        Some(LedgerId { kind: Kind::named(kind), rules: rules.parse().ok()? })
    })
}

pub fn best_millis(store: &Store, kind: &Kind, rules: Rules) -> Option<u64> {
    store.earned(&Best::Time.name(kind, rules)).map(i64::unsigned_abs)
}
