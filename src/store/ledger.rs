//! Records, archives and totals, read together. A game counts once, however many of them hold it, so tabs
//! and devices can be merged in any order.

use std::cell::OnceCell;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::rc::Rc;

use baseball_rules::Rules;

use super::archive::Archive;
use super::entry::holds_results;
use super::record::LAST_SEQUENCE;
use super::summary::Detail;
use super::tally::Totals;
use super::{Entry, Kind, Record, Store, Summary, Tally, ToldResults, Verdict};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LedgerId {
    pub kind: Kind,
    pub rules: Rules,
}

/// The games of one kind under one rule set.
#[derive(Clone, Debug)]
pub struct Ledger {
    /// Oldest first. Games that version 1 added up are in the tally alone.
    pub games: Vec<Summary>,
    pub tally: Tally,
}

impl Ledger {
    fn new(mut games: Vec<Summary>, totals: &[&Totals]) -> Self {
        games.retain(|game| !totals.iter().any(|totals| totals.covers(game)));
        put_in_order(&mut games);
        let mut tally = Tally::default();
        totals.iter().for_each(|totals| tally.add(&totals.tally));
        // Totals come before every game, and a streak runs on from those of the device that played next.
        let next_device = games.first().and_then(|game| game.batch.device.as_ref());
        let leading =
            totals.iter().filter(|totals| next_device.is_none_or(|device| *device == totals.device));
        tally.streak = leading.map(|totals| totals.tally.streak).max().unwrap_or(0);
        games.iter().for_each(|game| tally.count(game));
        Self { games, tally }
    }

    pub fn game(&self, id: &str) -> Option<&Summary> {
        self.games.iter().rfind(|game| game.id() == Some(id))
    }
}

/// Sorts games oldest first. Of two copies of one game, the one that ended first stays.
pub(super) fn put_in_order(games: &mut Vec<Summary>) {
    let is_summarised = |game: &Summary| !matches!(game.detail, Detail::Whole(_));
    games.sort_by_key(|game| (game.sequence, game.identity, is_summarised(game)));
    let mut seen = HashSet::with_capacity(games.len());
    games.retain(|game| seen.insert(game.identity));
}

/// `games` are oldest first. Returns whether the game is new to them.
fn insert_or_replace(games: &mut Vec<Summary>, game: Summary) -> bool {
    let end = games.partition_point(|known| known.sequence <= game.sequence);
    let mut level = games[..end].iter_mut().rev().take_while(|known| known.sequence == game.sequence);
    let known = level.find(|known| known.identity == game.identity && known.batch.kind == game.batch.kind);
    let is_new = known.is_none();
    match known {
        Some(known) => *known = game,
        None => games.insert(end, game),
    }
    is_new
}

impl Record {
    pub(super) fn ledger(&self) -> LedgerId {
        LedgerId { kind: self.kind.clone(), rules: self.card.rules }
    }
}

impl Totals {
    pub(super) fn ledger(&self) -> LedgerId {
        LedgerId { kind: self.kind.clone(), rules: self.rules }
    }
}

impl Store {
    pub fn ledger(&self, kind: &Kind, rules: Rules) -> Rc<Ledger> {
        let id = LedgerId { kind: kind.clone(), rules };
        if let Some((_, ledger)) = self.ledgers.borrow().iter().find(|(known, _)| *known == id) {
            return ledger.clone();
        }
        let mut games: Vec<_> = self.records_in(&id).map(Summary::of).collect();
        games.extend(self.archives_in(&id).flat_map(Archive::games));
        for told in self.all::<ToldResults>().filter(|told| told.ledger() == id) {
            let known: HashMap<u64, &Summary> = games.iter().map(|game| (game.identity, game)).collect();
            let is_news =
                |game: &Summary| known.get(&game.identity).is_none_or(|known| game.overrules(known));
            games.extend(told.games().filter(is_news).collect::<Vec<_>>());
        }
        let ledger = Rc::new(Ledger::new(games, &self.totals_in(&id).0));
        self.ledgers.borrow_mut().push((id, ledger.clone()));
        ledger
    }

    /// The games of all ledgers, oldest first.
    pub fn timeline(&self) -> Rc<Vec<Summary>> {
        let read = || {
            let mut games: Vec<Summary> = self.ledgers().flat_map(|ledger| ledger.games.clone()).collect();
            games.sort_by_key(|game| game.sequence);
            games.into()
        };
        self.timeline.get_or_init(read).clone()
    }

    pub fn ledgers(&self) -> impl Iterator<Item = Rc<Ledger>> {
        self.ledger_ids().into_iter().map(|id| self.ledger(&id.kind, id.rules))
    }

