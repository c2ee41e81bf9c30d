//! The pad and the keyboard: the draft, the cursor and the notes.

use super::{Handled, Key, Model, Msg, Notice, Table, Task, boards};
use crate::store::{Draft, Notes};

/// A second tap on Throw within this time is a slip of the thumb.
const DOUBLE_TAP_MS: u64 = 500;

pub fn is_double_throw(model: &mut Model, msg: &Msg) -> bool {
    let is_soon =
        model.screen.threw_at.take().is_some_and(|then| model.cx.clock.now.abs_diff(then) < DOUBLE_TAP_MS);
    is_soon && *msg == Msg::Key(Key::Submit) && model.table().is_some_and(|table| table.task != Task::Other)
}

pub fn press(model: &mut Model, key: Key) -> Handled {
    if key == Key::Escape {
        return escape(model);
    }
    let Some((table, board)) = model.table().zip(model.open.as_ref().map(|open| &open.board)) else {
        return Ok(());
    };
    let (mut draft, notes) = (board.draft, board.notes[table.seat].current());
    let (length, cursor) = (table.card.rules.length(), model.screen.cursor);
    let is_noting = model.screen.is_noting && table.task == Task::Guess;
    // With no slot picked, the arrows start from where the next digit would go.
    let from = if is_noting { cursor } else { cursor.or(draft.gap_from(0, length)) };
    match key {
        Key::Escape => {}
        Key::Submit if board.is_changing_hands && model.screen.confirmation.is_none() => {
            boards::edit(model, |board| board.is_changing_hands = false)
        }
        _ if is_blocked(model) => return Err(Notice::says(model.cx.texts().refusal_answer_first())),
        _ if table.task == Task::Other => return pass_to_mode(model, key),
        Key::Slot(slot) => {
            model.screen.cursor = Some(slot).filter(|&slot| slot < length && cursor != Some(slot))
        }
        Key::Left => model.screen.cursor = from.unwrap_or(length).checked_sub(1),
        Key::Right => {
            model.screen.cursor = Some(from.map_or(0, |slot| slot + 1)).filter(|&slot| slot < length)
        }
        Key::Digit(digit) if is_noting => {
            table.card.rules.check_digit(digit, &[])?;
            write_notes(model, notes.cycled(digit, cursor));
        }
        Key::Delete if is_noting => {
            if !board.notes[table.seat].can_undo() {
                return Err(Notice::says(model.cx.texts().refusal_nothing_to_undo()));
            }
            boards::edit(model, |board| board.notes[table.seat].undo());
        }
        Key::Digit(digit) => {
            let slot = table.check_digit(draft, digit, cursor)?;
            draft.0[slot] = Some(digit);
            model.screen.cursor = cursor.and(draft.gap_from(slot, length));
            set_draft(model, draft);
        }
        Key::Delete => delete(model, &table, draft, board.held[table.seat])?,
        Key::Submit => boards::submit(model, &table, table.check_submit(draft)?)?,
    }
    Ok(())
}

pub fn paste(model: &mut Model, text: &str) -> Handled {
    let Some(table) = model.table() else { return Ok(()) };
    if is_blocked(model) {
        return Err(Notice::says(model.cx.texts().refusal_answer_first()));
    }
    if table.card.rules.parse_guess(text).is_err()
        && let Some(taken) = model.open.as_mut().and_then(|open| open.play.paste(text, &mut model.cx))
    {
        return taken;
    }
    table.check_typing()?;
    let code = table.card.rules.parse_guess(text).map_err(|refusal| table.discreet(refusal))?;
    model.screen.cursor = None;
    model.screen.is_noting = false;
    set_draft(model, code.into());
    Ok(())
}

/// Fills the draft, so that the player can see the secret before taking it.
pub fn draw_secret(model: &mut Model) -> Handled {
    if let Some(table) = model.table().filter(|table| table.task == Task::Choose) {
        let secret = model.cx.draw_secret(table.card.rules)?;
        set_draft(model, secret.into());
    }
    Ok(())
}

pub fn set_draft(model: &mut Model, draft: Draft) {
    let Some(seat) = model.table().map(|table| table.seat) else { return };
    boards::begin(model);
    boards::skip_break(model);
    boards::edit(model, |board| {
        board.draft = draft;
        for (held, typed) in board.held[seat].0.iter_mut().zip(draft.0) {
            if *held != typed {
                *held = None;
            }
        }
    });
}

pub fn toggle_hold(model: &mut Model) {
    let table = model.table().filter(|table| table.task == Task::Guess && !is_blocked(model));
    if let Some((table, slot)) = table.zip(model.screen.cursor.take()) {
        boards::edit(model, |board| {
            let held = &mut board.held[table.seat].0[slot];
            *held = held.xor(board.draft.0[slot]);
        });
    }
}

pub fn note(model: &mut Model, digit: u8, slot: Option<usize>) {
    if let Some((table, open)) = model.table().zip(model.open.as_ref()) {
        write_notes(model, open.board.notes[table.seat].current().cycled(digit, slot));
    }
}

pub fn write_notes(model: &mut Model, notes: Notes) {
    if let Some(table) = model.table().filter(|table| table.task == Task::Guess && !is_blocked(model)) {
        boards::begin(model);
        boards::edit(model, |board| board.notes[table.seat].write(notes));
    }
}

fn is_blocked(model: &Model) -> bool {
    model.screen.confirmation.is_some()
        || model.open.as_ref().is_some_and(|open| open.board.is_changing_hands)
}

fn escape(model: &mut Model) -> Handled {
    let screen = &mut model.screen;
    let was_covered = screen.confirmation.take().is_some() | screen.text_to_copy.take().is_some();
    let hint = screen.hint.take().or(screen.closed_hint.take());
    screen.close_tools();
    screen.closed_hint = hint;
    if was_covered { Ok(()) } else { pass_to_mode(model, Key::Escape) }
}

fn pass_to_mode(model: &mut Model, key: Key) -> Handled {
    model.open.as_mut().map_or(Ok(()), |open| open.play.moves().press(key, &model.cx))
}

/// Clears the picked slot, or else the nearest digit before it, or else the last digit. Held digits go last.
fn delete(model: &mut Model, table: &Table, mut draft: Draft, held: Draft) -> Handled {
    table.check_typing()?;
    let cursor = model.screen.cursor;
    let is_typed = |&slot: &usize| draft.0[slot].is_some();
    let loose_before = |end: usize| (0..end).filter(is_typed).rfind(|&slot| held.0[slot].is_none());
    let slot = cursor.filter(is_typed).or(cursor.and_then(loose_before)).or(loose_before(draft.0.len()));
    let slot = slot.or((0..draft.0.len()).rfind(is_typed));
    draft.0[slot.ok_or(Notice::says(model.cx.texts().refusal_nothing_to_delete()))?] = None;
    model.screen.cursor = cursor.and(slot);
    set_draft(model, draft);
    Ok(())
}
