//! The records, and their export and import.

mod backup;
mod charts;
mod games;
mod progress;
mod rivals;
mod screen;

use baseball_rules::Rules;
use progress::Span;
use screen::{BackupView, RecordsView};
use yew::Html;

use crate::{
    career::{self, CATEGORIES, kind},
    components::MessagesView,
    present,
    reducer::{Context, Destination, Effect, Event, Notice, Page, Scene},
    routes, sharing,
    store::{ImportError, Kind, Verdict},
};

pub fn open(path: &str) -> Option<Destination> {
    (path == routes::records().path()).then(|| Destination::page(Records::default()))
}

#[derive(Default)]
struct Records {
    /// What the player has picked.
    kind: Option<Kind>,
    rules: Option<Rules>,
    span: Option<Span>,
    filter: Option<Verdict>,
    /// How many games the import that has just been made added.
    imported: Option<u32>,
}

#[derive(Clone, PartialEq)]
enum RecordsMsg {
    ShowKind(Kind),
    ShowRules(Rules),
    ShowSpan(Span),
    Filter(Option<Verdict>),
    Export,
    CopyExport,
    ImportText(String),
    KeepStorage,
}

impl Records {
    fn import(&mut self, cx: &mut Context, file: Result<&str, ImportError>) -> Result<(), Notice> {
        self.imported = None;
        self.imported = Some(backup::import(cx, file)?);
        Ok(())
    }
}

impl Page for Records {
    type Msg = RecordsMsg;
    const IS_REMEMBERED: bool = true;

    fn on_open(&mut self, _: &mut Context) {
        self.imported = None;
    }

    fn handle(&mut self, msg: RecordsMsg, cx: &mut Context) -> Result<(), Notice> {
        self.imported = None;
        match msg {
            RecordsMsg::ShowKind(kind) => self.kind = Some(kind),
            RecordsMsg::ShowRules(rules) => self.rules = Some(rules),
            RecordsMsg::ShowSpan(span) => self.span = Some(span),
            RecordsMsg::Filter(verdict) => self.filter = verdict,
            RecordsMsg::Export => backup::export(cx),
            RecordsMsg::CopyExport => backup::copy(cx),
            RecordsMsg::ImportText(text) => self.import(cx, backup::file_within(&text))?,
            RecordsMsg::KeepStorage => cx.effects.push(Effect::KeepStorage),
        }
        Ok(())
    }

    fn on_event(&mut self, event: &Event, cx: &mut Context) -> Result<(), Notice> {
        match event {
            Event::FileRead(file) => self.import(cx, file.as_deref().map_err(Clone::clone)),
            Event::NotSaved(_) if self.imported.is_some() => self.import(cx, Err(ImportError::NoRoom)),
            _ => Ok(()),
        }
    }

    fn view(&self, scene: &Scene) -> Html {
        let (t, cx) = (scene.texts(), scene.cx);
        let (shown, ledgers) = (self.kind.clone().unwrap_or(kind::SOLO), cx.store.ledger_ids());
        let has_tab =
            |kind: &Kind| [&shown, &kind::SOLO].contains(&kind) || ledgers.iter().any(|id| id.kind == *kind);
        let tabs = CATEGORIES.iter().filter(|category| has_tab(&category.kind));
        let rule_sets = cx.store.rules_played(&shown);
        let picked = self.rules.unwrap_or(scene.rules);
        let rules = if rule_sets.contains(&picked) { Some(picked) } else { rule_sets.first().copied() };
        let category = CATEGORIES.iter().find(|category| category.kind == shown);
        let totals = cx.store.total(&kind::SOLO);
        let messages = present::messages(scene, None);
        let view = RecordsView {
            progress: progress::view(scene, self.span),
            solo_played: totals.played,
            solo_won: totals.won,
            tabs: tabs.map(|category| ((category.name)(t), category.kind.clone())).collect(),
            rule_sets,
            ledger: category
                .zip(rules)
                .map(|(category, rules)| games::view(scene, category, rules, self.filter)),
            kind: shown,
            rivals: rivals::results(scene),
            feats: career::feats(t, &cx.store, cx.clock.today),
            backup: BackupView {
                way_out: sharing::way_out(scene, t.backup.in_app_records),
                has_damage: cx.store.damaged_count() > 0,
                offers_to_keep: cx.environment.prompts_to_keep_storage,
                messages: MessagesView {
                    prompt: self.imported.map(|games| t.backup.imported.with(games)),
                    ..messages
                },
            },
        };
        screen::records(t, view)
    }
}
