use yew::prelude::*;

use super::{Button, SecretView, readout, use_ui};
use crate::{career::Hit, reducer::Route};

#[derive(Clone, PartialEq)]
pub struct EndingView {
    pub headline: String,
    pub is_win: bool,
    pub hit: Option<Hit>,
    pub figures: Option<String>,
    /// It comes a moment after the ending.
    pub skill: Option<u8>,
    /// New bests, and a streak.
    pub cheers: Vec<String>,
    pub secrets: Vec<SecretView>,
    pub review: Option<Route>,
}

impl EndingView {
    /// A headline, with none of the figures of a hunt.
    pub fn saying(headline: impl Into<String>, is_win: bool, secrets: Vec<SecretView>) -> Self {
        let headline = headline.into();
        Self {
            headline,
            is_win,
            hit: None,
            figures: None,
            skill: None,
            cheers: Vec::new(),
            secrets,
            review: None,
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ending: EndingView,
    /// An icon beside the secret.
    pub tool: Html,
    /// They follow the review's. The main one stands last.
    pub buttons: Html,
    pub children: Html,
}

#[component]
pub fn EndingCard(Props { ending, tool, buttons, children }: &Props) -> Html {
    let ui = use_ui();
    let hit = ending.hit.map(|hit| hit.name(ui.t)).filter(|&name| name != ending.headline);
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
                    <p class="skill" data-testid="skill">{ ui.t.ending.skill }{ " " }<b>{ skill }</b></p>
                }
                { tool.clone() }
            </div>
            { children.clone() }
            <div class="buttons">
                if let Some(review) = ending.review.clone() {
                    <Button id="open-review" label={ui.t.ending.review} action={review} />
                }
                { buttons.clone() }
            </div>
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
