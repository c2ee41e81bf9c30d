//! The drawings. Their shapes are in `assets/art.svg`, which is part of the page.

use yew::prelude::*;

use super::use_ui;

pub fn drawing(name: &'static str) -> Html {
    html! { <svg class={name} aria-hidden="true"><use href={format!("#{name}")} /></svg> }
}

#[component]
pub fn Wordmark() -> Html {
    let t = use_ui().t;
    html! { <>{ drawing("wordmark") }<span class="spoken-only">{ t.title }</span></> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The number of a row that has just been thrown.
    #[prop_or_default]
    pub pitch: Option<usize>,
    /// How many fireworks go up.
    #[prop_or_default]
    pub fireworks: usize,
}

/// The stands and the field, as the batter sees them.
#[component]
pub fn Ballpark(&Props { pitch, fireworks }: &Props) -> Html {
    html! {
        <div class="ballpark" aria-hidden="true">
            <div class="outfield">{ drawing("stands") }</div>
            <div class="diamond">
                { drawing("field") }
                { drawing("pitcher") }
                // A new key starts the throw again.
                for number in pitch.iter() {
                    <div key={*number} class="throw">{ drawing("mitt") }{ drawing("ball") }</div>
                }
            </div>
            for _ in 0..fireworks { <i class="firework" /> }
        </div>
    }
}
