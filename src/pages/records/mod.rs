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

use crate::career::{self, CATEGORIES, kind};
use crate::reducer::{Context, Destination, Notice, Page, Scene};
use crate::store::{Kind, LedgerId, Verdict};
use crate::{backup, routes};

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
    ShowRules(Kind, Rules),
    ShowSpan(Span),
    Filter(Option<Verdict>),
}

impl Page for Records {
    type Msg = RecordsMsg;
    const IS_REMEMBERED: bool = true;

    fn handle(&mut self, msg: RecordsMsg, _: &mut Context) -> Result<(), Notice> {
        match msg {
            RecordsMsg::ShowKind(kind) => self.kind = Some(kind),
            RecordsMsg::ShowRules(kind, rules) => (self.kind, self.rules) = (Some(kind), Some(rules)),
            RecordsMsg::ShowSpan(span) => self.span = Some(span),
            RecordsMsg::Filter(verdict) => self.filter = verdict,
        }
        Ok(())
    }

    fn view(&self, scene: &Scene) -> Html {
        let (t, cx) = (scene.texts(), scene.cx);
        let ledgers = cx.store.ledger_ids();
        // It opens on what this player plays most.
        let played = |id: &&LedgerId| cx.store.ledger(id.kind.clone(), id.rules).tally.played;
        let is_known = |id: &&LedgerId| CATEGORIES.iter().any(|category| category.kind == id.kind);
        let of_kind = || {
            ledgers
                .iter()
                .filter(is_known)
                .filter(|id| self.kind.as_ref().is_none_or(|kind| id.kind == *kind))
        };
        let picked = of_kind()
            .find(|id| self.kind.is_some() && Some(id.rules) == self.rules)
            .or(of_kind().max_by_key(played));
        let (shown, rules) = (picked.map_or(kind::SOLO, |id| id.kind.clone()), picked.map(|id| id.rules));
        let tabs = CATEGORIES.iter().filter(|category| ledgers.iter().any(|id| id.kind == category.kind));
        let rule_sets = cx.store.rules_played(&shown);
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
