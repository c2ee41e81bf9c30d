//! Feats: what each takes, and which have been earned.

use baseball_rules::{Format, Rules};
use baseball_solver::protocol::Opponent;

use super::earnings::Best;
use super::season::has_matched_the_dodger;
use super::{kind, puzzles, season};
use crate::i18n::{Feat, Texts};
use crate::store::{Kind, Store, Summary};

type Words = fn(&Texts) -> Feat;

type Test = fn(&Store) -> bool;

/// Each one's stored name, its words, and whether the records show it. The easiest is first.
const FEATS: [(&str, Words, Test); 14] = [
    ("feat-first", Texts::feat_first, |store| store.ledgers().any(|ledger| ledger.tally.won > 0)),
    ("feat-slam", Texts::feat_slam, |store| has_won_a_hunt(store, is_quick)),
    ("feat-walk-off", Texts::feat_walk_off, |store| has_won_a_hunt(store, took_every_try)),
    ("feat-flawless", Texts::feat_flawless, |store| has_won_a_hunt(store, is_flawless)),
    ("feat-hard", Texts::feat_hard, |store| has_won(store, |game| game.batch.terms.hard)),
    ("feat-long", Texts::feat_long, |store| has_won_a_hunt(store, |game| game.batch.rules.length() >= 5)),
    ("feat-streak", Texts::feat_streak, |store| has_run(store, kind::SOLO, 10)),
    ("feat-week", Texts::feat_week, |store| has_run(store, kind::DAILY, 7)),
    ("feat-hundred", Texts::feat_hundred, |store| store.played() >= 100),
    ("feat-puzzle", Texts::feat_puzzle, |store| has_won(store, is_hardest_puzzle)),
    ("feat-friend", Texts::feat_friend, |store| has_won(store, is_against_a_person)),
    ("feat-ace", Texts::feat_ace, |store| has_won(store, is_against_the_ace)),
    ("feat-mvp", Texts::feat_mvp, |store| season::steps(store) > Opponent::ALL.len()),
    ("feat-dodger", Texts::feat_dodger, |store| has_matched_the_dodger(store, Rules::CLASSIC)),
];

/// Each one's name, what it takes, and whether it has been earned.
pub fn all(t: &Texts, store: &Store) -> Vec<(&'static str, &'static str, bool)> {
    FEATS.map(|(stored, words, _)| (words(t).name, words(t).about, store.earned(stored).is_some())).into()
}

/// Names the feats among these earnings, the hardest first.
pub fn in_words(t: &Texts, earned: &[String]) -> Option<String> {
    let earned = FEATS.iter().rev().filter(|(stored, ..)| earned.iter().any(|name| name == stored));
    let names: Vec<&str> = earned.map(|(_, words, _)| words(t).name).collect();
    (!names.is_empty()).then(|| t.ending_new_feat(names.join(" · ")))
}

/// The stored names of the feats that the records show, and that have yet to be written down.
pub(super) fn achieved(store: &Store) -> Vec<String> {
    let new = FEATS.iter().filter(|(stored, _, is_shown)| store.earned(stored).is_none() && is_shown(store));
    new.map(|&(stored, ..)| stored.into()).collect()
}

fn has_won(store: &Store, test: impl Fn(&Summary) -> bool) -> bool {
    store.timeline().iter().any(|game| game.is_clean_win() && test(game))
}

fn has_won_a_hunt(store: &Store, test: fn(&Summary) -> bool) -> bool {
    let is_a_drill = |game: &Summary| [kind::PUZZLE, kind::SAVE].contains(&game.batch.kind);
    has_won(store, |game| game.batch.format == Format::Solo && !is_a_drill(game) && test(game))
}

/// Best streaks are written down before feats are.
fn has_run(store: &Store, kind: Kind, length: i64) -> bool {
    store
        .rules_played(&kind)
        .into_iter()
        .any(|rules| store.earned(&Best::Streak.name(&kind, rules)) >= Some(length))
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
    game.batch.terms.opponent.as_deref() == Some(Opponent::Ace.into_str())
}
