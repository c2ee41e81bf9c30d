use baseball_rules::Rules;
use yew::prelude::*;

use super::RecordsMsg;
use super::charts::{self, Bar};
use super::progress::Span;
use crate::career::Feat;
use crate::components::{
    Advice, Button, Choice, FigureView, Icon, Look, PageFrame, TileView, Toggle, figures, icon, tile_list,
};
use crate::i18n::Texts;
use crate::reducer::{Msg, Route};
use crate::store::{Kind, Verdict};

/// With fewer games than this, a chart has nothing to say.
pub const GAMES_TO_CHART: usize = 5;

pub struct RecordsView {
    pub progress: Option<ProgressView>,
    pub solo_played: u32,
    pub solo_won: u32,
    pub tabs: Vec<(&'static str, Kind)>,
    pub kind: Kind,
    /// Those that games of this kind were played under.
    pub rule_sets: Vec<Rules>,
    pub ledger: Option<LedgerView>,
    pub rivals: Vec<(String, String)>,
    pub feats: Vec<Feat>,
    pub backup: Html,
}

pub struct ProgressView {
    pub rating: u8,
    /// Whether the player is getting better, in words.
    pub answer: String,
    pub games: usize,
    pub span: Span,
    /// Ratings, each with its label.
    pub trend: Vec<(String, u8)>,
    /// The commonest mistake, and where to train it.
    pub advice: Option<(String, Route)>,
}

pub struct LedgerView {
    pub name: &'static str,
    pub rules: Rules,
    pub figures: Vec<FigureView>,
    pub bars: Vec<Bar>,
    pub filter: Option<Verdict>,
    pub has_draws: bool,
    pub recent: Vec<TileView>,
}

pub fn records(t: &Texts, view: RecordsView) -> Html {
    html! {
        <PageFrame title={t.records_name()}>
            if view.tabs.len() > 1 {
                <Choice label={t.records_kind()} shows_label=false>
                    for (label, kind) in view.tabs.clone() {
                        <Toggle {label} is_picked={kind == view.kind} msg={Msg::own(RecordsMsg::ShowKind(kind.clone()))} />
                    }
                </Choice>
            }
            if let Some(games) = &view.ledger {
                { summary(t, &view.kind, &view.rule_sets, games) }
            } else {
                <div class="scoreboard intro" data-testid="summary">
                    <p>{ t.records_no_games() }</p>
                    <Button label={t.daily_play_today()} look={Look::Main} action={Route::new("daily")} />
                </div>
            }
            <p class={if view.solo_played == 0 { "spoken-only" } else { "aside" }} data-testid="totals" data-played={view.solo_played.to_string()} data-won={view.solo_won.to_string()}>
                { t.records_solo_totals(view.solo_played, view.solo_won) }
            </p>
            if let Some(view) = view.progress { <div class="card"><h2>{ t.progress_getting_better() }</h2>{ progress(t, view) }</div> }
            { view.ledger.as_ref().map(|games| recent(t, games)) }
            if !view.rivals.is_empty() { { rivals(t, &view.rivals) } }
            { feats(t, &view.feats) }
            { view.backup }
        </PageFrame>
    }
}

fn progress(t: &Texts, view: ProgressView) -> Html {
    let spans = [
        (t.progress_by_games(), Span::Games),
        (t.progress_by_weeks(), Span::Weeks),
        (t.progress_by_months(), Span::Months),
        (t.progress_by_years(), Span::Years),
    ];
    html! {
        <>
            <p data-testid="progress">{ view.answer }</p>
            if view.games >= GAMES_TO_CHART {
                { figures(&[FigureView::new(view.rating, t.progress_skill_rating()).id("skill-rating")]) }
                { charts::trend(&view.trend) }
                <Choice label={t.progress_span()} shows_label=false>
                    for (label, span) in spans {
                        <Toggle {label} is_picked={span == view.span} msg={Msg::own(RecordsMsg::ShowSpan(span))} />
                    }
                </Choice>
                <p class="aside">{ t.progress_rating_about() }</p>
            }
            if let Some((words, training)) = view.advice {
                <Advice {words}><Button id="train" label={t.progress_train_it()} action={training} /></Advice>
            }
        </>
    }
}

fn summary(t: &Texts, kind: &Kind, rule_sets: &[Rules], view: &LedgerView) -> Html {
    html! {
        <div class="scoreboard intro" data-testid="summary">
            if rule_sets.len() > 1 {
                <Choice label={t.records_rule_set()} shows_label=false>
                    for &rules in rule_sets {
                        <Toggle label={t.rules_label(rules)} is_picked={rules == view.rules} msg={Msg::own(RecordsMsg::ShowRules(kind.clone(), rules))} />
                    }
                </Choice>
            } else {
                <h2>{ format!("{} · {}", view.name, t.rules_label(view.rules)) }</h2>
            }
            { figures(&view.figures) }
            if let Some(first) = view.bars.first() {
                <h2>{ t.records_distribution() }</h2>
                { charts::bars(t, &view.bars) }
                if first.perfect.is_some() { <p class="aside">{ t.progress_perfect_key() }</p> }
            }
        </div>
    }
}

fn recent(t: &Texts, view: &LedgerView) -> Html {
    let draws = view.has_draws.then_some(Some(Verdict::Draw));
    html! {
        <div class="section">
            <h2>{ t.records_recent() }</h2>
            <Choice id="filter" label={t.progress_filter()} shows_label=false>
                for filter in [None, Some(Verdict::Won), Some(Verdict::Lost)].into_iter().chain(draws) {
                    <Toggle label={filter.map_or(t.progress_all_games(), |verdict| t.verdict(verdict))} is_picked={filter == view.filter}
                        msg={Msg::own(RecordsMsg::Filter(filter))} />
                }
            </Choice>
            if view.recent.is_empty() { <p class="aside">{ t.records_no_games() }</p> } else { { tile_list(&view.recent) } }
        </div>
    }
}

fn rivals(t: &Texts, rivals: &[(String, String)]) -> Html {
    html! {
        <div class="card">
            <h2>{ t.progress_head_to_head() }</h2>
            <dl class="pairs" data-testid="pairs">
                for (name, results) in rivals { <div><dt class="name" translate="no">{ name }</dt><dd>{ results }</dd></div> }
            </dl>
        </div>
    }
}

fn feats(t: &Texts, feats: &[Feat]) -> Html {
    let earned = feats.iter().filter(|feat| feat.is_earned).count();
    html! {
        <div class="card">
            <h2>{ format!("{} {earned}/{}", t.progress_feats(), feats.len()) }</h2>
            <ul class="feats">
                for &Feat { name, about, is_earned } in feats {
                    <li class={classes!(is_earned.then_some("held"))} data-testid="feat" data-earned={is_earned.to_string()}>
                        { icon(if is_earned { Icon::TROPHY } else { Icon::LOCK }) }
                        <b>{ name }if is_earned { <span class="spoken-only">{ ", " }{ t.progress_earned() }</span> }</b>
                        <small>{ about }</small>
                    </li>
                }
            </ul>
        </div>
    }
}
