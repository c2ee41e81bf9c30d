mod map;
mod moment;
mod road;
mod stage;

pub use map::{MapView, PrizeView, StopView, map};
pub use moment::{Moment, MomentView, TrophyView, moment};
pub use road::PlaceView;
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
