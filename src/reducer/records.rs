//! The record of a finished game.

use super::{Clock, Context, Fixed, OpenBoard, Table, Task};
use crate::store::{Board, Kind, Record, Start};

/// Records a game once it is over, and says whether that was now.
pub(super) fn keep(open: &mut OpenBoard, cx: &mut Context) -> bool {
    let table = open.table(cx).filter(|table| table.task == Task::Over && !table.is_practice);
    let Some((table, kind)) = table.zip(open.game.setup.kind.clone()) else { return false };
    let is_graded = table.is_graded && table.tries(table.owner) > 0;
    let record = describe(&open.board, open.game.setup.fixed.as_ref(), table, kind, cx.clock);
    let is_new = !std::mem::replace(&mut open.board.recorded, true);
    if is_new {
        if is_graded {
            cx.coach.grade(record.id.clone());
        }
        match cx.parts.records {
            Some(part) => (part.add_record)(&mut cx.store, record),
            // Until that part has come, there are no games but those of this visit.
            None => cx.store.put(record),
        }
        cx.keep_storage_quietly();
    } else if open.game.setup.is_in_room
        && let Some(old) = cx.store.recent_record(&record.id)
    {
        // A secret can arrive after the result, and the host has the last word on a guest's giving up.
        let Record { card, secrets, disputed, .. } = record;
        cx.store.put(Record { card, secrets, disputed, ..old.clone() });
    }
    is_new
}

/// The finished game with this id: a record, or a board of a mode that keeps no records.
pub fn finished_game(cx: &Context, id: &str) -> Option<Record> {
    cx.store.record(id).or_else(|| {
        let open = OpenBoard::of(cx.store.boards().find(|board| board.id == id)?, cx)?;
        let table = open.table(cx).filter(|table| table.card.is_over())?;
        Some(describe(&open.board, None, table, Kind::new("unrecorded"), cx.clock))
    })
}

/// Records a game that ended while its board was not being followed.
pub fn keep_unseen(board: &Board, table: Table, kind: Kind, cx: &mut Context) {
    cx.store.add_record(describe(board, None, table, kind, cx.clock));
}

fn describe(board: &Board, fixed: Option<&Fixed>, table: Table, kind: Kind, clock: Clock) -> Record {
    let began = board.began.unwrap_or(Start { at: clock.now, day: clock.today });

    let mut record = Record {
        id: board.id.clone(),
        kind,
        card: table.card,
        late_rows: table.late_rows,
        seat: table.owner,
        secrets: table.revealed,
        began: began.day,
        day: fixed.and_then(|fixed| fixed.day).unwrap_or(began.day),
        sequence: clock.now / 1000,
        // A clock that was set back must not make a best time.
        millis: table.millis.unwrap_or(clock.now.abs_diff(began.at)),
        terms: table.terms,
        assisted: board.assisted,
        once: fixed.is_some(),
        ..Record::default()
    };
    record.disputed = !record.rows_fit_secrets();
    record
}
