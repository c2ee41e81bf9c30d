//! What other tabs write, and what storage refuses.

use super::backup::BackupEvent;
use super::{Handled, Model, Notice, Table, Task, backup, boards, navigation};
use crate::store::{Change, Stored};

pub fn take_in(model: &mut Model, found: &[Stored]) -> Handled {
    let board_key = model.board_key();
    if found.iter().any(|(_, text)| text.is_none()) {
        // Storage may have been cleared, and this is the last chance to copy what it held.
        backup::tell(model, BackupEvent::Flush)?;
    }
    model.cx.store.take_in(found.iter().cloned());
    if model.cx.store.awaits_reader() {
        navigation::open(model, model.route.clone());
        return Ok(());
    }
    if let Some(career) = model.cx.parts.career {
        (career.migrate)(&mut model.cx);
    }
    if found.iter().any(|(key, _)| Some(key) == board_key.as_ref()) { follow_board(model) } else { Ok(()) }
}

/// Forgets changes that storage refused.
pub fn take_back(model: &mut Model, changes: &[Change]) {
    model.cx.store.take_in(changes.iter().map(|change| (change.key.clone(), change.was.clone())));
}

/// Takes up another tab's copy of the open board, unless this one is further on.
fn follow_board(model: &mut Model) -> Handled {
    let Some(theirs) = boards::load(model) else {
        // A board that is gone is dealt again. One that a later release took over is played on in memory.
        if model.board_key().is_some_and(|key| model.cx.store.text(&key).is_none()) {
            model.open = None;
        }
        return Ok(());
    };
    let Some(mine) = &model.open else {
        boards::replace(model, theirs);
        return Ok(());
    };
    let tables = model.table().zip(theirs.table(&model.cx)).filter(|(table, _)| table.is_judged_here);
    let is_same_game = mine.board.id == theirs.board.id;
    if is_same_game && tables.as_ref().is_some_and(|(mine, theirs)| is_ahead(mine, theirs)) {
        return Ok(());
    }
    // Two tabs that begin one deal together each give it an id of their own.
    let is_same_deal = is_same_game || mine.board.series == theirs.board.series;
    if is_same_game {
        model.open = Some(theirs);
    } else {
        boards::replace(model, theirs);
    }
    match tables {
        Some((mine, theirs)) if is_same_deal => check_no_guess_is_lost(&mine, &theirs),
        _ => Ok(()),
    }
}

fn check_no_guess_is_lost(mine: &Table, theirs: &Table) -> Handled {
    let shared =
        mine.card.rows.iter().zip(&theirs.card.rows).take_while(|(mine, theirs)| mine == theirs).count();
    let is_replaced = shared < theirs.card.rows.len();
    match mine.card.rows.get(shared).and_then(|row| row.guess) {
        Some(guess) if is_replaced || mine.task != Task::Over => Err(Notice::Overtaken(guess)),
        _ => Ok(()),
    }
}

/// A result is never undone, and a guess is never taken back.
fn is_ahead(mine: &Table, theirs: &Table) -> bool {
    let (mine, theirs) = (&mine.card, &theirs.card);
    let has_more_rows = mine.rows.len() > theirs.rows.len() && mine.rows.starts_with(&theirs.rows);
    !theirs.is_over() && (mine.is_over() || has_more_rows)
}
