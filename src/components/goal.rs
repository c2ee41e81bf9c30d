//! What is to be found, and how to play.

use yew::prelude::*;

use super::{DigitView, ScoreView, readout};
use crate::i18n::Texts;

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

pub fn goal(t: &Texts, goal: &GoalView) -> Html {
    html! {
        <>
            <h2>{ t.board_goal(goal.length) }</h2>
            <p class="aside">{ &goal.rules }</p>
            { goal.example.as_ref().map(|one| example(t, one)) }
            if let Some(key) = &goal.key { <p class="aside">{ key }</p> }
        </>
    }
}

pub fn example(t: &Texts, example: &ExampleView) -> Html {
    html! {
        <div class="lesson">
            <div class="example">
                <span>{ t.board_example_secret() }</span>{ readout::digits(&example.secret) }
                <span>{ t.board_example_guess() }</span>{ readout::digits(&example.guess) }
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
pub fn shortcuts(t: &Texts) -> Html {
    let shortcuts = [
        ("0-9", t.shortcut_digit()),
        ("Enter", t.shortcut_throw()),
        ("⌫", t.shortcut_delete()),
        ("← →", t.shortcut_slot()),
        ("L", t.shortcut_hold()),
        ("M", t.shortcut_notes()),
        ("H", t.shortcut_hint()),
        ("N", t.shortcut_new_game()),
        ("S", t.shortcut_sound()),
        ("Esc", t.shortcut_close()),
    ];
    html! {
        <dl class="shortcuts">
            for (keys, does) in shortcuts {
                <div><dt><kbd translate="no">{ keys }</kbd></dt><dd>{ does }</dd></div>
            }
        </dl>
    }
}
