use yew::prelude::*;

use super::{Button, Icon, use_ui};
use crate::reducer::hints::HintStep;
use crate::reducer::{Key, Msg};

#[derive(PartialEq, Properties)]
pub struct Props {
    #[prop_or_default]
    pub title: AttrValue,
    /// `None` while the coach is thinking.
    #[prop_or_default]
    pub step: Option<HintStep>,
    #[prop_or_default]
    pub is_exact: bool,
    /// The label of the button that goes on, and its message.
    #[prop_or_default]
    pub next: Option<(&'static str, Msg)>,
    #[prop_or_default]
    pub back: Option<Msg>,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn HintPanel(hint: &Props) -> Html {
    let t = use_ui().t;
    let step = hint.step.map(|step| step.into_str());
    html! {
        <div class="hint" data-testid="hint-panel" data-step={step} data-exact={step.map(|_| hint.is_exact.to_string())}>
            <div class="hint-words" role="status" tabindex="0"><b>{ &hint.title }</b>{ hint.children.clone() }</div>
            <div class="hint-tools">
                <Button id="hint-close" label={t.app_close()} icon={Icon::CLOSE} action={Msg::Key(Key::Escape)} />
                if let Some(msg) = hint.back.clone() { <Button id="hint-back" label={t.board_hint_back()} icon={Icon::LEFT} action={msg} /> }
            </div>
            if let Some((label, msg)) = hint.next.clone() { <Button id="hint-next" {label} action={msg} /> }
        </div>
    }
}
