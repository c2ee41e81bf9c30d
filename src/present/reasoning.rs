//! The coach's steps and findings, for any board that shows them.

use baseball_rules::{Code, Rules, save};
use baseball_solver::protocol::{Explanation, LISTED_CANDIDATES, Step};
use yew::prelude::*;

use crate::components::{HintPanel, SplitView, StepView};
use crate::i18n::Texts;
use crate::reducer::hints::HintStep;
use crate::reducer::{Highlight, Msg, Scene};
use crate::store::Notes;

pub fn step(scene: &Scene, step: &Step) -> StepView {
    let t = scene.t;
    StepView {
        sentence: t.reason(step, scene.cx.scoring()),
        technique: step.technique(),
        facts: step.facts.iter().map(|&fact| (fact, t.fact(fact))).collect(),
        is_picked: false,
        pick: None,
    }
}

/// The rows and the digits that a step uses, on a card that has only this player's clues.
pub fn highlight(step: &Step) -> Highlight {
    let digits = step.digits.iter().copied().chain(step.facts.iter().map(|fact| fact.digit()));
    Highlight { rows: step.rows.clone(), digits: digits.collect() }
}

/// A solution, of which the player can pick any step.
pub struct Walkthrough {
    pub steps: Vec<StepView>,
    pub picked: Option<PickedStep>,
}

pub struct PickedStep {
    pub used: Highlight,
    /// After it.
    pub known: Notes,
    /// The step by itself, with the ways to the one before and the one after.
    pub panel: Html,
}

impl Walkthrough {
    pub fn new(scene: &Scene, steps: &[Step], picked: Option<usize>, pick: impl Fn(usize) -> Msg) -> Self {
        let view = |(place, one): (usize, &Step)| StepView {
            is_picked: picked == Some(place),
            pick: Some(pick(place)),
            ..step(scene, one)
        };
        let findings = |place: usize| {
            let (t, step) = (scene.t, steps.get(place)?);
            let back = place.checked_sub(1).map(&pick);
            let next = (place + 1 < steps.len()).then(|| (t.coach_hint_on(), pick(place + 1)));
            Some(PickedStep {
                used: highlight(step),
                known: Notes::default().with_facts(steps[..=place].iter().flat_map(|step| &step.facts)),
                panel: html! {
                    <HintPanel title={format!("{} / {}", place + 1, steps.len())} step={HintStep::Fact} {back} {next}>
                        <p class="steps">{ t.reason(step, scene.cx.scoring()) }</p>
                    </HintPanel>
                },
            })
        };
        Self { steps: steps.iter().enumerate().map(view).collect(), picked: picked.and_then(findings) }
    }
}

pub fn listed(t: &Texts, found: &Explanation) -> String {
    let mut listed: Vec<String> =
        found.sample.iter().take(LISTED_CANDIDATES).map(ToString::to_string).collect();
    let unlisted = (found.candidates as usize).saturating_sub(listed.len());
    if unlisted > 0 {
        listed.push(t.coach_and_more(unlisted));
    }
    listed.join(" ")
}

/// With more numbers than this, a split is drawn as a bar.
const MOST_WRITTEN: usize = 18;

/// How a guess splits a `sample` of so many `candidates`, with the most that it leaves.
pub fn split(
    scene: &Scene,
    rules: Rules,
    sample: &[Code],
    candidates: u32,
    guess: Code,
    whose: &str,
) -> SplitView {
    let (t, view) = (scene.t, groups(scene, rules, sample, guess));
    let sampled = sample.len().max(1) as u64;
    let most = u64::from(view.cells.first().copied().unwrap_or(0)) * u64::from(candidates) / sampled;
    let words = if sampled == u64::from(candidates) {
        t.coach_leaves_at_most(whose, most)
    } else {
        t.coach_leaves_about(whose, most)
    };
    SplitView { words, ..view }
}

/// With no words.
pub fn groups(scene: &Scene, rules: Rules, numbers: &[Code], guess: Code) -> SplitView {
    let groups = save::split(numbers, guess);
    let written = groups.iter().map(|group| (scene.short_score(rules, group.score), group.numbers.clone()));
    SplitView {
        guess,
        cells: groups.iter().map(|group| group.numbers.len() as u32).collect(),
        groups: if numbers.len() <= MOST_WRITTEN { written.collect() } else { Vec::new() },
        words: String::new(),
    }
}
