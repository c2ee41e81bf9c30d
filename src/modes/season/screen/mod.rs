mod card;
mod map;
mod road;
mod stage;

pub use card::won_card;
pub use map::{MapView, StopView, map};
pub use road::journey;
pub use stage::{StageView, intro, stage};
use yew::prelude::*;

use crate::i18n::Texts;

fn stars(t: &Texts, earned: usize) -> Html {
    html! {
        <span class="stars" role="img" aria-label={t.season_stars(earned)}>
            for place in 0..3 { <i class={classes!((place < earned).then_some("lit"))} /> }
        </span>
    }
}

fn award(t: &Texts, earned: usize) -> Html {
    html! { <p class="award" data-testid="stars" data-stars={earned.to_string()}>{ stars(t, earned) }</p> }
}
