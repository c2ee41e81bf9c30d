//! What hints and the assist put on a board.

use baseball_rules::Format;
use baseball_solver::protocol::{Answer, Explanation, Why};
use yew::prelude::*;

use super::reasoning;
use crate::components::{Button, HintPanel, Look, split, steps};
use crate::reducer::hints::{self, HintStep, HintWay};
use crate::reducer::{BoardScene, Coaching, Highlight, Msg};

pub fn view(scene: &BoardScene) -> Coaching {
    let table = scene.table;
    let shown = hints::shown(scene.cx, scene.screen);
    let (warning, contradicted) = contradiction(scene).unzip();
    let of_clues = match shown.and_then(|(hint, step)| Some((hint.steps.get(reason_shown(scene))?, step))) {
        Some((reason, HintStep::Rows)) => Highlight::rows(reason.rows.clone()),
        Some((reason, HintStep::Fact)) => reasoning::highlight(reason),
        _ => Highlight::rows(contradicted.unwrap_or_default()),
    };
    let places: Vec<usize> = table.card.placed_clues(table.seat).map(|(place, _)| place).collect();
    let rows = of_clues.rows.iter().filter_map(|&clue| places.get(clue).copied()).collect();
    let hint = match shown {
        _ if scene.screen.hint.is_none() || !table.can_get_help() => Html::default(),
        Some((hint, step)) => panel(scene, hint, step),
        None => html! { <HintPanel title={scene.t.coach_thinking()} /> },
    };
    Coaching { hint, warning, highlight: Highlight { rows, ..of_clues } }
}

fn reason_shown(scene: &BoardScene) -> usize {
    scene.screen.hint.as_ref().map_or(0, |hinting| hinting.reason)
}

/// With the assist on: what is wrong with a full draft or a note, and the clues that show it.
fn contradiction(scene: &BoardScene) -> Option<(String, Vec<usize>)> {
    let (t, BoardScene { table, board, .. }) = (scene.t, scene);
    if hints::is_assisting(scene.cx, table, board)
        && let Ok(draft) = table.card.rules.check_guess(&board.draft.digits())
        && let Some(clue) = table.card.clues(table.seat).iter().position(|clue| !clue.allows(draft))
    {
        return Some((t.coach_draft_contradicts(t.rows(&[clue])), vec![clue]));
    }
    let Answer::Check(Some(proof)) = scene.cx.coach.solver.answer()? else { return None };
    let words = match proof.clues.as_slice() {
        [] => t.fact(proof.fact),
        clues => t.coach_note_contradicts(t.rows(clues), t.fact(proof.fact)),
    };
    Some((words, proof.clues.clone()))
}

fn panel(scene: &BoardScene, hint: &Explanation, step: HintStep) -> Html {
    let t = scene.t;
    let (title, content, next) = match (step, hint.steps.get(reason_shown(scene))) {
        (HintStep::Rows, reason) => {
            let title = match reason {
                None => t.coach_can_list().into(),
                Some(reason) if reason.why == Why::WrongNote && scene.board.assisted => {
                    t.coach_look_at_wrong_note().into()
                }
                Some(reason) if reason.rows.is_empty() => t.coach_look_at_notes().into(),
                Some(reason) => t.coach_look_at(t.rows(&reason.rows)),
            };
            (
                title,
                html! { if !scene.board.assisted { <p class="aside">{ t.coach_hint_marks() }</p> } },
                t.coach_hint_tell(),
            )
        }
        (HintStep::Fact, Some(reason)) => {
            let has_more = reason_shown(scene) + 1 < hint.steps.len();
            let content = html! {
                <>
                    { steps(&[reasoning::step(scene, reason)]) }
                    if has_more { <Button id="hint-skip" label={t.coach_hint_skip()} look={Look::Quiet} action={Msg::MoveHint(HintWay::ToTheEnd)} /> }
                </>
            };
            (String::new(), content, if has_more { t.coach_hint_on() } else { t.coach_hint_candidates() })
        }
        (HintStep::Best, _) => {
            let (title, content) = recommendation(scene, hint);
            (title, content, t.coach_hint_use())
        }
        (HintStep::Candidates, _) | (_, None) => {
            // A long list is not read aloud unasked.
            let listed = html! {
                <p class="candidates" tabindex="0" aria-live="off" data-testid="candidates">{ reasoning::listed(t, hint) }</p>
            };
            (t.coach_remaining(hint.candidates), listed, t.coach_hint_best())
        }
    };
    let is_exact = hint.chance.map_or(hint.advice.is_exact(), |chance| chance.is_exact);
    let can_go_back = step == HintStep::Best
        || step == HintStep::Candidates && !hint.steps.is_empty()
        || reason_shown(scene) > 0;
    let back = can_go_back.then_some(Msg::MoveHint(HintWay::Back));
    html! { <HintPanel {title} {step} {is_exact} {back} next={(next, Msg::Hint)}>{ content }</HintPanel> }
}

/// A title, and what stands under it.
fn recommendation(scene: &BoardScene, hint: &Explanation) -> (String, Html) {
    let (t, table, guess) = (scene.t, scene.table, hint.advice.guess);
    let (is_best, mut standing) = match (hint.chance, hint.advice.misses) {
        (Some(chance), _) => (chance.is_exact, t.coach_chance_to_win(t.chance(chance))),
        _ if table.terms.hard => (false, t.coach_can_win_now(hint.candidates)),
        (_, Some(0)) => (true, t.coach_proven().into()),
        (_, Some(misses)) => (true, t.coach_proven_chance(hint.candidates - misses, hint.candidates)),
        (_, None) if scene.cx.coach.solver.is_proving() => (false, t.coach_proving().into()),
        (_, None) => (false, t.coach_estimate_only().into()),
    };
    if table.card.clues(table.seat).iter().any(|clue| !clue.allows(guess)) {
        standing.extend([
            " ",
            if table.card.format == Format::Race {
                t.coach_gives_nothing_away()
            } else {
                t.coach_cannot_win()
            },
        ]);
    }
    let draft =
        table.card.rules.check_guess(&scene.board.draft.digits()).ok().filter(|&draft| draft != guess);
    let draw = |guess, whose| {
        split(&reasoning::split(scene, table.card.rules, &hint.sample, hint.candidates, guess, whose))
    };
    let content = html! {
        <>
            <p class="aside">{ standing }</p>
            if hint.candidates > 1 {
                { draw(guess, t.coach_coachs()) }
                { draft.map(|draft| draw(draft, t.coach_yours())) }
            }
        </>
    };
    (if is_best { t.coach_best_guess(guess) } else { t.coach_good_guess(guess) }, content)
}
