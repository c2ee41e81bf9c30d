//! What must be answered before anything else, on a board or a page. Each has a key, so that it inherits no focus.

use yew::prelude::*;

use super::{Button, Look};
use crate::i18n::Texts;
use crate::reducer::{Confirmation, Key, Msg};

/// `no` is the label of the answer that changes nothing.
pub fn question(
    Confirmation { question, warning, yes, instead, .. }: &Confirmation,
    no: &'static str,
) -> Html {
    let answers = html! {
        <>
            <Button id="confirm" label={*yes} look={Look::Danger} action={Msg::Confirm} />
            if let Some((id, other)) = instead.clone() { <Button {id} label={other.yes} action={Msg::Ask(other)} /> }
            <Button id="cancel" label={no} look={Look::Main} action={Msg::Key(Key::Escape)} />
        </>
    };
    dialog(question.clone(), *warning, answers)
}

/// The phone must be passed to the player with this name.
pub fn handover(t: &Texts, name: &str) -> Html {
    let answer =
        html! { <Button id="continue" label={t.turns_ready()} look={Look::Main} action={Msg::Continue} /> };
    dialog(t.turns_pass_to(name), None, answer)
}

/// The last resort of sharing, where there is no share sheet and no clipboard.
pub fn text_to_copy(t: &Texts, text: String) -> Html {
    html! {
        <div key="copy" class="panel">
            <h2 class="headline">{ t.app_copy_by_hand() }</h2>
            <textarea readonly=true rows="5" aria-label={t.app_copy_by_hand()} data-focus="" data-testid="share-text" value={text} />
            <Button label={t.app_close()} action={Msg::Key(Key::Escape)} />
        </div>
    }
}

fn dialog(question: String, warning: Option<&'static str>, answers: Html) -> Html {
    html! {
        <div key={question.as_str()} class="panel tall" role="alertdialog" aria-label={question.clone()}>
            <h2 class="headline" tabindex="-1" data-focus="">{ &question }</h2>
            if let Some(warning) = warning { <p class="aside">{ warning }</p> }
            <div class="buttons">{ answers }</div>
        </div>
    }
}
