//! The line above the draft, which says what the player most needs to know just now.

use baseball_rules::Format;

use super::typing;
use crate::components::TaskKey;
use crate::reducer::{BoardScene, Task};

/// What comes before whose turn it is.
pub fn alert(scene: &BoardScene) -> Option<String> {
    let t = scene.t;
    if typing::is_noting(scene) {
        return Some(
            scene
                .screen
                .cursor
                .map_or(t.board_noting_digits().into(), |slot| t.board_noting_slot(t.slot_name(slot))),
        );
    }
    match typing::task_key(scene) {
        Some(TaskKey::Hold) => Some(t.board_hold_about().into()),
        Some(TaskKey::Release) => Some(t.board_held_about().into()),
        _ => None,
    }
}

pub fn next_step(scene: &BoardScene) -> Option<String> {
    let (t, table) = (scene.t, scene.table);
    match table.task {
        Task::Choose if table.is_shared => Some(t.turns_choose_secret_of(&table.names[table.seat])),
        Task::Choose => Some(t.turns_choose_secret().into()),
        Task::Wait => Some(t.turns_waiting_for_secret(&table.names[table.seat.other()])),
        Task::Guess if table.has_two_seats() => turn(scene),
        Task::Guess | Task::Transcribe | Task::Disclose | Task::Other | Task::Over => None,
    }
}

fn turn(scene: &BoardScene) -> Option<String> {
    let (t, table) = (scene.t, scene.table);
    if table.card.tries_left(table.seat) == Some(0) {
        return Some(t.refusal_no_tries_left().into());
    }
    let Some(turn) = table.card.turn() else {
        return table.card.rows.is_empty().then(|| t.turns_throw_any_time().into());
    };
    Some(if table.card.format == Format::Duel && table.card.solved(turn.other()) {
        t.turns_last_guess(&table.names[turn])
    } else if turn == table.owner && !table.is_shared {
        t.turns_your_turn().into()
    } else {
        t.turns_turn_of(&table.names[turn])
    })
}
