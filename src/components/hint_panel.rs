use yew::prelude::*;

use super::{Button, blocks, use_ui};
use crate::{
    message::{Key, Msg},
    view::{Control, HintStep, HintView, Icon},
};

#[component]
pub fn HintPanel(hint: &HintView) -> Html {
    let ui = use_ui();
    let close = Control::new(ui.t.close, Msg::Key(Key::Escape)).icon(Icon::Close).id("hint-close");
    let step = hint.step.map(|step| match step {
        HintStep::Rows => "rows",
        HintStep::Fact => "fact",
        HintStep::Candidates => "candidates",
        HintStep::BestGuess => "best",
    });
    html! {
        <div class="hint" data-testid="hint-panel" data-step={step} data-exact={step.map(|_| hint.is_exact.to_string())}>
            <div class="hint-words" role="status" tabindex="0">
                <b>{ &hint.title }</b>
                { blocks(&ui, &hint.blocks) }
                // A long list is not read aloud unasked.
                if let Some(listed) = &hint.candidates {
                    <p class="candidates" tabindex="0" aria-live="off" data-testid="candidates">{ listed }</p>
                }
            </div>
            <Button ..close />
            if let Some(next) = hint.next.clone() { <Button ..next /> }
        </div>
    }
}
