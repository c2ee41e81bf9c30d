use baseball_rules::Code;
use baseball_solver::protocol::Label;
use yew::prelude::*;

use super::ReviewMsg;
use crate::components::{
    Button, ColumnView, FigureView, Form, HistoryList, HistoryView, Icon, Look, MessagesView, PageFrame,
    RowView, SecretView, SplitView, Toggle, comparison, figures, messages, problem, readout, row_line, split,
    use_texts, use_ui,
};
use crate::i18n::Texts;
use crate::reducer::Msg;
use crate::routes::Route;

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

    pub praise: Option<String>,
    /// For the picked row, once the solver has compared them.
    pub choices: Option<ChoicesView>,
    /// The one thing to learn, and where to train it.
    pub lesson: Option<(String, Option<Route>)>,
    /// Unless every figure is proven.
    pub caveat: Option<&'static str>,
    pub rows: Vec<GradeView>,
    pub picked: usize,
    pub beside_coach: Option<[ColumnView; 2]>,
    pub opens_on_coach: bool,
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

    /// It left one candidate.
    pub made_certain: bool,
    pub puzzle: Option<Route>,
    pub save: Option<Route>,
    pub retry: Option<Route>,
}

#[derive(PartialEq)]
pub struct ChoicesView {
    /// The player's guess, and a better one if there is one.
    pub splits: Vec<SplitView>,
    pub why: Option<String>,
    pub heading: &'static str,
    pub ranked: Vec<RankedView>,
    pub tried: Option<SplitView>,
    pub refusal: MessagesView,
}

#[derive(PartialEq)]
pub struct RankedView {
    pub guess: Code,
    pub mean: String,
    pub tag: Option<&'static str>,
    pub is_tried: bool,
}

pub fn missing(t: &Texts) -> Html {
    html! { <PageFrame title={t.ending_review()}>{ problem(t.review_no_such_game()) }</PageFrame> }
}

pub fn review(t: &Texts, view: ReviewView) -> Html {
    let findings = match view.findings {
        Findings::None(why, rows) => html! {
            <div class="section review"><p class="live" role="status">{ why }</p><HistoryList ..rows /></div>
        },
        Findings::Graded(view) => graded(t, *view),
    };
    html! {
        <PageFrame title={t.ending_review()}>
            <div class="review-title">
                <h2>{ view.heading }</h2>
                if view.is_assisted { <span class="tag">{ t.board_assisted() }</span> }
                { view.secret.as_ref().map(readout::secret) }
            </div>
            { findings }
        </PageFrame>
    }
}

