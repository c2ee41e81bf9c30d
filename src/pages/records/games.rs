//! What the games of each kind and rule set add up to, and the latest games of all.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use baseball_rules::{Format, Rules};
use baseball_solver::protocol::Opponent;

use super::screen::LedgerView;
use crate::career::puzzles::Family;
use crate::career::{Streaks, earnings, kind};
use crate::components::{FigureView, Icon, TileView};
use crate::i18n::{Texts, duration, hundredths};
use crate::present::characters;
use crate::reducer::Scene;
use crate::routes;
use crate::store::{Kind, LedgerId, RECENT_GAMES, Record, Summary, Verdict};

/// `None` for a kind that only a later release knows.
fn name(t: &Texts, kind: &Kind, rules: Rules) -> Option<String> {
    let names = [
        (kind::SOLO, t.records_kind_solo()),
        (kind::DAILY, t.records_kind_daily()),
        (kind::CHALLENGE, t.records_kind_challenges()),
        (kind::COMPUTER, t.records_kind_computer()),
        (kind::DODGE, t.batter(None).name),
        (kind::PERSON, t.records_kind_people()),
        (kind::PARTY, t.records_kind_parties()),
        (kind::PUZZLE, t.records_kind_puzzles()),
        (kind::SAVE, t.records_kind_saves()),
    ];
    let (_, name) = names.into_iter().find(|(known, _)| known == kind)?;
    Some(format!("{name} · {}", t.rules_label(rules)))
}

/// The most played first.
pub fn ledgers(scene: &Scene) -> Vec<LedgerView> {
    let (t, store) = (scene.t, scene.store);
    let mut ids = Vec::from_iter(
        store.ledger_ids().into_iter().chain(earnings::ledgers_with_bests(store)).collect::<BTreeSet<_>>(),
    );
    ids.sort_by_cached_key(|id| Reverse(store.ledger(&id.kind, id.rules).tally.played));
    let view = |LedgerId { kind, rules }| {
        let (ledger, streaks) = (store.ledger(&kind, rules), Streaks::of(store, &kind, rules, scene.today));
        let maybe =
            |value: Option<String>, caption| FigureView::new(value.as_deref().unwrap_or("–"), caption);
        let figures = vec![
            FigureView::new(ledger.tally.played, t.records_played()),
            FigureView::new(ledger.tally.won, t.records_won()),
            maybe(ledger.tally.mean_guesses().map(|mean| hundredths(mean as i64)), t.records_mean_guesses()),
            FigureView::new(streaks.current, t.records_streak()),
            FigureView::new(streaks.best, t.records_best_streak()),
            maybe(
                earnings::best_millis(store, &kind, rules).map(|millis| duration(millis / 1000)),
                t.records_best_time(),
            ),
        ];
        Some(LedgerView {
            name: name(t, &kind, rules)?,
            figures,
            wins_by_pitches: ledger.tally.wins_by_guesses.clone(),
        })
    };
    ids.into_iter().filter_map(view).collect()
}

/// The newest first.
pub fn latest(scene: &Scene) -> Vec<TileView> {
    let games = scene.store.timeline();
    let records: Vec<Record> = games.iter().rev().filter_map(Summary::record).take(RECENT_GAMES).collect();
    let became_a_duel = |record: &Record| {
        let is_its_duel = |duel: &Record| {
            duel.terms.began_as_challenge && duel.secrets[duel.seat] == record.secrets[record.seat]
        };
        record.kind == kind::CHALLENGE && records.iter().any(is_its_duel)
    };
    records
        .iter()
        .filter(|record| !became_a_duel(record))
        .filter_map(|record| tile(scene.t, record))
        .collect()
}

fn tile(t: &Texts, record: &Record) -> Option<TileView> {
    let (format, terms) = (record.card.format, &record.terms);
    let opponent = terms.opponent.as_deref().and_then(Opponent::with_id);
    let against =
        opponent.map_or(terms.names[record.seat.other()].as_str(), |opponent| t.batter(Some(opponent)).name);
    let details = [
        Some(name(t, &record.kind, record.card.rules)?),
        (format != Format::Solo).then(|| t.format(format).into()),
        (!against.is_empty()).then(|| against.into()),
        terms.hard.then(|| t.rules_hard_mode().into()),
    ];
    let title = format!("{} · {}", t.verdict(record.verdict()), t.records_guess_count(record.guesses()));
    let detail = details.into_iter().flatten().collect::<Vec<String>>().join(" · ");
    let icon = match opponent {
        Some(opponent) => Icon::Face(characters::of(opponent).head),
        None if record.verdict() == Verdict::Won => Icon::TROPHY,
        None => Icon::BALL,
    };
    let route = match [Family::Puzzle, Family::Save].into_iter().find(|family| family.kind() == record.kind) {
        Some(family) => family.reopen(record),
        None if record.kind == kind::CHALLENGE => {
            routes::challenge(record.id.trim_start_matches("challenge-"))
        }
        None => routes::review(&record.id, record.seat),
    };
    Some(TileView {
        tag: record.assisted.then(|| t.board_assisted().into()),
        aside: Some(t.month_and_day(record.day)),
        ..TileView::new(icon, &title, &detail, route).id("game")
    })
}
