//! The draft and the pad.

use crate::components::{DraftView, PadKey, PadView, SlotView, TaskKey, TypingView};
use crate::i18n::spoken_digits;
use crate::present::history::notes_in_hand;
use crate::reducer::{BoardScene, Notice, Task};
use crate::store::Mark;

pub fn view(scene: &BoardScene) -> TypingView {
    TypingView { draft: draft(scene), pad: pad(scene) }
}

pub fn is_noting(scene: &BoardScene) -> bool {
    scene.screen.is_noting && scene.table.task == Task::Guess
}

pub fn task_key(scene: &BoardScene) -> Option<TaskKey> {
    let BoardScene { board, table, .. } = scene;
    match table.task {
        Task::Choose => Some(TaskKey::DrawSecret),
        Task::Guess if scene.screen.is_noting => Some(TaskKey::ClearNotes),
        Task::Guess => {
            let slot = scene.screen.cursor.filter(|&slot| board.draft.0[slot].is_some())?;
            Some(if board.held[table.seat].0[slot].is_some() { TaskKey::Release } else { TaskKey::Hold })
        }
        Task::Wait | Task::Transcribe | Task::Disclose | Task::Other | Task::Over => None,
    }
}

/// The slot that the next digit would go in.
fn next_slot(scene: &BoardScene) -> Option<usize> {
    scene.screen.cursor.or(scene.board.draft.gap_from(0, scene.table.card.rules.length()))
}

fn draft(scene: &BoardScene) -> DraftView {
    let (draft, notes) = (scene.board.draft, notes_in_hand(scene));
    let is_masked = scene.table.is_masked() && !scene.screen.is_unmasked;
    let slot = |slot: usize| SlotView {
        shown: draft.0[slot].map(|digit| if is_masked { '•' } else { char::from(b'0' + digit) }),
        is_held: scene.board.held[scene.table.seat].0[slot].is_some(),
        notes: (0..10).filter_map(|digit| Some((digit, notes.mark(digit, Some(slot))?))).collect(),
    };
    let digits = draft.digits();
    DraftView {
        // A speaker would give a secret away.
        spoken: match scene.table.task {
            Task::Choose if !digits.is_empty() => {
                scene.t.board_typed(digits.len(), scene.table.card.rules.length())
            }
            _ => spoken_digits(&digits),
        },
        slots: (0..scene.table.card.rules.length()).map(slot).collect(),
        cursor: if is_noting(scene) { scene.screen.cursor } else { next_slot(scene) },
    }
}

fn pad(scene: &BoardScene) -> PadView {
    let (t, table, board, cursor) = (scene.t, scene.table, scene.board, scene.screen.cursor);
    let (notes, is_noting) = (notes_in_hand(scene), is_noting(scene));
    let noting_key = |digit: u8| PadKey {
        is_refused: table.card.rules.check_digit(digit, &[]).is_err(),
        mark: notes.mark(digit, cursor),
        is_out_of_slot: false,
    };
    let typing_key = |digit: u8| PadKey {
        // A dimmed key would show which digits a masked secret holds.
        is_refused: table
            .check_digit(board.draft, digit, cursor)
            .is_err_and(|notice| !(table.is_masked() && notice == Notice::HiddenRepeat)),
        mark: notes.mark(digit, None),
        is_out_of_slot: next_slot(scene).is_some_and(|slot| notes.mark(digit, Some(slot)) == Some(Mark::Out)),
    };
    let is_guessing = matches!(table.task, Task::Guess | Task::Wait);
    PadView {
        digits: std::array::from_fn(|digit| {
            if is_noting { noting_key(digit as u8) } else { typing_key(digit as u8) }
        }),
        is_noting: is_guessing.then_some(is_noting),
        can_delete: if is_noting {
            board.notes[table.seat].can_undo()
        } else {
            !board.draft.digits().is_empty()
        },
        can_submit: table.check_submit(board.draft).is_ok(),
        submit_label: if is_guessing { t.board_throw() } else { t.board_done() },
        task_key: task_key(scene),
        has_peek_key: table.is_masked(),
    }
}
