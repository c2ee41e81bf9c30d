//! The records, and their export and import.

mod feats;
mod rating;
mod rivals;

use baseball_rules::{Format, Rules};
use baseball_solver::protocol::{Opponent, PERFECT_PLAY};

use super::{Scene, parts};
use crate::{
    i18n::{duration, hundredths},
    message::{Msg, TextTarget},
    modes::{Address, Shelf, dodge, solo},
    store::{Ledger, MAX_IMPORT_BYTES, RECENT_GAMES, Record, Summary, Verdict},
    view::{
        Bar, Block, Choice, Control, Field, Figure, Icon, LinkTile, PageBody, PageView, RecordsView, Text,
    },
};

pub fn page(scene: &Scene) -> PageView {
    let Scene { t, world, browsing, .. } = scene;
    let (kind, picked) = browsing.records.clone().unwrap_or((solo::SHELF.kind, Some(scene.rules)));
    let shelves = Address::shelves();
    let tab =
        |shelf: &Shelf| ((shelf.name)(t), shelf.kind == kind, Msg::ShowRecords(shelf.kind.clone(), picked));
    let ledgers = world.store.ledger_ids();
    let is_shown = |shelf: &&Shelf| {
        [&kind, &solo::SHELF.kind].contains(&&shelf.kind) || ledgers.iter().any(|id| id.kind == shelf.kind)
    };
    let totals = world.store.total(&solo::SHELF.kind);
    let mut view = RecordsView {
        played: totals.played,
        won: totals.won,
        choices: vec![Choice::new(t.kind, shelves.iter().filter(is_shown).map(tab)).unlabelled().into()],
        summary: vec![Block::text(t.no_games)],
        recent: Vec::new(),
        progress: vec![rating::card(scene)],
        honours: rivals::card(scene).into_iter().chain([feats::card(scene)]).collect(),
        backup: backup(scene),
        // A messenger's browser ignores a download.
        export: Control::new(
            t.export,
            if world.environment.messenger.is_some() { Msg::ExportText } else { Msg::Export },
        )
        .id("export"),
        as_text: vec![as_text(scene)],
        messages: scene.messages(None),
    };

    let played = world.store.rules_played(&kind);
    let shown = picked.filter(|rules| played.contains(rules)).or(played.first().copied());
    if let Some((rules, shelf)) = shown.zip(shelves.iter().find(|shelf| shelf.kind == kind)) {
        let option = |&other: &Rules| {
            (t.rules_label(other), other == rules, Msg::ShowRecords(kind.clone(), Some(other)))
        };
        view.choices.push(match played.len() {
            1 => Block::Heading(t.rules_label(rules)),
            _ => Choice::new(t.rule_set, played.iter().map(option)).unlabelled().into(),
        });
        let ledger = world.store.ledger(kind.clone(), rules);

        view.summary = summary(scene, shelf, rules, &ledger);
        view.recent = recent(scene, shelf, &ledger);
    }
    PageView { title: t.records.into(), body: PageBody::Records(Box::new(view)) }
}

fn summary(Scene { t, world, .. }: &Scene, shelf: &Shelf, rules: Rules, ledger: &Ledger) -> Vec<Block> {
    let (tally, (streak, best_streak)) = (&ledger.tally, (shelf.streaks)(ledger, world.clock.today));
    let is_contest = ledger.games.last().is_some_and(|game| game.batch.format != Format::Solo);
    let is_hunt = !is_contest && shelf.kind != dodge::SHELF.kind;
    let maybe = |value: Option<String>, caption| Figure::new(value.as_deref().unwrap_or("–"), caption);
    let figures = vec![
        Figure::new(tally.played, t.played),
        Figure::new(tally.won, t.won),
        Figure::new(tally.lost(), t.lost),
        if is_contest { Figure::new(tally.drawn, t.drawn) } else { Figure::new(tally.assisted, t.assisted) },
        Figure::new(streak, t.streak),
        Figure::new(best_streak, t.best_streak),
        maybe(tally.mean_guesses().map(|mean| hundredths(mean as i64)), t.mean_guesses),
        maybe(tally.best_millis.map(|millis| duration(millis / 1000)), t.best_time),
    ];
    let mut blocks = vec![Block::Figures(figures)];
    if !tally.wins_by_guesses.is_empty() {
        let perfect = PERFECT_PLAY
            .iter()
            .find(|(preset, _)| preset.rules() == rules && is_hunt)
            .map(|(_, found)| found);
        blocks.push(Block::Heading(t.distribution.into()));
        blocks.push(Block::Chart(bars(&tally.wins_by_guesses, perfect.map_or(&[], |found| found))));
        blocks.extend(perfect.map(|_| Block::aside(t.perfect_key)));
    }
    blocks
}

