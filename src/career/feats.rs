//! Feats. Each follows from the records alone, so an import or a migration brings it along.

use baseball_rules::{Date, Format, Preset};
use baseball_solver::protocol::Opponent;

use super::{Hit, Ladder, Streaks, kind, ladder::has_matched_the_dodger, puzzles};
use crate::{
    i18n::Texts,
    store::{Kind, Store, Summary},
};

#[derive(Clone, Copy, PartialEq)]
pub struct Feat {
    pub name: &'static str,
    pub about: &'static str,
    pub is_earned: bool,
}

pub fn feats(t: &Texts, store: &Store, today: Date) -> Vec<Feat> {
    let timeline = store.timeline();
    let has_won =
        |test: &dyn Fn(&Summary) -> bool| timeline.iter().any(|game| game.is_clean_win() && test(game));
    let has_won_a_hunt = |test: &dyn Fn(&Summary) -> bool| {
        has_won(&|game| game.batch.format == Format::Solo && game.batch.kind != kind::PUZZLE && test(game))
    };
    let totals = || store.ledger_ids().into_iter().map(|id| store.ledger(id.kind, id.rules).tally.clone());
    let best_streak = |kind: Kind| {
        let ledgers = store.rules_played(&kind).into_iter().map(|rules| store.ledger(kind.clone(), rules));
        ledgers.map(|ledger| Streaks::of(&kind, &ledger, today).best).max().unwrap_or(0)
    };
    let is_hardest_puzzle = |game: &Summary| {
        game.batch.kind == kind::PUZZLE
            && matches!(game.id().and_then(puzzles::grade_and_number), Some((5, _)))
    };
    let feats = [
        (t.feat.first, totals().any(|tally| tally.won > 0)),
        (
            t.feat.slam,
            has_won_a_hunt(&|game| Hit::of(game.guesses as usize, game.batch.rules.par()) == Hit::GrandSlam),
        ),
        (
            t.feat.walk_off,
            has_won_a_hunt(&|game| game.batch.rules.tries().map(u32::from) == Some(game.guesses)),
        ),
        (t.feat.flawless, has_won_a_hunt(&|game| game.guesses >= 4 && game.skill == Some(100))),
        (t.feat.hard, has_won(&|game| game.batch.terms.hard)),
        (t.feat.long, has_won_a_hunt(&|game| game.batch.rules.length() >= 5)),
        (t.feat.streak, best_streak(kind::SOLO) >= 10),
        (t.feat.week, best_streak(kind::DAILY) >= 7),
        (t.feat.hundred, totals().map(|tally| u64::from(tally.played)).sum::<u64>() >= 100),
        (t.feat.puzzle, has_won(&is_hardest_puzzle)),
        (
            t.feat.friend,
            has_won(&|game| game.batch.format != Format::Solo && game.batch.kind == kind::PERSON),
        ),
        (t.feat.ace, has_won(&|game| game.batch.terms.opponent.as_deref() == Some(Opponent::Ace.id()))),
        (t.feat.mvp, Ladder::of(store).steps > Opponent::ALL.len()),
        (t.feat.dodger, has_matched_the_dodger(store, Preset::Classic.rules())),
    ];
    feats.map(|((name, about), is_earned)| Feat { name, about, is_earned }).into()
}
