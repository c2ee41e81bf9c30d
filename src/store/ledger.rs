//! Records and totals, read together. A ledger is one device's games of one kind under one rule set: its
//! largest totals, and the records after them.

use std::cmp::Ordering;

use baseball_rules::{Date, Rules};

use super::{Entry, Kind, Record, Store, Tally, Verdict, totals::Totals};
use crate::route::Route;

/// How many games of each ledger stay whole, to be reopened.
pub const RECENT_GAMES: usize = 20;

struct Ledger<'a> {
    rules: Rules,
    device: &'a str,
    totals: Option<&'a Totals>,
    /// Oldest first.
    records: Vec<&'a Record>,
    /// Keys of what `totals` already covers.
    spent: Vec<String>,
}

impl Ledger<'_> {
    fn tally(&self, records: usize) -> Tally {
        let mut tally = self.totals.map(|totals| totals.tally.clone()).unwrap_or_default();
        self.records[..records].iter().for_each(|record| tally.count(record));
        tally
    }
}

/// Sorts entries by ledger; within one, the totals come first, largest first, and then the records in order.
fn place(entry: &Entry) -> Option<(Kind, Rules, &str, i64, &str)> {
    match entry {
        Entry::Totals(totals) => {
            Some((totals.kind, totals.rules, &totals.device, -1 - i64::from(totals.tally.played), ""))
        }
        Entry::Record(record) => {
            Some((record.kind, record.card.rules, &record.device, record.order.into(), &record.id))
        }
        _ => None,
    }
}

impl Store {
    /// One sort serves every order, since each copy of it would add to the download.
    fn sorted_results(&self, kind: Kind, order: fn(&Entry, &Entry) -> Ordering) -> Vec<&Entry> {
        let mut entries: Vec<&Entry> =
            self.entries().filter(|entry| place(entry).is_some_and(|place| place.0 == kind)).collect();
        entries.sort_unstable_by(|a, b| order(a, b));
        entries
    }

    fn ledgers(&self, kind: Kind) -> Vec<Ledger<'_>> {
        let mut ledgers: Vec<Ledger> = Vec::new();
        for entry in self.sorted_results(kind, |a, b| place(a).cmp(&place(b))) {
            let Some((_, rules, device, ..)) = place(entry) else { continue };
            let open = ledgers.pop_if(|last| (last.rules, last.device) == (rules, device));
            let mut ledger =
                open.unwrap_or(Ledger { rules, device, totals: None, records: vec![], spent: vec![] });
            let through = ledger.totals.map(|totals| (totals.through.0, &totals.through.1));
            match entry {
                Entry::Totals(totals) if through.is_none() => ledger.totals = Some(totals),
                Entry::Record(record) if Some((record.order, &record.id)) > through => {
                    ledger.records.push(record)
                }
                _ => ledger.spent.push(entry.key()),
            }
            ledgers.push(ledger);
        }
        ledgers
    }

    /// Files a finished game as its device's newest, unless it has a record already.
    pub fn add_record(&mut self, record: Record) {
        if self.record(&record.id).is_some() {
            return;
        }
        let newest = self.entries().filter_map(|entry| match entry {
            Entry::Record(other) if other.device == record.device => Some(other.order),
            Entry::Totals(totals) if totals.device == record.device => Some(totals.through.0),
            _ => None,
        });
        let order = newest.max().unwrap_or(0).saturating_add(1);
        let kind = record.kind;
        self.put(Entry::Record(Record { order, ..record }));
        self.fold(kind);
    }

    /// Folds old records into totals. New totals are written before anything is removed, so it can be cut
    /// short, or run in two tabs at once.
    pub(super) fn fold(&mut self, kind: Kind) {
        // Totals that a later version wrote cannot be seen, and so cannot be added to.
        if !kind.folds() || self.has_later_data() {
            return;
        }
        let (mut folded, mut spent) = (Vec::new(), Vec::new());
        for mut ledger in self.ledgers(kind) {
            let old = &ledger.records[..ledger.records.len().saturating_sub(RECENT_GAMES)];
            if let Some(last) = old.last() {
                let Ledger { rules, device, .. } = ledger;
                let (through, tally) = ((last.order, last.id.clone()), ledger.tally(old.len()));
                let totals = Totals { device: device.into(), kind, rules, through, tally };
                spent.extend(ledger.totals.map(Totals::key).filter(|key| *key != totals.key()));
                spent.extend(old.iter().map(|record| Record::key(&record.id)));
                folded.push(totals);
            }
            spent.append(&mut ledger.spent);
        }
        folded.into_iter().for_each(|totals| self.put(Entry::Totals(totals)));
        spent.iter().for_each(|key| self.remove(key));
    }

    /// The games of one kind on all devices, for each rule set that has any.
    pub fn tallies(&self, kind: Kind) -> Vec<(Rules, Tally)> {
        let ledgers = self.ledgers(kind);
        let by_rules = ledgers.chunk_by(|a, b| a.rules == b.rules);
        let merge = |ledgers: &[Ledger]| {
            let mut merged = Tally::default();
            // The streak shown is this device's, or failing that the one that was played on last.
            let mut shown = None;
            for ledger in ledgers {
                let tally = ledger.tally(ledger.records.len());
                let claim = Some((
                    self.device() == Some(ledger.device),
                    ledger.records.last().map(|last| last.ended),
                ));
                if claim > shown {
                    (shown, merged.streak) = (claim, tally.streak);
                }
                merged.add(&tally);
            }
            (ledgers[0].rules, merged)
        };
        by_rules.map(merge).collect()
    }

    pub fn total(&self, kind: Kind) -> Tally {
        let mut total = Tally::default();
        self.tallies(kind).iter().for_each(|(_, tally)| total.add(tally));
        total
    }

    /// Newest first.
    pub fn recent(&self, kind: Kind, rules: Rules) -> Vec<&Record> {
        fn record(entry: &Entry) -> Option<&Record> {
            if let Entry::Record(record) = entry { Some(record) } else { None }
        }
        let newest_first = |a: &Entry, b: &Entry| {
            let [a, b] = [a, b].map(|entry| record(entry).map(|record| (record.ended, record.order)));
            b.cmp(&a)
        };
        let records = self.sorted_results(kind, newest_first).into_iter().filter_map(record);
        records.filter(|record| record.card.rules == rules).take(RECENT_GAMES).collect()
    }

    pub fn daily_record(&self, rules: Rules, date: Date) -> Option<&Record> {
        self.record(&Route::Daily(rules, Some(date)).fixed_game_id()?)
    }

    /// The current and the best run of days with an unassisted win that was begun on its own date.
    pub fn daily_streaks(&self, rules: Rules, today: Date) -> (u32, u32) {
        let (mut run, mut best, mut last_day) = (0, 0, 0);
        // Keys end in the date, so they come in date order.
        for entry in self.entries() {
            if let Entry::Record(record) = entry
                && record.kind == Kind::Daily
                && record.verdict() == Verdict::Won
                && !record.assisted
                && (record.card.rules, record.date()) == (rules, record.began)
            {
                run = if record.began.ordinal() == last_day + 1 { run + 1 } else { 1 };
                (best, last_day) = (best.max(run), record.began.ordinal());
            }
        }
        let today_is_open = self.daily_record(rules, today).is_none();
        (if last_day + u32::from(today_is_open) >= today.ordinal() { run } else { 0 }, best)
    }
}
