mod map;
mod stage;

pub use map::{MapView, ParkCard, StopView, map};
pub use stage::{Outcome, StageView, intro, stage};
use yew::prelude::*;

use crate::i18n::Texts;

fn stars(t: &Texts, earned: usize) -> Html {
    html! {
        <span class="stars" role="img" aria-label={t.season_stars(earned)}>
            for place in 0..3 { <i class={classes!((place < earned).then_some("lit"))} /> }
        </span>
    }
}
