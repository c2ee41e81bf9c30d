//! Codes and scores, as the scoreboard shows them.

use baseball_rules::{Code, Score};
use yew::Html;

use super::{
    Ui,
    markup::{element, list, text},
};
use crate::i18n::ScoreStyle;

pub fn code_tiles(code: Code) -> Html {
    marked_tiles(code, &|_, _| "")
}

/// A code as a row of digits, each with the class that `class_of` gives its digit and slot.
pub fn marked_tiles(code: Code, class_of: &dyn Fn(u8, usize) -> &'static str) -> Html {
    let tiles = code
        .digits()
        .iter()
        .enumerate()
        .map(|(slot, &digit)| text("span", class_of(digit, slot), &digit.to_string()));
    element("span", "code", list(tiles.collect()))
}

pub fn lamp(class: &'static str) -> Html {
    element("i", class, Html::default())
}

/// Lamps, always with words or letters beside them.
pub fn score_readout(ui: &Ui, style: ScoreStyle, score: Score, length: usize, short: bool) -> Html {
    let has_outs = style == ScoreStyle::Pro || score == Score::default();
    let lamps = (0..length as u8).map(|place| match place {
        _ if place < score.strikes => lamp("lamp strike"),
        _ if place < score.strikes + score.balls => lamp("lamp ball"),
        _ => lamp(if has_outs { "lamp miss" } else { "lamp" }),
    });
    let words = if short { ui.t.short_score(style, score, length) } else { ui.t.score(style, score, length) };
    element(
        "span",
        "score",
        list(vec![text("span", "", &words), element("span", "lamps", list(lamps.collect()))]),
    )
}
