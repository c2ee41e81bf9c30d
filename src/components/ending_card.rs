use yew::prelude::*;

use super::{Button, blocks, buttons, readout, use_ui};
use crate::view::EndingView;

#[component]
pub fn EndingCard(ending: &EndingView) -> Html {
    let ui = use_ui();
    html! {
        <div class={classes!("panel", "ending", ending.is_win.then_some("won"))}>
            <h2 class="headline" tabindex="-1" data-focus="">{ &ending.headline }</h2>
            <div class="secrets">{ for ending.secrets.iter().map(readout::secret) }</div>
            { blocks(&ui, &ending.details) }
            <Button ..ending.next.clone() />
            <div class="buttons">{ buttons(&ending.more) }</div>
        </div>
    }
}
