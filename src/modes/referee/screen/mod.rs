mod pasted;

use baseball_rules::{Code, Rules, riddle};
use baseball_solver::protocol::Explanation;
pub use pasted::pasted;
use yew::prelude::*;

use super::transcript::{Edit, Entry, Transcript};
use crate::components::{
    Board, BoardView, Button, Form, Icon, Look, SecretView, SplitView, StepView, Toggle, readout, split,
    steps, submit_key, use_texts, use_ui,
};
use crate::i18n::{Scoring, Texts};
use crate::present::reasoning;
use crate::reducer::{Confirmation, Key, Msg};
use crate::routes::Route;

/// The rows of the well-known riddle of a lock.
const EXAMPLE: &str = "solve/3of0-9/682-1S0B/614-0S1B/206-0S2B/738-0S0B/780-0S1B";

/// With no `panel`, the pad is shown.
pub fn referee(
    t: &Texts,
    board: BoardView,
    rules: Rules,
    transcript: &Transcript,
    below: Option<Html>,
    panel: Option<Html>,
) -> Html {
    let tools = html! {
        if !transcript.clues.is_empty() {
            if transcript.paper { <Button id="paste" label={t.referee_paste()} look={Look::Captioned(Icon::CLIPBOARD)} action={Msg::own(Edit::Paste(true))} /> }
            <Button id="start-over" label={t.board_new_game()} look={Look::Captioned(Icon::RESTART)} shortcut="N" action={start_over(t)} />
        }
    };
    let offers = html! {
        if transcript.deleted.is_some() { <Button id="undelete" label={t.referee_undelete()} action={Msg::own(Edit::Undelete)} /> }
    };
    let intro = html! {
        if !transcript.paper {
            <p>{ t.referee_about() }</p>
            <p class="aside">{ t.rules_shape(rules) }</p>
        } else if transcript.lines.is_empty() {
            <p>{ t.referee_about_paper() }</p>
            <p class="aside">{ t.rules_in_words(rules) }</p>
            <div class="buttons">
                <Button id="paste" label={t.referee_paste()} action={Msg::own(Edit::Paste(true))} />
                <Button label={t.referee_solver_example()} action={Route::new(EXAMPLE)} />
            </div>
            <p class="aside" data-testid="words-key">{ t.referee_words_key() }</p>
        }
    };
    html! { <Board view={board} {tools} {intro} {below} {offers} keys={keys(t, transcript)} {panel} /> }
}

fn start_over(t: &Texts) -> Confirmation {
    Confirmation::new(t.referee_ask_start_over(), t.board_new_game(), Msg::NewGame)
}

/// Those that either pad has besides its own.
pub fn keys(t: &Texts, transcript: &Transcript) -> Html {
    html! {
        if transcript.entry.is_open() {
            <Button key="cancel" id="cancel" label={t.app_cancel()} look={Look::Key} action={Msg::Key(Key::Escape)} />
        } else if !transcript.clues.is_empty() {
            <Button key="tell-real" id="tell-real" label={t.referee_real_number()} look={Look::Key} action={Msg::own(Edit::Disclose)} />
        }
    }
}

pub fn paste_form(t: &Texts) -> Html {
    html! {
        <div key="paste" class="panel">
            <Form label={t.referee_paste_field()} most={riddle::MOST_CHARS + 1} field_id="riddle" takes_lines=true is_typed_in_lines=true
                button={t.referee_read()} button_id="read" is_main=true submit={|text| Msg::own(Edit::Read(text))} />
            <Button id="cancel" label={t.app_cancel()} action={Msg::own(Edit::Paste(false))} />
        </div>
    }
}

/// The pad gives way to the lines of a paste.
pub fn under_lines(t: &Texts, has_questions: bool) -> Html {
    html! {
        <div key="pasted" class="buttons">if !has_questions { <Button id="type-on" label={t.referee_type_on()} action={Msg::own(Edit::TypeOn)} /> }</div>
    }
}

pub fn contradiction(t: &Texts) -> Html {
    html! {
        <div key="contradiction" class="panel" data-testid="contradiction">
            <Button id="tell-real" label={t.referee_tell_real()} look={Look::Main} action={Msg::own(Edit::Disclose)} />
            <Button label={t.board_new_game()} action={start_over(t)} />
        </div>
    }
}

/// `looser` are other rules under which a number would, and the way to them.
pub fn none_fits(t: &Texts, looser: Option<(Rules, Route)>) -> Html {
    html! {
        <>
            <div data-testid="candidates" data-count="0"><h2>{ t.referee_none_fits() }</h2></div>
            if let Some((rules, action)) = looser { <Button id="other-rules" label={t.referee_try_rules(t.rules_shape(rules))} {action} /> }
        </>
    }
}

/// How many numbers fit, which, what to throw next, and why. The `only` one is not told if a row has it.
pub fn findings(
    t: &Texts,
    found: &Explanation,
    only: Option<Code>,
    next_guess: Option<SplitView>,
    reasons: &[StepView],
) -> Html {
    html! {
        <>
            <div data-testid="candidates" data-count={found.candidates.to_string()}>
                <h2>{ t.coach_remaining(found.candidates) }</h2>
                if let Some(code) = only {
                    { readout::secret(&SecretView { id: Some("secret"), ..SecretView::new(t.ending_secret_was(), code) }) }
                } else {
                    <p class="candidates" tabindex="0">{ reasoning::listed(t, found) }</p>
                }
            </div>
            { next_guess.as_ref().map(split) }
            { steps(reasons) }
        </>
    }
}

/// A guess, and two rows of keys to score it with.
#[derive(PartialEq, Properties)]
pub struct ScorePadView {
    pub scoring: Scoring,
    pub guess: Option<Code>,
    pub length: usize,
    pub entry: Entry,
    pub can_submit: bool,
    /// They stand first in the last row.
    pub keys: Html,
}

#[component]
pub fn ScorePad(pad: &ScorePadView) -> Html {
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
                { counts("strikes", &t.referee_strikes(pad.scoring), pad.entry.strikes, Edit::Strikes) }
                { counts("balls", &t.referee_balls(pad.scoring), pad.entry.balls, Edit::Balls) }
            </div>
            <div class="actions">
                { pad.keys.clone() }
                if pad.entry.is_open() { <Button id="retype" label={t.referee_retype()} look={Look::Key} action={Msg::own(Edit::Retype)} /> }
                if pad.entry.row.is_some() {
                    <Button id="delete-row" label={t.referee_delete_row()} look={Look::Key} action={Msg::own(Edit::DeleteRow)} />
                }
                { submit_key(&ui, t.board_done(), pad.can_submit) }
            </div>
        </div>
    }
}
