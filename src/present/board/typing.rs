//! The draft and the pad.

use super::notes;
use crate::{
    message::{Msg, Notice},
    present::BoardScene,
    store::Mark,
    table::Task,
    view::{Control, DraftView, PadKey, PadView, SlotView, TypingView},
};

pub fn view(scene: &BoardScene) -> TypingView {
    let is_noting = scene.screen.is_noting && scene.table.task == Task::Guess;
    TypingView { draft: draft(scene, is_noting), pad: pad(scene, is_noting) }
}

/// If the picked slot has a digit that could be held: whether it is.
pub fn holdable(scene: &BoardScene) -> Option<bool> {
    let slot = scene.screen.cursor.filter(|_| scene.table.task == Task::Guess && !scene.screen.is_noting)?;
    scene.board.draft.0[slot].map(|_| scene.board.held[scene.table.seat].0[slot].is_some())
}

fn draft(scene: &BoardScene, is_noting: bool) -> DraftView {
    let (draft, notes, length) = (scene.board.draft, notes(scene), scene.table.card.rules.length());
    let is_masked = scene.table.is_masked() && !scene.screen.is_unmasked;
    let slot = |slot: usize| SlotView {
        shown: draft.0[slot].map(|digit| if is_masked { '•' } else { char::from(b'0' + digit) }),
        is_held: scene.board.held[scene.table.seat].0[slot].is_some(),
        notes: (0..10).filter_map(|digit| Some((digit, notes.mark(digit, Some(slot))?))).collect(),
    };
    let cursor = scene.screen.cursor.or(draft.gap_from(0, length).filter(|_| !is_noting));
    DraftView { slots: (0..length).map(slot).collect(), cursor }
}

fn pad(scene: &BoardScene, is_noting: bool) -> PadView {
    let (t, table, board, cursor) = (scene.t, scene.table, scene.board, scene.screen.cursor);
    let notes = notes(scene);
    let key = |digit: u8| {
        let refusal = match is_noting {
            true => table.card.rules.check_digit(digit, &[]).err().map(Notice::from),
            false => table.check_digit(board.draft, digit, cursor).err(),
        };
        // A dimmed key would show which digits a masked secret holds.
        let is_refused = refusal.is_some_and(|notice| notice != Notice::HiddenRepeat);
        let slot = cursor.or(board.draft.gap_from(0, table.card.rules.length())).filter(|_| !is_noting);
        let is_out_of_slot = slot.is_some() && notes.mark(digit, slot) == Some(Mark::Out);
        PadKey { is_refused, mark: notes.mark(digit, cursor.filter(|_| is_noting)), is_out_of_slot }
    };
    let is_guessing = matches!(table.task, Task::Guess | Task::Wait);
    let extra = match table.task {
        Task::Choose => Some(Control::new(t.random, Msg::DrawSecret).id("key-random")),
        _ if is_noting => Some(Control::new(t.clear_notes, Msg::ClearNotes).id("key-clear")),
        _ if let Some(is_held) = holdable(scene) => Some(
            Control::new(if is_held { t.release } else { t.hold }, Msg::ToggleHold)
                .id("key-hold")
                .shortcut("L"),
        ),
        _ => table.can_get_help().then(|| Control::new(t.hint, Msg::Hint).id("hint").shortcut("H")),
    };
    PadView {
        digits: std::array::from_fn(|digit| key(digit as u8)),
        is_noting: is_guessing.then_some(is_noting),
        can_delete: if is_noting {
            board.notes[table.seat].can_undo()
        } else {
            !board.draft.digits().is_empty()
        },
        can_submit: table.check_submit(board.draft).is_ok(),
        submit_label: if is_guessing { t.throw } else { t.done },
        extras: Vec::from_iter(extra),
        has_peek_key: table.is_masked(),
    }
}
