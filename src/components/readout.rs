//! Codes and scores, as the scoreboard shows them.

use baseball_rules::Code;
use yew::prelude::*;

use crate::{
    store::Mark,
    view::{ScoreView, Secret, Tile},
};

pub fn tiles(tiles: &[Tile]) -> Html {
    html! { <span class="code">{ for tiles.iter().map(tile) }</span> }
}

/// A code that outside checks can read.
pub fn code(code: Code, id: Option<&'static str>) -> Html {
    html! {
        <span class="code" data-testid={id} data-value={code.to_string()}>{ for Tile::row(code).iter().map(tile) }</span>
    }
}

pub fn secret(secret: &Secret) -> Html {
    html! { <div class="secret"><span>{ &secret.label }</span>{ code(secret.code, secret.id) }</div> }
}

fn tile(tile: &Tile) -> Html {
    let noted = match (tile.mark, tile.slot_mark) {
        (Some(Mark::Out), _) => "out",
        (_, Some(Mark::In)) => "in here",
        (Some(Mark::In), Some(Mark::Out)) => "in not-here",
        (Some(Mark::Maybe), Some(Mark::Out)) => "maybe not-here",
        (None, Some(Mark::Out)) => "not-here",
        (Some(Mark::In), _) => "in",
        (Some(Mark::Maybe), _) => "maybe",
        (None, _) => "",
    };
    let class = classes!(noted, tile.is_strike.then_some("strike"), tile.is_ball.then_some("ball"));
    html! { <span {class}>{ tile.digit.map_or('•', |digit| char::from(b'0' + digit)) }</span> }
}

/// Lamps, always with words or letters beside them.
pub fn score(ScoreView { score, length, words, shows_outs }: &ScoreView) -> Html {
    let lamp = |place: u8| match place {
        _ if place < score.strikes => "lamp strike",
        _ if place < score.strikes + score.balls => "lamp ball",
        _ if *shows_outs => "lamp miss",
        _ => "lamp",
    };
    html! {
        <span class="score">
            <span>{ words }</span>
            <span class="lamps">{ for (0..*length as u8).map(|place| html! { <i class={lamp(place)} /> }) }</span>
        </span>
    }
}
