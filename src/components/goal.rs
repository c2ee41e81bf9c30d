//! What is to be found, and how to play.

use yew::prelude::*;

use super::{DigitView, ScoreView, readout};
use crate::i18n::FirstTexts;

#[derive(Clone, PartialEq)]
pub struct GoalView {
    pub length: usize,
    /// Which digits the secret may have.
    pub rules: String,
    pub example: Option<ExampleView>,
    /// The key to a wording that needs one.
    pub key: Option<String>,
}

/// The rules, taught with one guess.
#[derive(Clone, PartialEq)]
pub struct ExampleView {
    pub secret: Vec<DigitView>,
    pub guess: Vec<DigitView>,
    pub score: ScoreView,
    /// What a strike, a ball and no match mean.
    pub legend: [String; 3],
}

pub fn goal(t: &FirstTexts, goal: &GoalView) -> Html {
    html! {
        <>
            <h2>{ t.board.goal.with(goal.length) }</h2>
            <p class="aside">{ &goal.rules }</p>
            { goal.example.as_ref().map(|one| example(t, one)) }
            if let Some(key) = &goal.key { <p class="aside">{ key }</p> }
        </>
    }
}

pub fn example(t: &FirstTexts, example: &ExampleView) -> Html {
    html! {
        <div class="lesson">
            <div class="example">
                <span>{ t.board.example_secret }</span>{ readout::digits(&example.secret) }
                <span>{ t.board.example_guess }</span>{ readout::digits(&example.guess) }
                { readout::lamps(&example.score) }
            </div>
            <ul class="legend">
                for (lamp, meaning) in ["strike", "ball", "miss"].into_iter().zip(&example.legend) {
                    <li><i class={classes!("swatch", lamp)} />{ meaning }</li>
                }
            </ul>
        </div>
    }
}

/// The keyboard's shortcuts.
pub fn shortcuts(t: &FirstTexts) -> Html {
    html! {
        <dl class="shortcuts">
            for &(keys, does) in t.board.shortcuts {
                <div><dt><kbd translate="no">{ keys }</kbd></dt><dd>{ does }</dd></div>
            }
        </dl>
    }
}
