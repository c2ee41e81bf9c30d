use baseball_rules::{Code, Rules, riddle};
use yew::prelude::*;

use super::transcript::{Edit, Entry};
use crate::components::{
    Board, BoardView, Button, Form, Icon, Look, SecretView, SplitView, StepView, Toggle, readout, split,
    steps, submit_key, use_texts, use_ui,
};
use crate::i18n::Texts;
use crate::reducer::{Confirmation, Key, Msg};
use crate::routes::Route;

pub struct RefereeView {
    pub board: BoardView,
    pub rules: Rules,
    pub scorer: Scorer,
    pub has_rows: bool,
    pub can_cancel: bool,
    pub can_undelete: bool,
    pub findings: Option<Findings>,
    pub pasted: Option<Html>,
    pub panel: PanelView,
}

pub enum Scorer {
    Referee,
    Solver { example: Route },
}

/// How many numbers fit a paper game's rows, which, why, and what to throw next.
pub enum Findings {
    Awaited,
    /// With other rules under which one would.
    NoneFits(Option<(String, Route)>),
    Candidates {
        count: u32,
        listed: String,
        only: Option<Code>,
        next_guess: Option<SplitView>,
        steps: Vec<StepView>,
    },
}

pub enum PanelView {
    Pad,
    Paste,
    /// The pad gives way to the lines.
    Pasted {
        has_questions: bool,
    },
    Score(ScorePadView),
    Contradiction,
}

/// A guess, and two rows of keys to score it with.
#[derive(PartialEq)]
pub struct ScorePadView {
    /// The words for a strike and a ball.
    pub labels: [String; 2],
    pub guess: Option<Code>,
    pub length: usize,
    pub entry: Entry,
    pub can_submit: bool,
}

pub fn referee(t: &Texts, view: RefereeView) -> Html {
    let start_over = Confirmation::new(t.referee_ask_start_over(), t.board_new_game(), Msg::NewGame);
    let tools = html! {
        <>
            if view.has_rows && matches!(view.scorer, Scorer::Solver { .. }) {
                <Button id="paste" label={t.referee_paste()} look={Look::Captioned(Icon::CLIPBOARD)} action={Msg::own(Edit::Paste(true))} />
            }
            if view.has_rows { <Button id="start-over" label={t.board_new_game()} look={Look::Captioned(Icon::RESTART)} shortcut="N" action={start_over.clone()} /> }
        </>
    };
    let offers = html! { if view.can_undelete { <Button id="undelete" label={t.referee_undelete()} action={Msg::own(Edit::Undelete)} /> } };
    let keys = html! {
        if view.can_cancel {
            <Button key="cancel" id="cancel" label={t.app_cancel()} look={Look::Key} action={Msg::Key(Key::Escape)} />
        } else if view.has_rows {
            <Button key="tell-real" id="tell-real" label={t.referee_real_number()} look={Look::Key} action={Msg::own(Edit::Disclose)} />
        }
    };
    let panel = match view.panel {
        PanelView::Pad => None,
        PanelView::Paste => Some(html! {
            <div key="paste" class="panel">{ paste_form(t) }<Button id="cancel" label={t.app_cancel()} action={Msg::own(Edit::Paste(false))} /></div>
        }),
        PanelView::Pasted { has_questions } => Some(html! {
            <div key="pasted" class="buttons">
                if !has_questions { <Button id="type-on" label={t.referee_type_on()} action={Msg::own(Edit::TypeOn)} /> }
            </div>
        }),
        PanelView::Score(pad) => Some(html! { <ScorePad {pad}>{ &keys }</ScorePad> }),
        PanelView::Contradiction => Some(html! {
            <div key="contradiction" class="panel" data-testid="contradiction">
                <Button id="tell-real" label={t.referee_tell_real()} look={Look::Main} action={Msg::own(Edit::Disclose)} />
                <Button label={t.board_new_game()} action={start_over} />
            </div>
        }),
    };
    let found = view.findings.map(|found| findings(t, found));
    let below =
        (found.is_some() || view.pasted.is_some()).then(|| html! { <>{ view.pasted.clone() }{ found }</> });
    let intro = if view.pasted.is_some() { Html::default() } else { intro(t, view.scorer, view.rules) };
    html! { <Board view={view.board} {tools} {intro} {below} {offers} {keys} {panel} /> }
}

