//! Steps of reasoning, candidates, and how a guess splits them.

use baseball_rules::Fact;
use baseball_solver::protocol::Technique;
use yew::prelude::*;

use super::{Ui, readout};
use crate::view::{Candidates, Split, StepView};

pub fn steps(ui: &Ui, steps: &[StepView]) -> Html {
    let item = |step: &StepView| match step.pick.clone() {
        Some(msg) => html! {
            <li><button type="button" aria-pressed={step.is_picked.to_string()} onclick={ui.sends(msg)}>{ reasons(step) }</button></li>
        },
        None => html! { <li>{ reasons(step) }</li> },
    };
    html! { <ol class="steps">{ for steps.iter().map(item) }</ol> }
}

/// Each fact has an element for outside checks. The first carries the step's sentence, which tells them all.
fn reasons(step: &StepView) -> Html {
    let technique = match step.technique {
        Technique::OneRow => "one-row",
        Technique::TwoRows => "two-rows",
        Technique::Suppose => "suppose",
        Technique::Search => "search",
    };
    let reason = |(place, (fact, words)): (usize, &(Fact, String))| {
        html! {
            <span hidden={place > 0} data-testid="reason" data-technique={technique} data-digit={fact.digit().to_string()}
                data-holds={fact.is_positive().to_string()} data-slot={fact.slot().map(|slot| slot.to_string())}>
                { if place == 0 { &step.sentence } else { words } }
            </span>
        }
    };
    step.facts.iter().enumerate().map(reason).collect()
}

pub fn candidates(found: &Candidates) -> Html {
    html! {
        <div data-testid="candidates" data-count={found.count.to_string()}>
            <h2>{ &found.heading }</h2>
            if let Some(secret) = &found.secret {
                { readout::secret(secret) }
            } else if !found.listed.is_empty() {
                <p class="candidates" tabindex="0">{ &found.listed }</p>
            }
        </div>
    }
}

pub fn split(split: &Split) -> Html {
    html! {
        <div class="split" data-testid="split" data-value={split.guess.to_string()}>
            <b translate="no">{ split.guess.to_string() }</b>
            <span aria-hidden="true">for size in &split.cells { <i style={format!("flex:{size}")} /> }</span>
            <small>{ &split.words }</small>
        </div>
    }
}
