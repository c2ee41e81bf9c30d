use baseball_rules::{Code, Seat};
use baseball_solver::protocol::{Comparison, Label, Rated};
use yew::prelude::*;

use super::ReviewMsg;
use crate::components::{
    Button, ColumnView, FigureView, Form, HistoryList, HistoryView, Icon, Look, MessagesView, PageFrame,
    RowView, SplitView, Toggle, comparison, figures, messages, problem, readout, row_line, split, use_texts,
    use_ui,
};
use crate::i18n::{Texts, hundredths};
use crate::reducer::Msg;
use crate::routes::Route;
use crate::store::Record;

pub struct GradedView {
    pub skill: u8,
    pub praise: Option<String>,
    /// For the picked row, once the solver has compared them.
    pub choices: Option<Html>,
    /// The one thing to learn, and where to train it.
    pub lesson: Option<(String, Option<Route>)>,
    /// Unless every figure is proven.
    pub caveat: Option<&'static str>,
    /// An opponent's row has no remarks.
    pub rows: Vec<(RowView, Option<RemarksView>)>,
    pub picked: usize,
    pub beside_coach: Option<[ColumnView; 2]>,
    pub opens_on_coach: bool,
}

#[derive(PartialEq)]
pub struct RemarksView {
    pub label: Label,
    pub narrowed: String,
    pub choice: Option<String>,
    pub chance: Option<String>,
    /// It left one candidate.
    pub made_certain: bool,
    /// The ways to play on from before it, each with its `data-testid` and its label.
    pub replays: Vec<(&'static str, &'static str, Route)>,
}

pub fn missing(t: &Texts) -> Html {
    html! { <PageFrame title={t.ending_review()}>{ problem(t.review_no_such_game()) }</PageFrame> }
}

pub fn ungraded(why: &'static str, rows: HistoryView) -> Html {
    html! { <div class="section review"><p class="live" role="status">{ why }</p><HistoryList ..rows /></div> }
}

pub fn review(t: &Texts, record: &Record, seat: Seat, findings: Html) -> Html {
    html! {
        <PageFrame title={t.ending_review()}>
            <div class="review-title">
                <h2>{ format!("{} · {}", t.rules_label(record.card.rules), record.day) }</h2>
                if record.assisted { <span class="tag">{ t.board_assisted() }</span> }
                { record.secrets[seat].map(|secret| readout::the_secret(t, secret)) }
            </div>
            { findings }
        </PageFrame>
    }
}

/// A phone shows every row's explanation under it, and a desktop the picked row's beside the list.
pub fn graded(t: &Texts, view: GradedView) -> Html {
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
                for (place, (row, remarks)) in view.rows.into_iter().enumerate() {
                    <GradedRow key={place} {place} {row} {remarks} is_picked={place == view.picked} choices={view.choices.clone().filter(|_| place == view.picked)} />
                }
            </div>
            { last }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    place: usize,
    row: RowView,
    remarks: Option<RemarksView>,
    is_picked: bool,
    choices: Option<Html>,
}

#[component]
fn GradedRow(RowProps { place, row, remarks, is_picked, choices }: &RowProps) -> Html {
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
                    for (id, label, action) in remarks.replays.clone() { <Button {id} {label} look={Look::Quiet} {action} /> }
                </div>
            }
        </div>
    }
}

/// `splits` are of the guess that was `played`, and of a better one if there is one. The player may have `tried` another.
pub fn choices(
    t: &Texts,
    found: &Comparison,
    played: Code,
    splits: Html,
    tried: Option<(Code, Option<SplitView>)>,
    refusal: &MessagesView,
) -> Html {
    let (tried, its_split) = tried.unzip();
    html! {
        <div class="choices" data-testid="choices">
            { splits }
            <h2>{ if found.is_exact { t.review_ranking() } else { t.review_ranking_estimated() } }</h2>
            <ol class="ranking">
                for &Rated { guess, mean, can_win } in &found.ranked {
                    <li>
                        <Toggle id="ranked" is_picked={tried == Some(guess)} msg={Msg::own(ReviewMsg::Try(guess.to_string()))}>
                            <b translate="no">{ guess.to_string() }</b>
                            if guess == played { <span class="tag">{ t.coach_yours() }</span> }
                            else if !can_win { <span class="tag">{ t.review_cannot_win() }</span> }
                            <span>{ hundredths(mean.into()) }</span>
                        </Toggle>
                    </li>
                }
            </ol>
            { its_split.flatten().as_ref().map(split) }
            <Form label={t.review_try_another()} most=20 field_id="try-field" button={t.review_compare()} button_id="try"
                submit={|text| Msg::own(ReviewMsg::Try(text))} />
            { messages(refusal) }
        </div>
    }
}
