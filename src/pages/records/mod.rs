//! The records.

mod charts;
mod games;
mod progress;
mod rivals;
mod screen;

use baseball_rules::Rules;
use progress::Span;
use screen::RecordsView;
use yew::Html;

use crate::{
    backup,
    career::{self, CATEGORIES, kind},
    reducer::{Context, Destination, Notice, Page, Scene},
    routes,
    store::{Kind, Verdict},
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
}

#[derive(Clone, PartialEq)]
enum RecordsMsg {
    ShowKind(Kind),
    ShowRules(Rules),
    ShowSpan(Span),
    Filter(Option<Verdict>),
}

impl Page for Records {
    type Msg = RecordsMsg;
    const IS_REMEMBERED: bool = true;

    fn handle(&mut self, msg: RecordsMsg, _: &mut Context) -> Result<(), Notice> {
        match msg {
            RecordsMsg::ShowKind(kind) => self.kind = Some(kind),
            RecordsMsg::ShowRules(rules) => self.rules = Some(rules),
            RecordsMsg::ShowSpan(span) => self.span = Some(span),
            RecordsMsg::Filter(verdict) => self.filter = verdict,
        }
        Ok(())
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
            feats: career::feats(t, &cx.store),
            backup: backup::card(scene),
        };
        screen::records(t, view)
    }
}
