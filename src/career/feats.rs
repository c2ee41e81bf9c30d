//! Feats: what each takes, and which have been earned.

use baseball_rules::{Date, Format, Preset};
use baseball_solver::protocol::Opponent;

use super::season::{self, has_matched_the_dodger};
use super::{Streaks, kind, puzzles};
use crate::i18n::{self, Texts};
use crate::store::{Kind, Store, Summary};

#[derive(Clone, Copy, PartialEq)]
pub struct Feat {
    pub name: &'static str,
    pub about: &'static str,
    pub is_earned: bool,
}

/// Its stored name, its name and description, and whether a career shows it.
struct Rule(&'static str, fn(&Texts) -> i18n::Feat, fn(&Career) -> bool);

const RULES: [Rule; 14] = [
    Rule("first", Texts::feat_first, |career| career.count(|_, won| won) > 0),
    Rule("slam", Texts::feat_slam, |career| career.has_won_a_hunt(is_quick)),
    Rule("walk-off", Texts::feat_walk_off, |career| career.has_won_a_hunt(took_every_try)),
    Rule("flawless", Texts::feat_flawless, |career| career.has_won_a_hunt(is_flawless)),
    Rule("hard", Texts::feat_hard, |career| career.has_won(|game| game.batch.terms.hard)),
    Rule("long", Texts::feat_long, |career| career.has_won_a_hunt(|game| game.batch.rules.length() >= 5)),
    Rule("streak", Texts::feat_streak, |career| career.best_streak(kind::SOLO) >= 10),
    Rule("week", Texts::feat_week, |career| career.best_streak(kind::DAILY) >= 7),
    Rule("hundred", Texts::feat_hundred, |career| career.count(|played, _| played) >= 100),
    Rule("puzzle", Texts::feat_puzzle, |career| career.has_won(is_hardest_puzzle)),
    Rule("friend", Texts::feat_friend, |career| career.has_won(is_against_a_person)),
    Rule("ace", Texts::feat_ace, |career| career.has_won(is_against_the_ace)),
    Rule("mvp", Texts::feat_mvp, |career| season::steps(career.store) > Opponent::ALL.len()),
    Rule("dodger", Texts::feat_dodger, |career| {
        has_matched_the_dodger(career.store, Preset::Classic.rules())
    }),
];

fn stored_name(Rule(name, ..): &Rule) -> String {
    format!("feat-{name}")
}

pub fn feats(t: &Texts, store: &Store) -> Vec<Feat> {
    let feat = |rule @ Rule(_, words, _): &Rule| {
        let i18n::Feat { name, about } = words(t);
        Feat { name, about, is_earned: store.earned(&stored_name(rule)).is_some() }
    };
    RULES.iter().map(feat).collect()
}

/// The stored names of the feats that the records show, and that have yet to be written down.
pub(super) fn achieved(store: &Store, today: Date) -> Vec<String> {
    let is_new = |rule @ Rule(.., is_shown): &&Rule| {
        store.earned(&stored_name(rule)).is_none() && is_shown(&Career { store, today })
    };
    RULES.iter().filter(is_new).map(stored_name).collect()
}

struct Career<'a> {
    store: &'a Store,
    today: Date,
}

impl Career<'_> {
    fn has_won(&self, test: impl Fn(&Summary) -> bool) -> bool {
        self.store.timeline().iter().any(|game| game.is_clean_win() && test(game))
    }

    fn has_won_a_hunt(&self, test: fn(&Summary) -> bool) -> bool {
        self.has_won(|game| {
            game.batch.format == Format::Solo
                && ![kind::PUZZLE, kind::SAVE].contains(&game.batch.kind)
                && test(game)
        })
    }

    /// Adds up what `pick` takes from each ledger's games played and won.
    fn count(&self, pick: fn(u32, u32) -> u32) -> u32 {
        let ledgers = self.store.ledger_ids().into_iter().map(|id| self.store.ledger(id.kind, id.rules));
        ledgers.map(|ledger| pick(ledger.tally.played, ledger.tally.won)).fold(0, u32::saturating_add)
    }

    fn best_streak(&self, kind: Kind) -> u32 {
        let best = |rules| Streaks::of(self.store, &kind, rules, self.today).best;
        self.store.rules_played(&kind).into_iter().map(best).max().unwrap_or(0)
    }
}

fn is_quick(game: &Summary) -> bool {
    game.guesses + 2 <= game.batch.rules.usual_guesses().into()
}

fn took_every_try(game: &Summary) -> bool {
    game.batch.rules.tries().map(u32::from) == Some(game.guesses)
}

fn is_flawless(game: &Summary) -> bool {
    game.guesses >= 4 && game.skill == Some(100)
}

fn is_hardest_puzzle(game: &Summary) -> bool {
    game.batch.kind == kind::PUZZLE && matches!(game.id().and_then(puzzles::grade_and_number), Some((5, _)))
}

fn is_against_a_person(game: &Summary) -> bool {
    game.batch.format != Format::Solo && game.batch.kind == kind::PERSON
}

fn is_against_the_ace(game: &Summary) -> bool {
    game.batch.terms.opponent.as_deref() == Some(Opponent::Ace.id())
}

/// The names of the feats with these stored names, the hardest first.
pub(super) fn names(t: &Texts, stored: &[String]) -> Vec<&'static str> {
    let earned = RULES.iter().rev().filter(|rule| stored.contains(&stored_name(rule)));
    earned.map(|Rule(_, words, _)| words(t).name).collect()
}
