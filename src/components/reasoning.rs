//! Steps of reasoning, and how a guess splits the candidates.

use baseball_rules::{Code, Fact};
use baseball_solver::protocol::Technique;
use yew::prelude::*;

use super::{readout, use_ui};
use crate::reducer::Msg;

#[derive(Clone, PartialEq, Properties)]
pub struct StepView {
    pub sentence: String,
    pub technique: Technique,
    /// What it finds, each with a sentence of its own.
    pub facts: Vec<(Fact, String)>,
    pub is_picked: bool,
    /// Lights its rows, where the player can choose among steps.
    pub pick: Option<Msg>,
}

pub fn steps(steps: &[StepView]) -> Html {
    html! { <ol class="steps">for step in steps { <Step ..step.clone() /> }</ol> }
}

#[component]
fn Step(step: &StepView) -> Html {
    let ui = use_ui();
    html! {
        <li>
            if let Some(msg) = step.pick.clone() {
                <button type="button" aria-pressed={step.is_picked.to_string()} onclick={ui.on_press(None, msg)}>{ reasons(step) }</button>
            } else {
                { reasons(step) }
            }
        </li>
    }
}

/// Each fact has an element for outside checks. The first carries the step's sentence, which tells them all.
fn reasons(step: &StepView) -> Html {
    html! {
        for (place, (fact, words)) in step.facts.iter().enumerate() {
            <span hidden={place > 0} data-testid="reason" data-technique={step.technique.into_str()} data-digit={fact.digit().to_string()}
                data-holds={fact.is_positive().to_string()} data-slot={fact.slot().map(|slot| slot.to_string())}>
                { if place == 0 { &step.sentence } else { words } }
            </span>
        }
    }
}

/// How a guess divides the candidates by the score that it would get.
#[derive(Clone, PartialEq)]
pub struct SplitView {
    pub guess: Code,
    /// Largest first.
    pub cells: Vec<u32>,
    /// Where the numbers are few, each score with those that would give it, in place of a bar.
    pub groups: Vec<(String, Vec<Code>)>,
    pub words: String,
}

pub fn split(split: &SplitView) -> Html {
    html! {
        <div class="split" data-testid="split" data-value={split.guess.to_string()}>
            { readout::code(split.guess, None) }
            <p>{ &split.words }</p>
            if split.groups.is_empty() {
                <span class="bars" aria-hidden="true">for size in &split.cells { <i style={format!("flex:{size}")} /> }</span>
            } else {
                <dl class="groups">
                    for (score, numbers) in &split.groups {
                        <div class={classes!((numbers.len() > 1).then_some("crowded"))} data-testid="group">
                            <dt>{ score }</dt>
                            for number in numbers { <dd translate="no">{ number.to_string() }</dd> }
                        </div>
                    }
                </dl>
            }
        </div>
    }
}

/// The numbers that still fit.
pub fn numbers(label: &'static str, numbers: &[Code]) -> Html {
    html! {
        <p class="numbers" data-testid="numbers">
            <span>{ label }</span>
            for number in numbers { <b translate="no">{ number.to_string() }</b> }
        </p>
    }
}
