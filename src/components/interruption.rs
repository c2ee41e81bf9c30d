//! What must be answered before anything else, on a board or a page.

use yew::prelude::*;

use super::{Button, Look};
use crate::i18n::Texts;
use crate::reducer::{Confirmation, Key, Msg};

#[derive(PartialEq)]
pub enum Interruption {
    /// With the label of the answer that changes nothing.
    Question(Confirmation, &'static str),
    /// The phone must be passed to the player with this name.
    Handover(String),
    /// The last resort of sharing, where there is no share sheet and no clipboard.
    TextToCopy(String),
}

impl Interruption {
    /// Each kind has a key, so that it inherits no focus from the panel before it.
    pub fn view(&self, t: &Texts) -> Html {
        match self {
            Self::Question(Confirmation { question, warning, yes, instead, .. }, no) => dialog(
                question.clone(),
                *warning,
                html! {
                    <>
                        <Button id="confirm" label={*yes} look={Look::Danger} action={Msg::Confirm} />
                        if let Some((id, other)) = instead.clone() {
                            <Button {id} label={other.yes} action={Msg::Ask(other)} />
                        }
                        <Button id="cancel" label={*no} look={Look::Main} action={Msg::Key(Key::Escape)} />
                    </>
                },
            ),
            Self::Handover(name) => dialog(
                t.turns_pass_to(name),
                None,
                html! {
                    <Button id="continue" label={t.turns_ready()} look={Look::Main} action={Msg::Continue} />
                },
            ),
            Self::TextToCopy(text) => html! {
                <div key="copy" class="panel">
                    <h2 class="headline">{ t.app_copy_by_hand() }</h2>
                    <textarea readonly=true rows="5" aria-label={t.app_copy_by_hand()} data-focus="" data-testid="share-text"
                        value={text.clone()} />
                    <Button label={t.app_close()} action={Msg::Key(Key::Escape)} />
                </div>
            },
        }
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