    /// Every ledger that has a game.
    pub fn ledger_ids(&self) -> BTreeSet<LedgerId> {
        let archived = self.keys_under("archive:").filter_map(Archive::ledger_of);
        let added_up = self.totals().map(Totals::ledger).chain(self.all().map(ToldResults::ledger));
        self.records().map(Record::ledger).chain(added_up).chain(archived).collect()
    }

    /// The rule sets that games of one kind were played under.
    pub fn rules_played(&self, kind: &Kind) -> Vec<Rules> {
        self.ledger_ids().into_iter().filter(|id| id.kind == *kind).map(|id| id.rules).collect()
    }

    /// The games of one kind, under all rules.
    pub fn total(&self, kind: &Kind) -> Tally {
        let mut total = Tally::default();
        for rules in self.rules_played(kind) {
            total.add(&self.ledger(kind, rules).tally);
        }
        total
    }

    /// A game that can still be reopened.
    pub fn record(&self, id: &str) -> Option<Record> {
        self.recent_record(id)
            .cloned()
            .or_else(|| self.ledgers().find_map(|ledger| ledger.game(id)?.record()))
    }

    /// A game that has not been folded yet.
    pub fn recent_record(&self, id: &str) -> Option<&Record> {
        self.get(&Record::key_for(id))
    }

    /// Files a finished game as the newest of its ledger, unless it is there already.
    pub fn add_record(&mut self, record: Record) {
        let (id, identity) = (record.ledger(), Summary::of(&record).identity);
        let ledger = self.ledger(&id.kind, id.rules);
        if ledger.games.iter().any(|game| game.identity == identity) {
            return;
        }
        let after_newest = ledger.games.last().map_or(0, |newest| newest.sequence + 1);
        drop(ledger);
        self.update_record(Record {
            sequence: record.sequence.max(after_newest).min(2 * LAST_SEQUENCE - 1),
            ..record
        });
    }

    /// Stores a record that is the newest of its ledger, or that only adds to one that is there. What has been added up
    /// is brought up to date and not read again, so that this takes no longer in a long career.
    pub fn update_record(&mut self, record: Record) {
        let (id, game) = (record.ledger(), Summary::of(&record));
        let (mut ledgers, mut timeline) = (self.ledgers.take(), self.timeline.take());
        self.put(record);
        self.fold(&id, Vec::new());
        if let Some((_, ledger)) = ledgers.iter_mut().find(|(known, _)| *known == id) {
            let Ledger { games, tally } = Rc::make_mut(ledger);
            if insert_or_replace(games, game.clone()) {
                tally.count(&game);
            }
        }
        if let Some(games) = &mut timeline {
            insert_or_replace(Rc::make_mut(games), game);
        }
        (self.ledgers, self.timeline) = (ledgers.into(), timeline.map(OnceCell::from).unwrap_or_default());
    }

    pub fn has_results(&self) -> bool {
        self.keys().any(holds_results)
    }

    /// Whether the player has yet to win a game, or to finish a few.
    pub fn is_new(&self) -> bool {
        const FEW: usize = 3;
        let results = self.keys().filter(|key| holds_results(key)).take(FEW).count();
        results < FEW
            && !self.has_earned_any("feat-")
            && self.records().filter(|record| record.verdict() != Verdict::Won).count() == results
    }

    /// The games that have not been folded yet.
    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.all()
    }

    pub fn newest_records(&self) -> Vec<&Record> {
        let mut records: Vec<&Record> = self.records().collect();
        records.sort_by_key(|record| std::cmp::Reverse(record.sequence));
        records
    }

    pub(super) fn records_in(&self, id: &LedgerId) -> impl Iterator<Item = &Record> {
        self.records().filter(|record| record.kind == id.kind && record.card.rules == id.rules)
    }

    pub(super) fn archives_in(&self, id: &LedgerId) -> impl Iterator<Item = &Archive> {
        self.keys_under(&Archive::prefix(id)).filter_map(|key| self.get(key))
    }

    fn totals(&self) -> impl Iterator<Item = &Totals> {
        self.all()
    }

    /// Each device's largest totals, and the others, which those replace.
    pub(super) fn totals_in(&self, id: &LedgerId) -> (Vec<&Totals>, Vec<&Totals>) {
        let all: Vec<&Totals> = self.totals().filter(|totals| totals.ledger() == *id).collect();
        let is_beaten_by = |one: &Totals, other: &Totals| {
            other.device == one.device && other.tally.played > one.tally.played
        };
        all.iter().partition(|one| !all.iter().any(|other| is_beaten_by(one, other)))
    }
}
