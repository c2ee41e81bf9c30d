use yew::prelude::*;

use super::{Button, SecretView, readout, use_ui};
use crate::routes::Route;

/// About twelve words: the result, and the best thing that it earned.
#[derive(Clone, PartialEq)]
pub struct EndingView {
    pub headline: String,
    pub is_win: bool,
    /// A few words under the headline.
    pub detail: Option<String>,
    pub earned: Option<String>,
    pub secrets: Vec<SecretView>,
    pub review: Option<Route>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ending: EndingView,
    /// An icon before the buttons.
    pub tool: Html,
    /// They follow the review's. The main one stands last, on a line of its own.
    pub buttons: Html,
    pub children: Html,
}

#[component]
pub fn EndingCard(Props { ending, tool, buttons, children }: &Props) -> Html {
    let t = use_ui().t;
    html! {
        <div class={classes!("panel", "ending", ending.is_win.then_some("won"))} data-testid="ending">
            <div class="result">
                <h2 class="headline" tabindex="-1" data-focus="">{ &ending.headline }</h2>
                if let Some(detail) = &ending.detail { <p class="aside">{ detail }</p> }
            </div>
            <div class="secrets">
                { for ending.secrets.iter().map(readout::secret) }
                if let Some(earned) = &ending.earned { <p class="earned" data-testid="earned">{ earned }</p> }
            </div>
            { children.clone() }
            <div class="buttons">
                { tool.clone() }
                if let Some(review) = ending.review.clone() { <Button id="open-review" label={t.ending_review()} action={review} /> }
                { buttons.clone() }
            </div>
        </div>
    }
}
