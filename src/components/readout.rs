//! Codes and scores, as the scoreboard shows them.

use baseball_rules::{Code, Score};
use yew::prelude::*;

use crate::store::Mark;

/// One digit of a code.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct DigitView {
    /// `None` where it is hidden.
    pub digit: Option<u8>,
    /// The player's note on this digit, and their note on it in this slot.
    pub mark: Option<Mark>,
    pub slot_mark: Option<Mark>,
    pub is_strike: bool,
    pub is_ball: bool,
    /// A step of reasoning is about it.
    pub is_lit: bool,
}

impl DigitView {
    pub fn plain(code: Code) -> Vec<Self> {
        code.digits().iter().map(|&digit| Self { digit: Some(digit), ..Self::default() }).collect()
    }
}

#[derive(Clone, PartialEq)]
pub struct ScoreView {
    pub score: Score,
    pub length: usize,
    pub words: String,
}

#[derive(Clone, PartialEq)]
pub struct SecretView {
    pub label: String,
    pub code: Code,
    /// Its `data-testid`.
    pub id: Option<&'static str>,
}

impl SecretView {
    pub fn new(label: &str, code: Code) -> Self {
        Self { label: label.into(), code, id: None }
    }
}

pub fn digits(digits: &[DigitView]) -> Html {
    html! { <span class="code" translate="no">{ for digits.iter().map(digit) }</span> }
}

/// A code that outside checks can read.
pub fn code(code: Code, id: Option<&'static str>) -> Html {
    html! {
        <span class="code" translate="no" data-testid={id} data-value={code.to_string()}>{ for DigitView::plain(code).iter().map(digit) }</span>
    }
}

pub fn secret(secret: &SecretView) -> Html {
    html! { <div class="secret"><span>{ &secret.label }</span>{ code(secret.code, secret.id) }</div> }
}

fn digit(view: &DigitView) -> Html {
    let noted = match (view.mark, view.slot_mark) {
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
        view.is_strike.then_some("strike"),
        view.is_ball.then_some("ball"),
        view.is_lit.then_some("used")
    );
    html! { <span {class}>{ view.digit.map_or('•', |digit| char::from(b'0' + digit)) }</span> }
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
