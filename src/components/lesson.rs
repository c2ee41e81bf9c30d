use yew::prelude::*;

use super::{readout, use_ui};
use crate::view::Example;

#[component]
pub fn ExampleCard(example: &Example) -> Html {
    let t = use_ui().t;
    html! {
        <div class="lesson">
            <div class="example">
                <span>{ t.example_secret }</span>{ readout::tiles(&example.secret) }
                <span>{ t.example_guess }</span>{ readout::tiles(&example.guess) }
                { readout::lamps(&example.score) }
            </div>
            <ul class="legend">
                <li><i class="swatch strike" />{ t.explain_strike }</li>
                <li><i class="swatch ball" />{ t.explain_ball }</li>
                <li><i class="swatch miss" />{ &example.out }</li>
            </ul>
        </div>
    }
}

/// The keyboard's shortcuts.
#[component]
pub fn Shortcuts() -> Html {
    let t = use_ui().t;
    html! {
        <dl class="shortcuts">
            for &(keys, does) in t.shortcuts {
                <div><dt><kbd translate="no">{ keys }</kbd></dt><dd>{ does }</dd></div>
            }
        </dl>
    }
}
