//! The coach's steps and findings, for any board that shows them.

use baseball_rules::{Code, Score};
use baseball_solver::protocol::{Explanation, LISTED_CANDIDATES, Step};

use super::history::Highlight;
use crate::{
    components::{SplitView, StepView},
    i18n::Texts,
    reducer::Msg,
    store::Notes,
};

pub fn step(t: &Texts, step: &Step) -> StepView {
    StepView {
        sentence: t.reason(step),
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
    /// What the picked step uses, and what is known after it.
    pub picked: Option<(Highlight, Notes)>,
}

impl Walkthrough {
    pub fn new(t: &Texts, steps: &[Step], picked: Option<usize>, pick: impl Fn(usize) -> Msg) -> Self {
        let view = |(place, one): (usize, &Step)| StepView {
            is_picked: picked == Some(place),
            pick: Some(pick(place)),
            ..step(t, one)
        };
        let findings = |place: usize| {
            let used = highlight(steps.get(place)?);
            Some((used, Notes::default().with_facts(steps[..=place].iter().flat_map(|step| &step.facts))))
        };
        Self { steps: steps.iter().enumerate().map(view).collect(), picked: picked.and_then(findings) }
    }
}

pub fn listed(t: &Texts, found: &Explanation) -> String {
    let mut listed: Vec<String> =
        found.sample.iter().take(LISTED_CANDIDATES).map(ToString::to_string).collect();
    let unlisted = (found.candidates as usize).saturating_sub(listed.len());
    if unlisted > 0 {
        listed.push(t.coach.and_more.with(unlisted));
    }
    listed.join(" ")
}

pub fn split(t: &Texts, found: &Explanation, guess: Code, whose: &str) -> SplitView {
    let mut cells: Vec<(Score, u32)> = Vec::new();
    for score in found.sample.iter().map(|&secret| Score::judge(secret, guess)) {
        match cells.iter_mut().find(|(known, _)| *known == score) {
            Some((_, size)) => *size += 1,
            None => cells.push((score, 1)),
        }
    }
    let mut cells: Vec<u32> = cells.into_iter().map(|(_, size)| size).collect();
    cells.sort_unstable_by(|one, other| other.cmp(one));
    let sampled = found.sample.len().max(1) as u64;
    let most = u64::from(cells.first().copied().unwrap_or(0)) * u64::from(found.candidates) / sampled;
    let template =
        if sampled == u64::from(found.candidates) { t.coach.leaves_at_most } else { t.coach.leaves_about };
    SplitView { guess, cells, words: template.with(whose, most) }
}
