//! The line above the draft, which says what the player most needs to know just now.

use baseball_rules::Format;

use super::typing;
use crate::{
    present::BoardScene,
    reducer::{Model, coach},
    table::Task,
};

/// What comes before whose turn it is.
pub fn alert(model: &Model, scene: &BoardScene) -> Option<String> {
    let (t, screen) = (scene.t, scene.screen);
    let draft = coach::contradicted_by_draft(model).map(|clue| t.with(t.draft_contradicts, &t.rows(&[clue])));
    let note = coach::contradicted_note(model).map(|proof| match proof.clues.as_slice() {
        [] => t.fact(proof.fact),
        clues => t.fill(t.note_contradicts, &[&t.rows(clues), &t.fact(proof.fact)]),
    });
    let noting = (screen.is_noting && scene.table.task == Task::Guess).then(|| {
        screen.cursor.map_or(t.noting_digits.into(), |slot| t.with(t.noting_slot, &t.slot_name(slot)))
    });
    let failure = scene.world.solver.has_failed().then(|| t.coach_failed.into());
    let holding =
        typing::holdable(scene).map(|is_held| (if is_held { t.held_about } else { t.hold_about }).into());
    draft.or(note).or(noting).or(holding).or(failure)
}

pub fn next_step(scene: &BoardScene) -> Option<String> {
    let (t, table) = (scene.t, scene.table);
    match table.task {
        Task::Choose if table.is_shared => Some(t.with(t.choose_secret_of, &table.names[table.seat])),
        Task::Choose => Some(t.choose_secret.into()),
        Task::Wait => Some(t.with(t.waiting_for_secret, &table.names[table.seat.other()])),
        Task::Guess if table.has_two_seats() => {
            let secret = table.own_secret.map(|secret| t.with(t.my_secret, &secret));
            [turn(scene), secret].into_iter().flatten().reduce(|turn, secret| format!("{turn} · {secret}"))
        }
        Task::Guess | Task::Transcribe | Task::Disclose | Task::Other | Task::Over => None,
    }
}

fn turn(scene: &BoardScene) -> Option<String> {
    let (t, table) = (scene.t, scene.table);
    if table.card.tries_left(table.seat) == Some(0) {
        return Some(t.no_tries_left.into());
    }
    let Some(turn) = table.card.turn() else {
        return table.card.rows.is_empty().then(|| t.throw_any_time.into());
    };
    Some(match turn {
        _ if table.card.format == Format::Duel && table.card.solved(turn.other()) => {
            t.with(t.last_guess, &table.names[turn])
        }
        _ if turn == table.owner && !table.is_shared => t.your_turn.into(),
        _ => t.with(t.turn_of, &table.names[turn]),
    })
}
