//! Feats. Each follows from the records alone, so an import or a migration brings it along.

use baseball_rules::{Format, Preset};
use baseball_solver::protocol::Opponent;

use crate::{
    modes::{PEOPLE, Shelf, daily, dodge, league::Ladder, puzzle, solo},
    present::Scene,
    store::Summary,
    view::{Block, Feat, Hit},
};

pub fn card(Scene { t, world, .. }: &Scene) -> Block {
    let (store, timeline) = (&world.store, world.store.timeline());
    let has_won =
        |test: &dyn Fn(&Summary) -> bool| timeline.iter().any(|game| game.is_clean_win() && test(game));
    let is_hunt = |game: &Summary| game.batch.format == Format::Solo && game.batch.kind != puzzle::SHELF.kind;
    let totals = || store.ledger_ids().into_iter().map(|id| store.ledger(id.kind, id.rules).tally.clone());
    let best_streak = |Shelf { kind, streaks, .. }| {
        let ledgers = store.rules_played(&kind).into_iter().map(|rules| store.ledger(kind.clone(), rules));
        ledgers.map(|ledger| streaks(&ledger, world.clock.today).1).max().unwrap_or(0)
    };
    let feats = [
        (t.feat_first, totals().any(|tally| tally.won > 0)),
        (
            t.feat_slam,
            has_won(&|game| {
                is_hunt(game) && Hit::of(game.guesses as usize, game.batch.rules.par()) == Hit::GrandSlam
            }),
        ),
        (
            t.feat_walk_off,
            has_won(&|game| is_hunt(game) && game.batch.rules.tries().map(u32::from) == Some(game.guesses)),
        ),
        (t.feat_flawless, has_won(&|game| is_hunt(game) && game.guesses >= 4 && game.skill == Some(100))),
        (t.feat_hard, has_won(&|game| game.batch.terms.hard)),
        (t.feat_long, has_won(&|game| is_hunt(game) && game.batch.rules.length() >= 5)),
        (t.feat_streak, best_streak(solo::SHELF) >= 10),
        (t.feat_week, best_streak(daily::SHELF) >= 7),
        (t.feat_hundred, totals().map(|tally| u64::from(tally.played)).sum::<u64>() >= 100),
        (
            t.feat_puzzle,
            has_won(&|game| {
                game.batch.kind == puzzle::SHELF.kind
                    && game.id().is_some_and(|id| id.starts_with("puzzle-5-"))
            }),
        ),
        (t.feat_friend, has_won(&|game| game.batch.format != Format::Solo && game.batch.kind == PEOPLE.kind)),
        (t.feat_ace, has_won(&|game| game.batch.terms.opponent.as_deref() == Some(Opponent::Ace.id()))),
        (t.feat_mvp, Ladder::of(store).steps > Opponent::ALL.len()),
        (t.feat_dodger, dodge::has_been_matched(store, Preset::Classic.rules())),
    ];
    let earned = feats.iter().filter(|(_, is_earned)| *is_earned).count();
    Block::Card(vec![
        Block::Heading(format!("{} {earned}/{}", t.feats, feats.len())),
        Block::Feats(feats.map(|((name, about), is_earned)| Feat { name, about, is_earned }).into()),
    ])
}
