//! Hints and the assist: what is asked for them, and what the answers do to the board.

use baseball_rules::Fact;
use baseball_solver::protocol::{Aim, Answer, Ask, Explanation, Matchup, Question};
use strum::IntoStaticStr;

use super::{Context, Model, Screen, Table, boards, typing};
use crate::store::Board;

pub struct Hinting {
    /// The notes as they were when the hint was opened.
    known: Vec<Fact>,
    step: HintStep,
    /// Which of the reasons is on screen, or was last.
    pub reason: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum HintStep {
    Rows,
    Fact,
    Candidates,
    Best,
}

#[derive(Clone, Copy, PartialEq)]
pub enum HintWay {
    On,
    Back,
    ToTheEnd,
}

/// The open game, if the player may be helped with it just now.
fn helped(model: &Model) -> Option<(Table, &Board)> {
    Some((model.table().filter(Table::can_get_help)?, &model.open.as_ref()?.board))
}

/// Whether the assist is on, and has rows to check against.
pub fn is_assisting(cx: &Context, table: &Table, board: &Board) -> bool {
    let is_let_in = board.assisted || !table.asks_before_help;
    let has_rows = table.card.placed_clues(table.seat).next().is_some();
    cx.store.settings().assist && table.can_get_help() && is_let_in && has_rows
}

fn assisted(model: &Model) -> Option<(Table, &Board)> {
    helped(model).filter(|(table, board)| is_assisting(&model.cx, table, board))
}

pub fn shown<'a>(cx: &'a Context, screen: &Screen) -> Option<(&'a Explanation, HintStep)> {
    let (Some(hinting), Some(Answer::Explanation(hint))) = (&screen.hint, cx.coach.solver.answer()) else {
        return None;
    };
    let has_no_reason = hint.steps.is_empty() && hinting.step == HintStep::Fact;
    Some((hint, if has_no_reason { HintStep::Candidates } else { hinting.step }))
}

pub(super) fn step(model: &mut Model, way: HintWay) {
    let Some((table, board)) = helped(model) else { return };
    let notes = board.notes[table.seat].current();
    let Some((hint, step)) = shown(&model.cx, &model.screen) else {
        let first = Hinting { known: notes.facts(), step: HintStep::Rows, reason: 0 };
        model.screen.hint.get_or_insert(model.screen.closed_hint.take().unwrap_or(first));
        model.cx.downloads.hurry();
        return model.cx.coach.solver.hurry();
    };
    let (reason, last) =
        (model.screen.hint.as_ref().map_or(0, |hinting| hinting.reason), hint.steps.len().saturating_sub(1));
    let (step, reason) = match (way, step) {
        (HintWay::On, HintStep::Rows) => (HintStep::Fact, 0),
        (HintWay::On, HintStep::Fact) if reason < last => (HintStep::Fact, reason + 1),
        (HintWay::On, HintStep::Fact) | (HintWay::Back, HintStep::Best) => (HintStep::Candidates, reason),
        (HintWay::On, HintStep::Candidates) | (HintWay::ToTheEnd, _) => (HintStep::Best, reason),
        (HintWay::On, HintStep::Best) => {
            let best = hint.advice.guess;
            model.screen.close_tools();
            return typing::set_draft(model, best.into());
        }
        (HintWay::Back, HintStep::Candidates) => (HintStep::Fact, reason),
        (HintWay::Back, HintStep::Rows | HintStep::Fact) => (HintStep::Fact, reason.saturating_sub(1)),
    };
    if step == HintStep::Fact {
        // Written down, it is not news to the next hint.
        let noted = notes.with_facts(hint.steps.iter().take(reason + 1).flat_map(|step| &step.facts));
        typing::write_notes(model, noted);
    }
    if let Some(hinting) = &mut model.screen.hint {
        (hinting.step, hinting.reason) = (step, reason);
    }
}

/// The assist's silence is help too, so a game is marked as soon as there is something to check.
pub(super) fn mark_assisted(model: &mut Model) {
    let has_claims = model.cx.parts.coach.is_some()
        && assisted(model).is_some_and(|(table, board)| {
            board.draft.digits().len() == table.card.rules.length()
                || !board.notes[table.seat].current().facts().is_empty()
        });
    // A hint's first step only warns that the rest will mark the game, unless the player has been asked already.
    let was_asked = helped(model).is_some_and(|(table, _)| table.asks_before_help);
    if has_claims
        || shown(&model.cx, &model.screen).is_some_and(|(_, step)| was_asked || step != HintStep::Rows)
    {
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
            let claims = board.notes[table.seat].current().facts();
            if claims.is_empty() {
                return None;
            }
            (table, Ask::Check { claims })
        }
    };
    Some(Question { rules: table.card.rules, clues: table.card.clues(table.seat), ask })
}