fn intro(t: &Texts, scorer: Scorer, rules: Rules) -> Html {
    match scorer {
        Scorer::Referee => {
            html! { <><p>{ t.referee_about() }</p><p class="aside">{ t.rules_shape(rules) }</p></> }
        }
        Scorer::Solver { example } => html! {
            <>
                <p>{ t.referee_about_paper() }</p>
                <p class="aside">{ t.rules_in_words(rules) }</p>
                <div class="buttons">
                    <Button id="paste" label={t.referee_paste()} action={Msg::own(Edit::Paste(true))} />
                    <Button label={t.referee_solver_example()} action={example} />
                </div>
                <p class="aside" data-testid="words-key">{ t.referee_words_key() }</p>
            </>
        },
    }
}

fn paste_form(t: &Texts) -> Html {
    html! {
        <Form label={t.referee_paste_field()} most={riddle::MOST_CHARS + 1} field_id="riddle" takes_lines=true is_typed_in_lines=true
            button={t.referee_read()} button_id="read" is_main=true submit={|text| Msg::own(Edit::Read(text))} />
    }
}

fn findings(t: &Texts, findings: Findings) -> Html {
    match findings {
        Findings::Awaited => html! { <p>{ t.coach_thinking() }</p> },
        Findings::NoneFits(looser) => html! {
            <>
                <div data-testid="candidates" data-count="0"><h2>{ t.referee_none_fits() }</h2></div>
                if let Some((label, route)) = looser { <Button id="other-rules" {label} action={route} /> }
            </>
        },
        Findings::Candidates { count, listed, only, next_guess, steps: reasons } => html! {
            <>
                <div data-testid="candidates" data-count={count.to_string()}>
                    <h2>{ t.coach_remaining(count) }</h2>
                    if let Some(code) = only {
                        { readout::secret(&SecretView { id: Some("secret"), ..SecretView::new(t.ending_secret_was(), code) }) }
                    } else {
                        <p class="candidates" tabindex="0">{ listed }</p>
                    }
                </div>
                { next_guess.as_ref().map(split) }
                { steps(&reasons) }
            </>
        },
    }
}

#[derive(PartialEq, Properties)]
struct ScorePadProps {
    pad: ScorePadView,
    /// More keys, which stand first in the last row.
    children: Html,
}

#[component]
fn ScorePad(ScorePadProps { pad, children }: &ScorePadProps) -> Html {
    let (t, ui) = (use_texts(), use_ui());
    let counts = |name: &'static str, label: &str, picked: Option<u8>, pick: fn(u8) -> Edit| {
        html! {
            <div class={classes!("score-keys", name)}>
                <span>{ label }</span>
                <div class="actions" role="group" aria-label={label.to_owned()}>
                    for count in 0..=pad.length as u8 {
                        <Toggle class="key" id={format!("{name}-{count}")} label={count.to_string()}
                            is_picked={picked == Some(count)} msg={Msg::own(pick(count))} />
                    }
                </div>
            </div>
        }
    };
    html! {
        <div class="typing">
            <div class="pitch" aria-live="polite">{ pad.guess.map(|guess| readout::code(guess, Some("pitch"))) }</div>
            <div class="pad">
                { counts("strikes", &pad.labels[0], pad.entry.strikes, Edit::Strikes) }
                { counts("balls", &pad.labels[1], pad.entry.balls, Edit::Balls) }
            </div>
            <div class="actions">
                { children.clone() }
                if pad.entry.is_open() { <Button id="retype" label={t.referee_retype()} look={Look::Key} action={Msg::own(Edit::Retype)} /> }
                if pad.entry.row.is_some() {
                    <Button id="delete-row" label={t.referee_delete_row()} look={Look::Key} action={Msg::own(Edit::DeleteRow)} />
                }
                { submit_key(&ui, t.board_done(), pad.can_submit) }
            </div>
        </div>
    }
}
