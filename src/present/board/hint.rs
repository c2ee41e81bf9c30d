//! The coach's words, and the rows that they cite.

use baseball_solver::protocol::{Hint, LISTED_CANDIDATES};

use crate::{
    message::Msg,
    present::BoardScene,
    reducer::{Model, coach},
    table::Table,
    view::{Control, HintStep, HintView},
};

pub fn view(model: &Model, scene: &BoardScene) -> Option<HintView> {
    let t = scene.t;
    scene.screen.hint.as_ref().filter(|_| scene.table.can_get_help())?;
    let Some((hint, step)) = coach::shown_hint(model) else {
        return Some(HintView { title: t.thinking.into(), ..HintView::default() });
    };
    let next = match step {
        HintStep::Rows => t.hint_tell,
        HintStep::Fact => t.hint_candidates,
        HintStep::Candidates => t.hint_best,
        HintStep::BestGuess => t.hint_use,
    };
    Some(HintView {
        step: Some(step),
        is_exact: hint.advice.is_exact(),
        next: Some(Control::new(next, Msg::Hint).id("hint-next")),
        ..words(scene, hint, step)
    })
}

fn words(scene: &BoardScene, hint: &Hint, step: HintStep) -> HintView {
    let t = scene.t;
    let says =
        |title: String, detail: String| HintView { title, detail: Some(detail), ..HintView::default() };
    match (step, &hint.proof) {
        (HintStep::Rows, Some(proof)) => says(t.with(t.look_at, &t.rows(&proof.clues)), t.hint_marks.into()),
        (HintStep::Fact, Some(proof)) => {
            says(t.fact(proof.fact), t.with(t.fact_because, &t.rows(&proof.clues)))
        }
        (HintStep::BestGuess, _) => {
            let (title, standing) = match hint.advice.misses {
                Some(0) => (t.best_guess, t.proven.into()),
                Some(misses) => {
                    (t.best_guess, t.fill(t.proven_chance, &[&(hint.candidates - misses), &hint.candidates]))
                }
                None if scene.world.solver.is_proving() => (t.good_guess, t.proving.into()),
                None => (t.good_guess, t.estimate_only.into()),
            };
            says(t.with(title, &hint.advice.guess), standing)
        }
        (HintStep::Candidates, _) | (_, None) => {
            let mut listed: Vec<String> = hint.listed.iter().map(ToString::to_string).collect();
            let unlisted = (hint.candidates as usize).saturating_sub(LISTED_CANDIDATES);
            listed.extend((unlisted > 0).then(|| t.with(t.and_more, &unlisted)));
            let title = t.with(t.remaining, &hint.candidates);
            HintView { title, candidates: Some(listed.join(" ")), ..HintView::default() }
        }
    }
}

/// The places on the card of the rows that a hint or the assist is about.
pub fn cited_rows(model: &Model, table: &Table) -> Vec<usize> {
    let clues = match (coach::shown_hint(model), coach::contradicted_by_draft(model)) {
        (Some((hint, HintStep::Rows | HintStep::Fact)), _) => {
            hint.proof.as_ref().map(|proof| proof.clues.clone())
        }
        (_, Some(clue)) => Some(vec![clue]),
        _ => coach::contradicted_note(model).map(|proof| proof.clues.clone()),
    };
    let places: Vec<usize> = table.card.placed_clues(table.seat).map(|(place, _)| place).collect();
    clues.into_iter().flatten().filter_map(|clue| places.get(clue).copied()).collect()
}
