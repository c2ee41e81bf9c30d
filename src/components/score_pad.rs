use yew::prelude::*;

use super::{
    Ui,
    choice::toggle,
    input_pad::{submit_key, word_keys},
    readout, use_ui,
};
use crate::view::{Choice, ScorePadView};

#[component]
pub fn ScorePad(pad: &ScorePadView) -> Html {
    let ui = use_ui();
    html! {
        <div class="typing">
            <div class="pitch" aria-live="polite">{ pad.guess.map(|guess| readout::code(guess, Some("pitch"))) }</div>
            <div class="pad">{ counts(&ui, "strikes", &pad.strikes) }{ counts(&ui, "balls", &pad.balls) }</div>
            <div class="actions">{ word_keys(&ui, &pad.extras) }{ submit_key(&ui, ui.t.done, pad.can_submit) }</div>
        </div>
    }
}

fn counts(ui: &Ui, name: &'static str, keys: &Choice) -> Html {
    html! {
        <div class={classes!("score-keys", name)}>
            <span>{ keys.label }</span>
            <div class="actions" role="group" aria-label={keys.label}>
                { for keys.options.iter().map(|key| toggle(ui, "key", Some(format!("{name}-{}", key.label)), key)) }
            </div>
        </div>
    }
}
