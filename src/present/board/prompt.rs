//! The line above the draft, which says what the player most needs to know just now.

use baseball_rules::Format;

use super::typing;
use crate::{
    components::TaskKey,
    reducer::{BoardScene, Task},
};

/// What comes before whose turn it is.
pub fn alert(scene: &BoardScene) -> Option<String> {
    let t = scene.first_texts();
    if typing::is_noting(scene) {
        return Some(
            scene
                .screen
                .cursor
                .map_or(t.board.noting_digits.into(), |slot| t.board.noting_slot.with(t.slot_name(slot))),
        );
    }
    match typing::task_key(scene) {
        Some(TaskKey::Hold) => Some(t.board.hold_about.into()),
        Some(TaskKey::Release) => Some(t.board.held_about.into()),
        _ => scene.cx.solver.has_failed().then(|| t.board.coach_failed.into()),
    }
}

pub fn next_step(scene: &BoardScene) -> Option<String> {
    let (t, table) = (scene.first_texts(), scene.table);
    match table.task {
        Task::Choose if table.is_shared => Some(t.turns.choose_secret_of.with(&table.names[table.seat])),
        Task::Choose => Some(t.turns.choose_secret.into()),
        Task::Wait => Some(t.turns.waiting_for_secret.with(&table.names[table.seat.other()])),
        Task::Guess if table.has_two_seats() => {
            match (turn(scene), table.own_secret.map(|secret| t.turns.my_secret.with(secret))) {
                (Some(turn), Some(secret)) => Some(format!("{turn} · {secret}")),
                (turn, secret) => turn.or(secret),
            }
        }
        Task::Guess | Task::Transcribe | Task::Disclose | Task::Other | Task::Over => None,
    }
}

fn turn(scene: &BoardScene) -> Option<String> {
    let (t, table) = (scene.first_texts(), scene.table);
    if table.card.tries_left(table.seat) == Some(0) {
        return Some(t.refusal.no_tries_left.into());
    }
    let Some(turn) = table.card.turn() else {
        return table.card.rows.is_empty().then(|| t.turns.throw_any_time.into());
    };
    Some(if table.card.format == Format::Duel && table.card.solved(turn.other()) {
        t.turns.last_guess.with(&table.names[turn])
    } else if turn == table.owner && !table.is_shared {
        t.turns.your_turn.into()
    } else {
        t.turns.turn_of.with(&table.names[turn])
    })
}
