//! Codes and scores, as the scoreboard shows them.

use baseball_rules::{Code, Score};
use yew::prelude::*;

use super::Ui;
use crate::i18n::Texts;
use crate::reducer::Msg;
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

#[derive(Clone, Default, PartialEq)]
pub struct ScoreView {
    pub score: Score,
    pub length: usize,
    pub words: String,
    /// The lamps' labels.
    pub letters: [&'static str; 2],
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

/// For a row, which has a sentence of its own for screen readers.
pub fn unspoken_digits(digits: &[DigitView]) -> Html {
    html! { <span class="code" translate="no" aria-hidden="true">{ for digits.iter().map(digit) }</span> }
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

pub fn the_secret(t: &Texts, code: Code) -> Html {
    secret(&SecretView::new(t.ending_secret_was(), code))
}

/// Digits that a tap crosses out or rings. The keyboard reaches the same notes by the pad.
pub fn notable_digits(ui: &Ui, digits: &[DigitView]) -> Html {
    let button = |view: &DigitView| {
        let Some(value) = view.digit else { return digit(view) };
        let mark = view.mark.map(|mark| mark.into_str());
        html! {
            <button type="button" class={look(view)} tabindex="-1" data-testid="row-digit" data-mark={mark} data-peg={value.to_string()}
                aria-label={view.mark.map(|mark| format!("{value}, {}", ui.t.mark(mark)))}

                onclick={ui.on_press(Some("row-digit"), Msg::Note { digit: value, slot: None })}>
                { value }
            </button>
        }
    };
    html! { <span class="code" translate="no">{ for digits.iter().map(button) }</span> }
}

fn digit(view: &DigitView) -> Html {
    html! { <span class={look(view)} data-peg={view.digit.map(|digit| digit.to_string())}>{ view.digit.map_or('•', |digit| char::from(b'0' + digit)) }</span> }
}

fn look(view: &DigitView) -> Classes {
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
    classes!(
        noted,
        view.is_strike.then_some("strike"),
        view.is_ball.then_some("ball"),
        view.is_lit.then_some("used")
    )
}

/// A score that is this short is written as large as its guess.
const SHORT_SCORE: usize = 9;

/// A row's score: words, with their counts in the scoreboard's numerals, and lamps.
pub fn score(score: &ScoreView) -> Html {
    let is_short = score.words.chars().count() <= SHORT_SCORE;
    let piece = |piece: &str| {
        let words = piece.trim_end_matches(|sign: char| sign.is_ascii_digit());
        html! { <>{ words }if words != piece { <b>{ &piece[words.len()..] }</b> }</> }
    };
    // A line breaks between one count and the next, and never between a count and its word.
    let count = |words: &str| html! { <span>{ for words.split_inclusive(|sign: char| sign.is_ascii_digit()).map(piece) }</span> };
    html! {
        <span class={classes!("score", is_short.then_some("short"))} aria-hidden="true">
            <span class={classes!("words", (score.score == Score::default()).then_some("nothing"))}>
                { for score.words.split_inclusive(", ").map(count) }
            </span>
            { lamps(score) }
        </span>
    }
}

/// Strikes over balls, each row with its letter, so that no lamp can be taken to stand for a digit.
pub fn lamps(ScoreView { score, length, letters, .. }: &ScoreView) -> Html {
    let row = |class: &'static str, letter: &'static str, lit: u8, lit_before: u8| {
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
            { row("strikes", letters[0], score.strikes, 0) }{ row("balls", letters[1], score.balls, score.strikes) }
        </span>
    }
}