/// A phone shows every row's explanation under it, and a desktop the picked row's beside the list.
fn graded(t: &Texts, view: GradedView) -> Html {
    let pick = |row: usize| Msg::own(ReviewMsg::PickRow(row));
    let coachs = view.beside_coach.map(|columns| html! { <div class="card"><h2>{ t.review_coachs_game() }</h2>{ comparison(&columns) }</div> });
    let (first, last) = if view.opens_on_coach { (coachs, None) } else { (None, coachs) };
    html! {
        <div class="section review" data-testid="review" data-exact={view.caveat.is_none().to_string()}>
            { first }
            <div class="card">
                if let Some(words) = view.praise { <h2>{ t.review_well_done() }</h2><p data-testid="praise">{ words }</p> }
                if let Some((words, training)) = view.lesson {
                    <h2>{ t.review_one_thing() }</h2>
                    <p data-testid="decisive">{ words }</p>
                    if let Some(action) = training { <Button id="train" label={t.mistake_train_it()} look={Look::Main} {action} /> }
                } else {
                    <p data-testid="decisive">{ t.review_was_steady() }</p>
                }
                { figures(&[FigureView::new(view.skill, t.ending_skill()).id("skill")]) }
                if let Some(caveat) = view.caveat { <p class="aside" data-testid="estimate">{ caveat }</p> }
            </div>
            <div class="moves section">
                <div class="stepping">
                    <Button label={t.review_previous_row()} icon={Icon::LEFT} shortcut="ArrowLeft ArrowUp" action={pick(view.picked.saturating_sub(1))} />
                    <Button id="next-row" label={t.review_next_row()} icon={Icon::RIGHT} shortcut="ArrowRight ArrowDown" action={pick(view.picked + 1)} />
                </div>
                for (place, grade) in view.rows.into_iter().enumerate() {
                    <GradedRow key={place} {place} {grade} is_picked={place == view.picked} choices={if place == view.picked { view.choices.as_ref().map(|view| choices(t, view)) } else { None }} />
                }
            </div>
            { last }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    place: usize,
    grade: GradeView,
    is_picked: bool,
    choices: Option<Html>,
}

#[component]
fn GradedRow(RowProps { place, grade: GradeView { row, remarks }, is_picked, choices }: &RowProps) -> Html {
    let (t, ui) = (use_texts(), use_ui());
    let label = remarks.as_ref().map(|remarks| match remarks.label {
        Label::Best => ("best", t.review_label_best()),
        Label::Good => ("good", t.review_label_good()),
        Label::Weak => ("weak", t.review_label_weak()),
        Label::Wasted { .. } => ("wasted", t.review_label_wasted()),
        Label::Probe => ("probe", t.review_label_probe()),
    });
    html! {
        <div class={classes!("card", "grade", remarks.is_none().then_some("theirs"), is_picked.then_some("picked"))}
            data-testid={label.map(|_| "grade")} data-label={label.map(|(id, _)| id)}>
            <button type="button" aria-current={is_picked.then_some("step")} onclick={ui.on_press(None, Msg::own(ReviewMsg::PickRow(*place)))}>
                { row_line(&ui, row) }
                if let Some((_, words)) = label { <span class="tag">{ words }</span> }
            </button>
            if let Some(remarks) = remarks {
                <div class="remarks">
                    <p class="aside">{ &remarks.narrowed }</p>
                    if let Some(words) = &remarks.choice { <p>{ words }</p> }
                    if let Some(words) = &remarks.chance { <p data-testid="chance">{ words }</p> }
                    if remarks.made_certain { <p data-testid="certain">{ t.review_certain() }</p> }
                    { choices.clone() }
                    if let Some(route) = remarks.save.clone() { <Button id="as-save" label={t.review_as_save()} look={Look::Quiet} action={route} /> }
                    if let Some(route) = remarks.puzzle.clone() { <Button id="as-puzzle" label={t.review_as_puzzle()} look={Look::Quiet} action={route} /> }
                    if let Some(route) = remarks.retry.clone() { <Button id="retry" label={t.review_retry_from()} look={Look::Quiet} action={route} /> }
                </div>
            }
        </div>
    }
}

fn choices(t: &Texts, view: &ChoicesView) -> Html {
    html! {
        <div class="choices" data-testid="choices">
            { for view.splits.iter().map(split) }
            if let Some(why) = &view.why { <p data-testid="why">{ why }</p> }
            <h2>{ view.heading }</h2>
            <ol class="ranking">
                for RankedView { guess, mean, tag, is_tried } in &view.ranked {
                    <li>
                        <Toggle id="ranked" is_picked={*is_tried} msg={Msg::own(ReviewMsg::Try(guess.to_string()))}>
                            <b translate="no">{ guess.to_string() }</b>
                            if let Some(tag) = *tag { <span class="tag">{ tag }</span> }
                            <span>{ mean }</span>
                        </Toggle>
                    </li>
                }
            </ol>
            { view.tried.as_ref().map(split) }
            <Form label={t.review_try_another()} most=20 field_id="try-field" button={t.review_compare()} button_id="try"
                submit={|text| Msg::own(ReviewMsg::Try(text))} />
            { messages(&view.refusal) }
        </div>
    }
}
