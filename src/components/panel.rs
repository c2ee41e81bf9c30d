//! What lies under the thumb.

use yew::prelude::*;

use super::{Button, DraftRow, InputPad, ScorePad, Ui, blocks, buttons};
use crate::{
    message::{Key, Msg},
    view::{Control, Panel},
};

/// Each kind has a key, so that it inherits no focus from the one before.
pub fn panel(ui: &Ui, panel: &Panel) -> Html {
    let t = ui.t;
    match panel {
        Panel::Typing(typing) => html! {
            <div key="typing" class="typing"><DraftRow ..typing.draft.clone() /><InputPad ..typing.pad.clone() /></div>
        },
        Panel::Score(pad) => html! { <ScorePad ..(**pad).clone() /> },
        Panel::Blocks(id, content) => {
            html! { <div key={*id} class="panel" data-testid={*id}>{ blocks(ui, content) }</div> }
        }
        Panel::Question(question, warning, answers) => html! {
            <div key={question.as_str()} class="panel tall" role="alertdialog" aria-label={question.clone()}>
                <h2 class="headline" tabindex="-1" data-focus="">{ question }</h2>
                if let Some(warning) = *warning { <p class="aside">{ warning }</p> }
                <div class="buttons">{ buttons(answers) }</div>
            </div>
        },
        Panel::TextToCopy(text) => html! {
            <div key="copy" class="panel">
                <h2 class="headline">{ t.copy_by_hand }</h2>
                <textarea readonly=true rows="5" aria-label={t.copy_by_hand} data-focus="" data-testid="share-text"
                    value={text.clone()} />
                <Button ..Control::new(t.close, Msg::Key(Key::Escape)) />
            </div>
        },
        Panel::None => Html::default(),
    }
}
