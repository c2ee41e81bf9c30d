use baseball_rules::Rules;
use yew::prelude::*;

use crate::components::{
    Advice, Button, FigureView, Icon, Look, PageFrame, TileView, figures, icon, tile_list,
};
use crate::i18n::Texts;
use crate::routes::Route;

/// With fewer wins than this, a chart has nothing to say.
const WINS_TO_CHART: u32 = 5;
/// The games before these are folded away.
const LATEST_SHOWN: usize = 3;

pub struct RecordsView {
    pub played: u32,
    /// Games played and won.
    pub solo: (u32, u32),
    /// The most played first.
    pub ledgers: Vec<LedgerView>,
    /// The commonest mistake, and where to train it.
    pub advice: Option<(String, Route)>,
    pub latest: Vec<TileView>,
    pub feats: Vec<(&'static str, &'static str, bool)>,
    pub backup: Html,
}

pub struct LedgerView {
    pub name: String,
    pub figures: Vec<FigureView>,
    /// From one pitch on.
    pub wins_by_pitches: Vec<u32>,
}

pub fn records(t: &Texts, view: RecordsView) -> Html {
    let (shown, earlier) = view.latest.split_at(view.latest.len().min(LATEST_SHOWN));
    let (solo_played, solo_won) = view.solo;
    html! {
        <PageFrame title={t.records_name()}>
            <div class="scoreboard intro" data-testid="summary">
                if let Some(most_played) = view.ledgers.first() {
                    { ledger(t, most_played) }
                } else {
                    <p>{ t.records_no_games() }</p>
                    <Button label={t.daily_play_today()} look={Look::Main} action={Route::new("daily")} />
                }
                <p class={if view.played == 0 { "spoken-only" } else { "aside" }} data-testid="totals"
                    data-played={solo_played.to_string()} data-won={solo_won.to_string()}>
                    { t.records_in_all(view.played) }
                </p>
            </div>
            if let Some((words, training)) = view.advice {
                <Advice {words}><Button id="train" label={t.mistake_train_it()} action={training} /></Advice>
            }
            if !shown.is_empty() { <section aria-label={t.records_recent()}>{ tile_list(shown) }</section> }
            <div class="card folds">
                if !earlier.is_empty() { <details><summary>{ t.records_earlier() }</summary>{ tile_list(earlier) }</details> }
                if view.ledgers.len() > 1 {
                    <details data-testid="other-games">
                        <summary>{ t.records_other_games() }</summary>
                        for other in &view.ledgers[1..] { <div class="scoreboard intro">{ ledger(t, other) }</div> }
                    </details>
                }
                { feats(t, &view.feats) }
            </div>
            { view.backup }
        </PageFrame>
    }
}

fn ledger(t: &Texts, LedgerView { name, figures: all, wins_by_pitches: wins }: &LedgerView) -> Html {
    let most = wins.iter().copied().max().unwrap_or(0).max(1);
    let column = |(pitches, &count): (u8, &u32)| {
        html! {
            <li>
                <span class="spoken-only">{ t.board_labelled(t.records_guess_count(pitches), count) }</span>
                <b aria-hidden="true">if count > 0 { { count } }</b>
                <i style={format!("--share:{}%", 100 * u64::from(count) / u64::from(most))} />
                <span aria-hidden="true">{ pitches }if pitches == *Rules::TRIES.end() { { "+" } }</span>
            </li>
        }
    };
    html! {
        <>
            <h2>{ name }</h2>
            { figures(all) }
            if wins.iter().fold(0u32, |sum, &count| sum.saturating_add(count)) >= WINS_TO_CHART {
                <figure class="chart">
                    <ol tabindex="0">{ for (1..).zip(wins).map(column) }</ol>
                    <figcaption class="aside">{ t.records_distribution() }</figcaption>
                </figure>
            }
        </>
    }
}

fn feats(t: &Texts, feats: &[(&str, &str, bool)]) -> Html {
    let earned = feats.iter().filter(|(.., is_earned)| *is_earned).count();
    html! {
        <details>
            <summary data-testid="feats">{ format!("{} {earned}/{}", t.records_feats(), feats.len()) }</summary>
            <ul class="feats">
                for &(name, about, is_earned) in feats {
                    <li class={classes!(is_earned.then_some("held"))} data-testid="feat" data-earned={is_earned.to_string()}>
                        { icon(if is_earned { Icon::TROPHY } else { Icon::LOCK }) }
                        <b>{ name }if is_earned { <span class="spoken-only">{ ", " }{ t.records_feat_earned() }</span> }</b>
                        <small>{ about }</small>
                    </li>
                }
            </ul>
        </details>
    }
}
