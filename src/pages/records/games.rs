//! The games of one kind under one rule set: their figures, their chart, and the latest of them.

use baseball_rules::{Format, Rules};
use baseball_solver::protocol::{Opponent, PERFECT_PLAY};

use super::charts::Bar;
use super::screen::{GAMES_TO_CHART, LedgerView};
use crate::career::{RecordCategory, Streaks, earnings, kind};
use crate::components::{FigureView, Icon, TileView};
use crate::i18n::{Texts, duration, hundredths};
use crate::present::characters;
use crate::reducer::Scene;
use crate::store::{RECENT_GAMES, Record, Summary, Tally, Verdict};

pub fn view(scene: &Scene, category: &RecordCategory, rules: Rules, filter: Option<Verdict>) -> LedgerView {
    let (t, ledger) = (scene.texts(), scene.cx.store.ledger(category.kind.clone(), rules));
    let is_contest = ledger.games.last().is_some_and(|game| game.batch.format != Format::Solo);
    let is_hunt = !is_contest && category.kind != kind::DODGE;
    let perfect = PERFECT_PLAY.iter().find(|(preset, _)| is_hunt && preset.rules() == rules);
    let listed =
        ledger.games.iter().rev().filter(|game| filter.is_none_or(|verdict| game.verdict == verdict));
    LedgerView {
        name: (category.name)(t),
        rules,
        figures: figures(
            t,
            &Tally {
                best_millis: earnings::best_millis(&scene.cx.store, &category.kind, rules),
                ..ledger.tally.clone()
            },
            Streaks::of(&scene.cx.store, &category.kind, rules, scene.cx.clock.today),
            is_contest,
        ),
        bars: bars(&ledger.tally.wins_by_guesses, perfect.map_or(&[], |(_, found)| found)),
        filter,
        has_draws: ledger.tally.drawn > 0 || filter == Some(Verdict::Draw),
        recent: listed
            .filter_map(Summary::record)
            .take(RECENT_GAMES)
            .map(|record| tile(t, category, &record))
            .collect(),
    }
}

fn figures(t: &Texts, tally: &Tally, streaks: Streaks, is_contest: bool) -> Vec<FigureView> {
    let maybe = |value: Option<String>, caption| FigureView::new(value.as_deref().unwrap_or("–"), caption);
    vec![
        FigureView::new(tally.played, t.records_played()),
        FigureView::new(tally.won, t.records_won()),
        FigureView::new(tally.lost(), t.records_lost()),
        if is_contest {
            FigureView::new(tally.drawn, t.records_drawn())
        } else {
            FigureView::new(tally.assisted, t.board_assisted())
        },
        FigureView::new(streaks.current, t.records_streak()),
        FigureView::new(streaks.best, t.records_best_streak()),
        maybe(tally.mean_guesses().map(|mean| hundredths(mean as i64)), t.records_mean_guesses()),
        maybe(tally.best_millis.map(|millis| duration(millis / 1000)), t.records_best_time()),
    ]
}

/// The player's wins and perfect play's, each as a share of its own games, on one scale. Empty with too few wins.
fn bars(wins: &[u32], perfect: &[u16]) -> Vec<Bar> {
    if (wins.iter().map(|&count| count as usize).sum::<usize>()) < GAMES_TO_CHART {
        return Vec::new();
    }
    let rows = wins.len().max(perfect.iter().rposition(|&found| found > 0).map_or(0, |last| last + 1));
    let shares = |counts: Vec<f64>| -> Vec<f64> {
        let all: f64 = counts.iter().sum();
        (0..rows).map(|row| counts.get(row).map_or(0.0, |count| count / all.max(1.0))).collect()
    };
    let own = shares(wins.iter().map(|&count| count.into()).collect());
    let ideal = shares(perfect.iter().map(|&count| count.into()).collect());
    let widest = own.iter().chain(&ideal).copied().fold(f64::EPSILON, f64::max);
    let percent = |share: f64| (100.0 * share).round() as u64;
    let bar = |row: usize| Bar {
        label: format!("{}{}", row + 1, if row < (*Rules::TRIES.end()).into() { "" } else { "+" }),
        percent: percent(own[row] / widest),
        value: wins.get(row).copied().unwrap_or(0),
        perfect: (!perfect.is_empty()).then(|| (percent(ideal[row] / widest), percent(ideal[row]))),
    };
    (0..rows).map(bar).collect()
}

fn tile(t: &Texts, category: &RecordCategory, record: &Record) -> TileView {
    let (format, terms) = (record.card.format, &record.terms);
    let opponent = terms.opponent.as_deref().and_then(Opponent::with_id);
    let against =
        opponent.map_or(terms.names[record.seat.other()].as_str(), |opponent| t.batter(Some(opponent)).name);
    let details = [
        terms.league.then(|| t.season_name().into()),
        (format != Format::Solo).then(|| t.format(format).into()),
        (!against.is_empty()).then(|| against.into()),
        terms.hard.then(|| t.rules_hard_mode().into()),
        record.secrets[record.seat].map(|secret| format!("{} {secret}", t.ending_secret_was())),
        record.skill.map(|skill| format!("{} {skill}", t.ending_skill())),
        Some(duration(record.millis / 1000)),
    ];
    let title = format!("{} · {}", t.verdict(record.verdict()), t.records_guess_count(record.guesses()));
    let detail = details.into_iter().flatten().collect::<Vec<String>>().join(" · ");
    let icon = match opponent {
        Some(opponent) => Icon::Face(characters::of(opponent).head),
        None if record.verdict() == Verdict::Won => Icon::TROPHY,
        None => Icon::BALL,
    };
    TileView {
        tag: record.assisted.then(|| t.board_assisted().into()),
        aside: Some(record.day.to_string()),
        ..TileView::new(icon, &title, &detail, (category.reopen)(record)).id("game")
    }
}
