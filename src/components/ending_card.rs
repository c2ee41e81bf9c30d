use yew::prelude::*;

use super::{Button, blocks, buttons, readout, use_ui};
use crate::view::{EndingView, Hit};

#[component]
pub fn EndingCard(ending: &EndingView) -> Html {
    let ui = use_ui();
    let hit = ending.hit.map(|hit| ui.t.hit(hit)).filter(|&name| name != ending.headline);
    html! {
        <div class={classes!("panel", "ending", ending.is_win.then_some("won"))} data-testid="ending">
            <div class="result">
                { ending.hit.map(bases) }
                <div>
                    <h2 class="headline" tabindex="-1" data-focus="">{ &ending.headline }</h2>
                    if hit.is_some() || ending.figures.is_some() {
                        <p class="aside">if let Some(hit) = hit { <b>{ hit }{ " " }</b> }<span>{ ending.figures.clone() }</span></p>
                    }
                </div>
            </div>
            if !ending.cheers.is_empty() {
                <ul class="cheers" data-testid="cheers">for cheer in &ending.cheers { <li>{ cheer }</li> }</ul>
            }
            <div class="secrets">
                { for ending.secrets.iter().map(readout::secret) }
                if let Some(skill) = ending.skill {
                    <p class="skill" data-testid="skill">{ ui.t.skill }{ " " }<b>{ skill }</b></p>
                }
                if let Some(ways) = ending.ways_to_share.clone() { <Button ..ways /> }
            </div>
            { blocks(&ui, &ending.details) }
            <div class="buttons">{ buttons(&ending.more) }<Button ..ending.next.clone() /></div>
        </div>
    }
}

/// The diamond, with the bases that the hit is worth.
fn bases(hit: Hit) -> Html {
    let reached = match hit {
        Hit::Single => 1,
        Hit::Double => 2,
        Hit::Triple => 3,
        Hit::HomeRun | Hit::GrandSlam => 4,
    };
    let base = |(number, (x, y)): (u8, (u8, u8))| {
        html! { <path class={classes!("base", (number <= reached).then_some("lit"))} d={format!("M{x} {y}l6 6-6 6-6-6z")} /> }
    };
    html! {
        <svg class="bases" viewBox="0 0 64 64" aria-hidden="true" data-testid="hit" data-bases={reached.to_string()}>
            <path class="infield" d="M32 56L56 32 32 8 8 32z" />
            <path class="run" d="M32 56L56 32 32 8 8 32z" pathLength="4" stroke-dasharray={format!("{reached} 4")} />
            { for (1..).zip([(56, 26), (32, 2), (8, 26), (32, 50)]).map(base) }
            if hit == Hit::GrandSlam {
                <path class="star" d="M32 20l3.5 8 8.5.8-6.5 5.7 2 8.5-7.5-4.5-7.5 4.5 2-8.5-6.5-5.7 8.5-.8z" />
            }
        </svg>
    }
}
