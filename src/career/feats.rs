//! Feats: what each takes, and which have been earned.

use baseball_rules::{Date, Format, Rules};
use baseball_solver::protocol::Opponent;

use super::season::has_matched_the_dodger;
use super::{Streaks, kind, puzzles, season};
use crate::i18n;
use crate::i18n::Texts;
use crate::store::{Kind, Store, Summary};

pub struct Feat {
    pub name: &'static str,
    pub about: &'static str,
    pub is_earned: bool,
}

type Words = fn(&Texts) -> i18n::Feat;

/// Each one's stored name, the easiest first.
const FEATS: [(&str, Words); 14] = [
    ("feat-first", Texts::feat_first),
    ("feat-slam", Texts::feat_slam),
    ("feat-walk-off", Texts::feat_walk_off),
    ("feat-flawless", Texts::feat_flawless),
    ("feat-hard", Texts::feat_hard),
    ("feat-long", Texts::feat_long),
    ("feat-streak", Texts::feat_streak),
    ("feat-week", Texts::feat_week),
    ("feat-hundred", Texts::feat_hundred),
    ("feat-puzzle", Texts::feat_puzzle),
    ("feat-friend", Texts::feat_friend),
    ("feat-ace", Texts::feat_ace),
    ("feat-mvp", Texts::feat_mvp),
    ("feat-dodger", Texts::feat_dodger),
];

pub fn all(t: &Texts, store: &Store) -> Vec<Feat> {
    let feat = |&(stored, words): &(&str, Words)| {
        let i18n::Feat { name, about } = words(t);
        Feat { name, about, is_earned: store.earned(stored).is_some() }
    };
    FEATS.iter().map(feat).collect()
}

/// Names the feats among these earnings, the hardest first.
pub fn in_words(t: &Texts, earned: &[String]) -> Option<String> {
    let earned = FEATS.iter().rev().filter(|(stored, _)| earned.iter().any(|name| name == stored));
    let names: Vec<&str> = earned.map(|(_, words)| words(t).name).collect();
    (!names.is_empty()).then(|| t.ending_new_feat(names.join(" · ")))
}

/// The stored names of the feats that the records show, and that have yet to be written down.
pub(super) fn achieved(store: &Store, today: Date) -> Vec<String> {
    let is_new = |&name: &&str| store.earned(name).is_none() && Career { store, today }.shows(name);
    FEATS.into_iter().map(|(name, _)| name).filter(is_new).map(Into::into).collect()
}

struct Career<'a> {
    store: &'a Store,
    today: Date,
}

impl Career<'_> {
    fn shows(&self, feat: &str) -> bool {
        match feat {
            "feat-first" => self.store.ledgers().any(|ledger| ledger.tally.won > 0),
            "feat-slam" => self.has_won_a_hunt(is_quick),
            "feat-walk-off" => self.has_won_a_hunt(took_every_try),
            "feat-flawless" => self.has_won_a_hunt(is_flawless),
            "feat-hard" => self.has_won(|game| game.batch.terms.hard),
            "feat-long" => self.has_won_a_hunt(|game| game.batch.rules.length() >= 5),
            "feat-streak" => self.best_streak(kind::SOLO) >= 10,
            "feat-week" => self.best_streak(kind::DAILY) >= 7,
            "feat-hundred" => self.store.played() >= 100,
            "feat-puzzle" => self.has_won(is_hardest_puzzle),
            "feat-friend" => self.has_won(is_against_a_person),
            "feat-ace" => self.has_won(is_against_the_ace),
            "feat-mvp" => season::steps(self.store) > Opponent::ALL.len(),
            "feat-dodger" => has_matched_the_dodger(self.store, Rules::CLASSIC),
            _ => false,
        }
    }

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
    game.batch.terms.opponent.as_deref() == Some(Opponent::Ace.into_str())
}
