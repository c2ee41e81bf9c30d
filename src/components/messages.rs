//! Telling the player something: a refusal, a prompt, a problem or a word of advice.

use yew::prelude::*;

use super::{Action, Button, Look};
use crate::i18n::Texts;
use crate::reducer::Msg;

/// Enough for good play to find nearly every secret of three digits.
const FAIR_TRIES: u8 = 7;

/// One line: why input was refused, or else what the player most needs to know.
#[derive(Clone, Default, PartialEq)]
pub struct MessagesView {
    pub notice: Option<String>,
    /// Good news, which stands before the prompt.
    pub news: Option<String>,
    /// The umpire's.
    pub call: Option<String>,
    pub prompt: Option<String>,
    /// It is in no live region, so that no speaker gives it away.
    pub own_secret: Option<String>,
}

pub fn messages(MessagesView { notice, news, call, prompt, own_secret }: &MessagesView) -> Html {
    let words = match (news, prompt) {
        (Some(news), Some(prompt)) => Some(format!("{news} · {prompt}")),
        _ => news.clone().or(prompt.clone()),
    };
    let (call, words) = if notice.is_none() { (call.as_ref(), words) } else { (None, None) };
    html! {
        <div class="messages">
            <p class="notice" role="alert" data-testid="notice">{ notice.clone() }</p>
            <p class="call" role="status" data-testid="call">{ call }</p>
            <p class="prompt" role="status" data-testid="prompt">{ words }</p>
            if notice.is_none() && let Some(secret) = own_secret { <p class="own-secret" data-testid="my-secret">{ secret }</p> }
        </div>
    }
}

/// Why the player can go no further.
pub fn problem(words: impl Into<String>) -> Html {
    html! { <p class="problem" role="alert" data-testid="problem">{ words.into() }</p> }
}

/// Stands in for something that is in the later part. `words` say what that is.
pub fn awaited(t: &Texts, words: &'static str, has_failed: bool) -> Html {
    html! {
        <div class="awaited" data-testid="awaited" data-failed={has_failed.then_some("")}>
            <p role="status">{ words }if has_failed { { " " }{ t.app_download_failed() } }</p>
            if has_failed { <Button id="reload" label={t.app_reload()} look={Look::Quiet} action={Msg::Reload} /> }
        </div>
    }
}

/// Keeps the place of a button that is in the later part, so that the others do not move under the thumb.
pub fn awaited_button(label: &'static str) -> Html {
    html! { <span class="button unready" aria-hidden="true">{ label }</span> }
}

pub fn daily_countdown(t: &Texts, seconds: u32) -> Html {
    let minutes = seconds.div_ceil(60);
    html! { <p class="aside" data-testid="countdown">{ t.daily_next_daily(minutes / 60, minutes % 60) }</p> }
}

#[derive(PartialEq, Properties)]
pub struct AdviceProps {
    pub words: AttrValue,
    /// The button that takes the advice.
    pub children: Html,
}

#[component]
pub fn Advice(AdviceProps { words, children }: &AdviceProps) -> Html {
    html! { <div class="warning"><p class="aside">{ words }</p>{ children.clone() }</div> }
}

/// Says that three tries are mostly luck, beside a button that switches to a fairer number of them.
pub fn showdown_advice(t: &Texts, switch_to: impl FnOnce(u8) -> Action) -> Html {
    html! {
        <Advice words={t.rules_showdown_luck()}>
            <Button id="more-tries" label={t.rules_play_with_tries(FAIR_TRIES)} action={switch_to(FAIR_TRIES)} />
        </Advice>
    }
}
