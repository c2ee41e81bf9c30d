//! The records, and their export and import.

use baseball_rules::{Format, Rules};

use super::{Scene, parts};
use crate::{
    i18n::{duration, hundredths},
    message::{Msg, TextTarget},
    modes::{Address, Shelf, solo},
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
    let totals = world.store.total(&solo::SHELF.kind);
    let mut view = RecordsView {
        played: totals.played,
        won: totals.won,
        choices: vec![Choice::new(t.kind, shelves.iter().map(tab)).unlabelled().into()],
        summary: vec![Block::text(t.no_games)],
        recent: Vec::new(),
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
        let recent = ledger.games.iter().rev().take(RECENT_GAMES).filter_map(Summary::record);
        view.summary = summary(scene, shelf, &ledger);
        view.recent = recent.map(|record| game(scene, shelf, &record)).collect();
    }
    PageView { title: t.records.into(), body: PageBody::Records(Box::new(view)) }
}

fn summary(Scene { t, world, .. }: &Scene, shelf: &Shelf, ledger: &Ledger) -> Vec<Block> {
    let (tally, (streak, best_streak)) = (&ledger.tally, (shelf.streaks)(ledger, world.clock.today));
    let is_contest = ledger.games.last().is_some_and(|game| game.batch.format != Format::Solo);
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
    let most = tally.wins_by_guesses.iter().copied().max().unwrap_or(0).max(1);
    let bar = |(guesses, &wins): (u8, &u32)| Bar {
        label: format!("{guesses}{}", if Rules::TRIES.contains(&guesses) { "" } else { "+" }),
        percent: 100 * u64::from(wins) / u64::from(most),
        value: wins,
    };
    let mut blocks = vec![Block::Figures(figures)];
    if !tally.wins_by_guesses.is_empty() {
        blocks.push(Block::Heading(t.distribution.into()));
        blocks.push(Block::Chart((1..).zip(&tally.wins_by_guesses).map(bar).collect()));
    }
    blocks
}

fn game(Scene { t, .. }: &Scene, shelf: &Shelf, record: &Record) -> LinkTile {
    let (format, terms) = (record.card.format, &record.terms);
    let opponent = terms.opponent.as_deref().and_then(|id| serde_json::from_value(id.into()).ok());
    let against = opponent.map_or(terms.names[record.seat.other()].as_str(), |level| t.level_name(level));
    let how =
        [(format != Format::Solo).then(|| t.format(format)), Some(against).filter(|name| !name.is_empty())];
    let title = format!("{} · {}", t.verdict(record.verdict()), t.with(t.guess_count, &record.guesses()));
    let icon = if record.verdict() == Verdict::Won { Icon::Trophy } else { Icon::Ball };
    let skill = record.skill.map(|skill| format!("{} {skill}", t.skill));
    let detail = how.into_iter().chain([skill.as_deref()]).flatten().collect::<Vec<_>>().join(" · ");
    LinkTile {
        tag: record.assisted.then(|| t.assisted.into()),
        aside: Some(record.day.to_string()),
        ..LinkTile::new(icon, &title, &detail, (shelf.reopen)(record)).id("game")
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
