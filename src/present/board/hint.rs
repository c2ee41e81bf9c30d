//! The coach's words, and the rows that they cite.

use baseball_rules::Format;
use baseball_solver::protocol::Explanation;

use crate::{
    message::Msg,
    present::{BoardScene, teaching},
    reducer::{Model, coach},
    table::Table,
    view::{Block, Control, HintStep, HintView, HistoryView},
};

pub fn view(model: &Model, scene: &BoardScene) -> Option<HintView> {
    let t = scene.t;
    scene.screen.hint.as_ref().filter(|_| scene.table.can_get_help())?;
    let Some((hint, step)) = coach::shown_hint(model) else {
        return Some(HintView { title: t.thinking.into(), ..HintView::default() });
    };
    let says = |title: String, blocks: Vec<Block>| HintView { title, blocks, ..HintView::default() };
    let (view, next) = match (step, hint.steps.first()) {
        (HintStep::Rows, Some(reason)) => {
            let title = if reason.rows.is_empty() {
                t.look_at_notes.into()
            } else {
                t.with(t.look_at, &t.rows(&reason.rows))
            };
            (says(title, vec![Block::aside(t.hint_marks)]), t.hint_tell)
        }
        (HintStep::Fact, Some(reason)) => {
            (says(String::new(), vec![Block::Steps(vec![teaching::step(t, reason)])]), t.hint_candidates)
        }
        (HintStep::BestGuess, _) => (recommendation(scene, hint), t.hint_use),
        (HintStep::Candidates, _) | (_, None) => {
            let title = t.with(t.remaining, &hint.candidates);
            (
                HintView { title, candidates: Some(teaching::listed(t, hint)), ..HintView::default() },
                t.hint_best,
            )
        }
    };
    Some(HintView {
        step: Some(step),
        is_exact: hint.chance.map_or(hint.advice.is_exact(), |chance| chance.is_exact),
        next: Some(Control::new(next, Msg::Hint).id("hint-next")),
        ..view
    })
}

fn recommendation(scene: &BoardScene, hint: &Explanation) -> HintView {
    let (t, table, guess) = (scene.t, scene.table, hint.advice.guess);
    let can_win = table.card.clues(table.seat).iter().all(|clue| clue.allows(guess));
    let (title, standing) = match hint.advice.misses {
        _ if let Some(chance) = hint.chance => (
            if chance.is_exact { t.best_guess } else { t.good_guess },
            t.with(t.chance_to_win, &t.chance(chance)),
        ),
        _ if table.terms.hard => (t.good_guess, t.with(t.can_win_now, &hint.candidates)),
        Some(0) => (t.best_guess, t.proven.into()),
        Some(misses) => {
            (t.best_guess, t.fill(t.proven_chance, &[&(hint.candidates - misses), &hint.candidates]))
        }
        None if scene.world.solver.is_proving() => (t.good_guess, t.proving.into()),
        None => (t.good_guess, t.estimate_only.into()),
    };
    let why = if matches!(table.card.format, Format::Race) { t.gives_nothing_away } else { t.cannot_win };
    let draft =
        table.card.rules.check_guess(&scene.board.draft.digits()).ok().filter(|&draft| draft != guess);
    let mut blocks = vec![Block::aside(if can_win { standing } else { format!("{standing} {why}") })];
    if hint.candidates > 1 {
        blocks.push(teaching::split(t, hint, guess, t.coachs));
        blocks.extend(draft.map(|draft| teaching::split(t, hint, draft, t.yours)));
    }
    HintView { title: t.with(title, &guess), blocks, ..HintView::default() }
}

/// Lights the rows that a hint or the assist is about.
pub fn cite(model: &Model, table: &Table, history: &mut HistoryView) {
    let places: Vec<usize> = table.card.placed_clues(table.seat).map(|(place, _)| place).collect();
    let clues = match (coach::shown_hint(model), coach::contradicted_by_draft(model)) {
        (Some((hint, HintStep::Fact)), _) => {
            return hint.steps.iter().for_each(|step| teaching::light(history, step, &places));
        }
        (Some((hint, HintStep::Rows)), _) => hint.steps.first().map(|step| step.rows.clone()),
        (_, Some(clue)) => Some(vec![clue]),
        _ => coach::contradicted_note(model).map(|proof| proof.clues.clone()),
    };
    history.point_at(clues.into_iter().flatten().filter_map(|clue| places.get(clue).copied()));
}
