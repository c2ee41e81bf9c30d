//! A big moment, which fills the screen until a tap ends it.

use yew::{AttrValue, Html, Properties, component, html};

use super::{Ballpark, Button, Look, ParkView, WholeScreen, use_texts};
use crate::reducer::Msg;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub park: ParkView,
    pub headline: AttrValue,
    pub words: AttrValue,
    /// The pitches that the win took.
    pub pitches: usize,
    pub skip: Msg,
    pub children: Html,
}

#[component]
pub fn Moment(Props { park, headline, words, pitches, skip, children }: &Props) -> Html {
    let t = use_texts();
    html! {
        <WholeScreen class="staged">
            <div key={headline.as_str()} class="moment" data-testid="moment">
                <Ballpark ..*park />
                <h1 tabindex="-1" data-focus="" data-title={headline} aria-describedby="moment-words moment-stage">{ headline }</h1>
                if !words.is_empty() { <p id="moment-words" class="moment-words">{ words }</p> }
                <div id="moment-stage" class="moment-stage" data-testid="status" data-state="won" data-tries={pitches.to_string()}>{ children }</div>
                <Button id="skip" label={t.season_go_on()} look={Look::Main} action={skip.clone()} />
            </div>
        </WholeScreen>
    }
}