/// The player's wins and perfect play's, each as a share of its own games, on one scale.
fn bars(wins: &[u32], perfect: &[u16]) -> Vec<Bar> {
    let rows = wins.len().max(perfect.iter().rposition(|&found| found > 0).map_or(0, |last| last + 1));
    let shares = |counts: Vec<f64>| -> Vec<f64> {
        let all: f64 = counts.iter().sum();
        (0..rows).map(|row| counts.get(row).map_or(0.0, |count| count / all.max(1.0))).collect()
    };
    let (own, ideal) = (
        shares(wins.iter().map(|&count| count.into()).collect()),
        shares(perfect.iter().map(|&count| count.into()).collect()),
    );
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

fn recent(scene: &Scene, shelf: &Shelf, ledger: &Ledger) -> Vec<Block> {
    let (t, filter) = (scene.t, scene.browsing.filter);
    let has_draws = ledger.tally.drawn > 0 || filter == Some(Verdict::Draw);
    let verdicts = [None, Some(Verdict::Won), Some(Verdict::Lost)]
        .into_iter()
        .chain(has_draws.then_some(Some(Verdict::Draw)));
    let option = |one: Option<Verdict>| {
        (one.map_or(t.all_games, |one| t.verdict(one)), one == filter, Msg::Filter(one))
    };
    let games = ledger.games.iter().rev().filter(|game| filter.is_none_or(|verdict| game.verdict == verdict));
    let tiles: Vec<_> = games
        .filter_map(Summary::record)
        .take(RECENT_GAMES)
        .map(|record| game(scene, shelf, &record))
        .collect();
    vec![Block::Section(vec![
        Block::Heading(t.recent.into()),
        Choice::new(t.filter, verdicts.map(option)).unlabelled().id("filter").into(),
        if tiles.is_empty() { Block::aside(t.no_games) } else { Block::Links(tiles) },
    ])]
}

fn game(Scene { t, .. }: &Scene, shelf: &Shelf, record: &Record) -> LinkTile {
    let (format, terms) = (record.card.format, &record.terms);
    let opponent = terms.opponent.as_deref().and_then(Opponent::with_id);
    let against =
        opponent.map_or(terms.names[record.seat.other()].as_str(), |opponent| t.opponent_name(opponent));
    let details = [
        terms.league.then(|| t.league.into()),
        (format != Format::Solo).then(|| t.format(format).into()),
        (!against.is_empty()).then(|| against.into()),
        terms.hard.then(|| t.hard_mode.into()),
        record.secrets[record.seat].map(|secret| format!("{} {secret}", t.secret_was)),
        record.skill.map(|skill| format!("{} {skill}", t.skill)),
        Some(duration(record.millis / 1000)),
    ];
    let title = format!("{} · {}", t.verdict(record.verdict()), t.with(t.guess_count, &record.guesses()));
    let icon = if record.verdict() == Verdict::Won { Icon::Trophy } else { Icon::Ball };
    let detail = details.into_iter().flatten().collect::<Vec<String>>().join(" · ");
    LinkTile {
        tag: record.assisted.then(|| t.assisted.into()),
        aside: Some(record.day.to_string()),
        ..LinkTile::new(
            opponent.map_or(icon, |opponent| Icon::Face(opponent.id())),
            &title,
            &detail,
            (shelf.reopen)(record),
        )
        .id("game")
    }
}

fn as_text(Scene { t, .. }: &Scene) -> Block {
    let field = Field::new(t.paste_records, "", MAX_IMPORT_BYTES as usize + 1, TextTarget::Form);
    let blocks = vec![
        Control::new(t.copy_records, Msg::ExportText).id("export-text").into(),
        Block::Form(
            Field { id: Some("pasted"), ..field },
            Control::new(t.import, Msg::ImportText).id("import-text"),
        ),
    ];
    Block::Folded(t.records_as_text.into(), blocks)
}

fn backup(scene @ Scene { t, world, .. }: &Scene) -> Vec<Block> {
    let mut blocks = vec![Block::Heading(t.backup.into()), Block::aside(t.backup_about)];
    blocks.extend(parts::way_to_real_browser(scene, t.in_app_records));
    if world.store.damaged_count() > 0 {
        blocks.push(Text::plain(t.set_aside).id("set-aside").into());
    }
    if world.environment.prompts_to_keep_storage {
        blocks.push(Block::Advice(
            t.keep_about.into(),
            Control::new(t.keep, Msg::KeepStorage).id("keep-storage"),
        ));
    }
    blocks
}
