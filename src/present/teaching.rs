//! The coach's steps and findings, for any board that shows them.

use baseball_rules::{Code, Score};
use baseball_solver::protocol::{Explanation, LISTED_CANDIDATES, Step};

use super::BoardScene;
use crate::{
    i18n::Texts,
    message::Msg,
    store::Notes,
    view::{Block, BoardView, HistoryView, Split, StepView},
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

/// Lights the rows and the digits that a step uses. `places` are those of the clues on the card.
pub fn light(history: &mut HistoryView, step: &Step, places: &[usize]) {
    let is_used =
        |digit: u8| step.digits.contains(&digit) || step.facts.iter().any(|fact| fact.digit() == digit);
    for place in step.rows.iter().filter_map(|&clue| places.get(clue)) {
        if let Some(row) = history.row_mut(*place) {
            row.is_pointed = true;
            row.tiles.iter_mut().for_each(|tile| tile.is_lit = tile.digit.is_some_and(is_used));
        }
    }
}

/// Every step, to pick from. The picked one is lit, and the grid holds what is known after it.
pub fn walk_through(scene: &BoardScene, steps: &[Step], view: &mut BoardView) -> Block {
    let picked = scene.screen.step.filter(|&place| place < steps.len());
    if let Some(place) = picked {
        let places: Vec<usize> = (0..view.history.rows.len()).collect();
        view.history.rows.iter_mut().for_each(|row| row.is_pointed = false);
        light(&mut view.history, &steps[place], &places);
        let facts = steps[..=place].iter().flat_map(|step| &step.facts);
        let known = facts.fold(Notes::default(), |notes, &fact| notes.with_fact(fact));
        view.notes.iter_mut().for_each(|grid| grid.notes = known);
    }
    let item = |(place, one): (usize, &Step)| StepView {
        is_picked: picked == Some(place),
        pick: Some(Msg::ShowStep(place)),
        ..step(scene.t, one)
    };
    Block::Steps(steps.iter().enumerate().map(item).collect())
}

pub fn listed(t: &Texts, found: &Explanation) -> String {
    let mut listed: Vec<String> =
        found.sample.iter().take(LISTED_CANDIDATES).map(ToString::to_string).collect();
    let unlisted = (found.candidates as usize).saturating_sub(listed.len());
    listed.extend((unlisted > 0).then(|| t.with(t.and_more, &unlisted)));
    listed.join(" ")
}

pub fn split(t: &Texts, found: &Explanation, guess: Code, whose: &str) -> Block {
    let mut cells: Vec<(Score, u32)> = Vec::new();
    for score in found.sample.iter().map(|&secret| Score::judge(secret, guess)) {
        match cells.iter_mut().find(|(known, _)| *known == score) {
            Some((_, size)) => *size += 1,
            None => cells.push((score, 1)),
        }
    }
    let mut cells: Vec<u32> = cells.into_iter().map(|(_, size)| size).collect();
    cells.sort_by_key(|&size| std::cmp::Reverse(size));
    let sampled = found.sample.len().max(1) as u64;
    let most = u64::from(cells.first().copied().unwrap_or(0)) * u64::from(found.candidates) / sampled;
    let template = if sampled == u64::from(found.candidates) { t.leaves_at_most } else { t.leaves_about };
    Block::Split(Split { guess, cells, words: t.fill(template, &[&whose, &most]) })
}
