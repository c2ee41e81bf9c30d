//! Hints and the assist: what the coach asks the solver, and what it does with the answers.

use baseball_rules::Fact;
use baseball_solver::protocol::{Aim, Answer, Ask, Explanation, Matchup, Proof, Question};

use super::{Model, boards, typing};
use crate::{store::Board, table::Table, view::HintStep};

pub struct Hinting {
    /// The notes as they were when the hint was opened.
    known: Vec<Fact>,
    step: HintStep,
}

/// The open game, if the player may be helped with it just now.
fn helped(model: &Model) -> Option<(Table, &Board)> {
    Some((model.table().filter(Table::can_get_help)?, &model.open.as_ref()?.board))
}

/// The same, if the assist is on and has rows to check against.
fn assisted(model: &Model) -> Option<(Table, &Board)> {
    let is_on = model.world.store.settings().assist;
    let (table, board) = is_on.then(|| helped(model))??;
    let is_let_in = board.assisted || !table.asks_before_help;
    (is_let_in && table.card.placed_clues(table.seat).next().is_some()).then_some((table, board))
}

pub fn shown_hint(model: &Model) -> Option<(&Explanation, HintStep)> {
    let (Some(hinting), Some(Answer::Explanation(hint))) = (&model.screen.hint, model.world.solver.answer())
    else {
        return None;
    };
    Some((hint, if !hint.steps.is_empty() { hinting.step } else { hinting.step.max(HintStep::Candidates) }))
}

/// With the assist on: the first clue that a full draft could not have given.
pub fn contradicted_by_draft(model: &Model) -> Option<usize> {
    let (table, board) = assisted(model)?;
    let draft = table.card.rules.check_guess(&board.draft.digits()).ok()?;
    table.card.clues(table.seat).iter().position(|clue| !clue.allows(draft))
}

/// With the assist on: the proof that a note is wrong.
pub fn contradicted_note(model: &Model) -> Option<&Proof> {
    if let Answer::Check(proof) = model.world.solver.answer()? { proof.as_ref() } else { None }
}

pub(super) fn step_hint(model: &mut Model) {
    let Some((table, board)) = helped(model) else { return };
    let notes = board.notes[table.seat].current();
    let Some((hint, step)) = shown_hint(model) else {
        model.screen.hint = Some(Hinting { known: notes.facts(), step: HintStep::Rows });
        return model.world.solver.retry();
    };
    let noted =
        hint.steps.iter().flat_map(|step| &step.facts).fold(notes, |notes, &fact| notes.with_fact(fact));
    let best = hint.advice.guess;
    let next = match step {
        HintStep::Rows => {
            // Written down, it is not news to the next hint.
            typing::write_notes(model, noted);
            HintStep::Fact
        }
        HintStep::Fact => HintStep::Candidates,
        HintStep::Candidates => HintStep::BestGuess,
        HintStep::BestGuess => {
            model.screen.close_tools();
            return typing::set_draft(model, best.into());
        }
    };
    model.screen.hint.iter_mut().for_each(|hinting| hinting.step = next);
}

/// The assist's silence is help too, so a game is marked as soon as there is something to check.
pub(super) fn mark_assisted(model: &mut Model) {
    let has_claims = assisted(model).is_some_and(|(table, board)| {
        board.draft.digits().len() == table.card.rules.length()
            || !board.notes[table.seat].current().facts().is_empty()
    });
    if has_claims || shown_hint(model).is_some() {
        boards::begin(model);
        boards::edit(model, |board| board.assisted = true);
    }
}

fn aim(Table { card, seat, terms, .. }: &Table) -> Aim {
    match Matchup::of(card, *seat) {
        Some(matchup) => Aim::Win(matchup),
        None if terms.hard => Aim::Fitting,
        None => Aim::Soonest { tries_left: card.tries_left(*seat).map(|tries| tries as u8) },
    }
}

pub(super) fn question(model: &Model) -> Option<Question> {
    let (table, ask) = match &model.screen.hint {
        Some(hinting) => {
            let (table, _) = helped(model)?;
            let ask = Ask::Coach { notes: hinting.known.clone(), aim: aim(&table) };
            (table, ask)
        }
        None => {
            let (table, board) = assisted(model)?;
            let claims =
                Some(board.notes[table.seat].current().facts()).filter(|claims| !claims.is_empty())?;
            (table, Ask::Check { claims })
        }
    };
    Some(Question { rules: table.card.rules, clues: table.card.clues(table.seat), ask })
}
