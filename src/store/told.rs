//! Results that came by a backup link, which has no room for their rows. A game's own record stands in place of one.

use std::rc::Rc;

use baseball_rules::circle::Finish;
use baseball_rules::{Date, Rules};
use serde::{Deserialize, Serialize};

use super::entry::{Flaw, hash, require};
use super::record::LAST_SEQUENCE;
use super::summary::{Batch, Detail};
use super::{Entry, Kind, LedgerId, Store, Summary, Verdict};

/// Of games that there is one of for each date. It is never edited: its key is a hash of its results.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ToldResults {
    pub kind: Kind,
    pub rules: Rules,
    /// A date, its [`Finish::code`], and if that is known, when the game ended.
    pub days: Vec<(Date, u8, Option<u64>)>,
}

impl ToldResults {
    pub(super) fn ledger(&self) -> LedgerId {
        LedgerId { kind: self.kind.clone(), rules: self.rules }
    }

    pub(super) fn games(&self) -> impl Iterator<Item = Summary> {
        let (kind, rules) = (self.kind.clone(), self.rules);
        let batch = Rc::new(Batch { kind, rules, once: true, ..Batch::default() });
        self.days.iter().filter_map(move |&(date, code, ended)| {
            let Finish { guesses, solved, assisted, late, .. } = Finish::from_code(code)?;
            // By then the date has ended everywhere, so any game that was played on time came first.
            let long_after = (date.seconds_since_1970() + 2 * Date::SECONDS).max(0) as u64;
            Some(Summary {
                batch: batch.clone(),
                identity: hash(&format!("{}-{rules}-{date}", self.kind)),
                sequence: ended.unwrap_or(long_after),
                day: date.ordinal(),
                verdict: if solved { Verdict::Won } else { Verdict::Lost },
                solved,
                assisted,
                guesses: guesses.into(),
                skill: None,
                best_millis: None,
                order: 0,
                detail: Detail::Told { is_late: late },
            })
        })
    }
}

impl Entry for ToldResults {
    const KIND: &str = "told";

    fn key(&self) -> String {
        let results: String = self.days.iter().map(|(date, code, _)| format!("{date}{code}")).collect();
        format!("told:{}:{}:{:016x}", self.kind, self.rules, hash(&results))
    }

    fn check(&self) -> Result<(), Flaw> {
        self.kind.check()?;
        let is_result = |&(_, code, ended): &(Date, u8, Option<u64>)| {
            Finish::from_code(code).is_some() && ended < Some(2 * LAST_SEQUENCE)
        };
        require("days", self.days.iter().all(is_result))
    }
}

impl Summary {
    /// Whether this told result changes what `known` says of the same game.
    pub(super) fn overrules(&self, known: &Self) -> bool {
        self.finish().code() != known.finish().code() && self.sequence < known.sequence
    }
}

impl Store {
    /// Keeps those of the results that are news.
    pub(super) fn merge_told(&mut self, told: &ToldResults) {
        let ledger = self.ledger(&told.kind, told.rules);
        let is_news = |game: &Summary| {
            ledger
                .games
                .iter()
                .rfind(|known| known.identity == game.identity)
                .is_none_or(|known| game.overrules(known))
        };
        let news = told.days.iter().zip(told.games()).filter(|(_, game)| is_news(game));
        let days: Vec<_> = news.map(|(&day, _)| day).collect();
        if !days.is_empty() {
            self.put(ToldResults { days, ..told.clone() });
        }
    }
}
