//! Codes and scores, as the scoreboard shows them.

use baseball_rules::{Code, Score};
use yew::prelude::*;

use crate::{
    store::Mark,
    view::{ScoreView, Secret, Tile},
};

pub fn tiles(tiles: &[Tile]) -> Html {
    html! { <span class="code" translate="no">{ for tiles.iter().map(tile) }</span> }
}

/// A code that outside checks can read.
pub fn code(code: Code, id: Option<&'static str>) -> Html {
    html! {
        <span class="code" translate="no" data-testid={id} data-value={code.to_string()}>{ for Tile::row(code).iter().map(tile) }</span>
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
    let class = classes!(
        noted,
        tile.is_strike.then_some("strike"),
        tile.is_ball.then_some("ball"),
        tile.is_lit.then_some("used")
    );
    html! { <span {class}>{ tile.digit.map_or('•', |digit| char::from(b'0' + digit)) }</span> }
}

/// Lamps, always with words or letters beside them.
pub fn score(score: &ScoreView) -> Html {
    let class = classes!("words", (score.score == Score::default()).then_some("nothing"));
    html! { <span class="score"><span {class}>{ &score.words }</span>{ lamps(score) }</span> }
}

/// Strikes over balls, each row with its letter, so that no lamp can be taken to stand for a digit.
pub fn lamps(ScoreView { score, length, .. }: &ScoreView) -> Html {
    let row = |class: &'static str, letter: char, lit: u8, lit_before: u8| {
        html! {
            <span {class}>
                <b>{ letter }</b>
                for place in 0..*length as u8 {
                    if place < lit { <i class="lit" style={format!("--turn:{}", lit_before + place)} /> } else { <i /> }
                }
            </span>
        }
    };
    html! {
        <span class="lamps" translate="no">
            { row("strikes", 'S', score.strikes, 0) }{ row("balls", 'B', score.balls, score.strikes) }
        </span>
    }
}
