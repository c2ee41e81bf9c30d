use baseball_solver::protocol::Label;
use yew::prelude::*;

use super::PickRow;
use crate::{
    components::{
        Button, ColumnView, FigureView, HistoryList, HistoryView, Icon, Look, PageFrame, RowView, SecretView,
        comparison, figures, problem, readout, row_line, use_texts, use_ui,
    },
    i18n::Texts,
    reducer::{Msg, Route},
};

pub struct ReviewView {
    pub heading: String,
    pub is_assisted: bool,
    pub secret: Option<SecretView>,
    pub findings: Findings,
}

pub enum Findings {
    /// Why there are no grades, and the rows.
    None(&'static str, HistoryView),
    Graded(Box<GradedView>),
}

pub struct GradedView {
    pub skill: u8,
    pub luck: u8,
    /// The row that decided the game, and what happened there.
    pub decisive: Option<(String, String)>,
    /// Unless every figure is proven.
    pub caveat: Option<&'static str>,
    pub rows: Vec<GradeView>,
    pub picked: usize,
    pub beside_coach: Option<[ColumnView; 2]>,
    pub exact_figures: Vec<FigureView>,
    pub exact_rows: Vec<String>,
}

#[derive(PartialEq)]
pub struct GradeView {
    pub row: RowView,
    /// An opponent's row has none.
    pub remarks: Option<RemarksView>,
}

#[derive(PartialEq)]
pub struct RemarksView {
    pub label: Label,
    pub narrowed: String,
    pub choice: Option<String>,
    pub chance: Option<String>,
    pub fortune: Option<String>,
    /// It left one candidate.
    pub made_certain: bool,
    pub puzzle: Option<Route>,
    pub retry: Option<Route>,
}

pub fn missing(t: &Texts) -> Html {
    html! { <PageFrame title={t.ending.review}>{ problem(t.review.no_such_game) }</PageFrame> }
}

pub fn review(t: &Texts, view: ReviewView) -> Html {
    let findings = match view.findings {
        Findings::None(why, rows) => html! {
            <div class="section review"><p class="live" role="status">{ why }</p><HistoryList ..rows /></div>
        },
        Findings::Graded(view) => graded(t, *view),
    };
    html! {
        <PageFrame title={t.ending.review}>
            <div class="review-title">
                <h2>{ view.heading }</h2>
                if view.is_assisted { <span class="tag">{ t.board.assisted }</span> }
                { view.secret.as_ref().map(readout::secret) }
            </div>
            { findings }
        </PageFrame>
    }
}

/// A phone shows every row's explanation under it, and a desktop the picked row's beside the list.
fn graded(t: &Texts, view: GradedView) -> Html {
    let pick = |row: usize| Msg::own(PickRow(row));
    html! {
        <div class="section review" data-testid="review" data-exact={view.caveat.is_none().to_string()}>
            <div class="card">
                { figures(&[FigureView::new(view.skill, t.ending.skill).id("skill"), FigureView::new(view.luck, t.review.luck).id("luck")]) }
                if let Some((heading, words)) = view.decisive {
                    <h2>{ heading }</h2>
                    <p data-testid="decisive">{ words }</p>
                } else {
                    <p data-testid="decisive">{ t.review.was_steady }</p>
                }
                if let Some(caveat) = view.caveat { <p class="aside" data-testid="estimate">{ caveat }</p> }
            </div>
            <div class="moves section">
                <div class="stepping">
                    <Button label={t.review.previous_row} icon={Icon::LEFT} shortcut="ArrowLeft ArrowUp" action={pick(view.picked.saturating_sub(1))} />
                    <Button label={t.review.next_row} icon={Icon::RIGHT} shortcut="ArrowRight ArrowDown" action={pick(view.picked + 1)} />
                </div>
                for (place, grade) in view.rows.into_iter().enumerate() {
                    <GradedRow key={place} {place} {grade} is_picked={place == view.picked} />
                }
            </div>
            if let Some(columns) = &view.beside_coach {
                <div class="card"><h2>{ t.review.coachs_game }</h2>{ comparison(columns) }</div>
            }
            <details>
                <summary>{ t.review.exact_figures }</summary>
                { figures(&view.exact_figures) }
                <p class="aside">{ t.review.key.with(view.exact_rows.len()) }</p>
                for row in &view.exact_rows { <p class="aside">{ row }</p> }
            </details>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    place: usize,
    grade: GradeView,
    is_picked: bool,
}

#[component]
fn GradedRow(RowProps { place, grade: GradeView { row, remarks }, is_picked }: &RowProps) -> Html {
    let (t, ui) = (use_texts(), use_ui());
    let label = remarks.as_ref().map(|remarks| match remarks.label {
        Label::Best => ("best", t.review.label_best),
        Label::Good => ("good", t.review.label_good),
        Label::Wasted { .. } => ("wasted", t.review.label_wasted),
        Label::Ignored { .. } => ("ignored", t.review.label_ignored),
    });
    html! {
        <div class={classes!("card", "grade", remarks.is_none().then_some("theirs"), is_picked.then_some("picked"))}
            data-testid={label.map(|_| "grade")} data-label={label.map(|(id, _)| id)}>
            <button type="button" aria-current={is_picked.then_some("step")} onclick={ui.on_press(None, Msg::own(PickRow(*place)))}>
                { row_line(&ui, row) }
                if let Some((_, words)) = label { <span class="tag">{ words }</span> }
            </button>
            if let Some(remarks) = remarks {
                <div class="remarks">
                    <p class="aside">{ &remarks.narrowed }</p>
                    if let Some(words) = &remarks.choice { <p>{ words }</p> }
                    if let Some(words) = &remarks.chance { <p data-testid="chance">{ words }</p> }
                    if let Some(words) = &remarks.fortune { <p>{ words }</p> }
                    if remarks.made_certain { <p data-testid="certain">{ t.review.certain }</p> }
                    if let Some(route) = remarks.puzzle.clone() { <Button id="as-puzzle" label={t.review.as_puzzle} look={Look::Quiet} action={route} /> }
                    if let Some(route) = remarks.retry.clone() { <Button id="retry" label={t.review.retry_from} look={Look::Quiet} action={route} /> }
                </div>
            }
        </div>
    }
}
