//! The record of a finished game.

use super::{Clock, Context, OpenBoard, Table, Task};
use crate::store::{Kind, Record, Start};

/// Records a game once it is over, and says whether that was now. `ungraded` then names the game, if it is to get a
/// skill score.
pub(super) fn keep(open: &mut OpenBoard, cx: &mut Context, ungraded: &mut Option<String>) -> bool {
    let table = open.table(cx).filter(|table| table.task == Task::Over);
    let Some((table, kind)) = table.zip(open.game.setup.kind.clone()) else { return false };
    let is_graded = table.is_graded && table.tries(table.owner) > 0;
    let record = describe(open, table, kind, cx.clock);
    let is_new = !std::mem::replace(&mut open.board.recorded, true);
    if is_new {
        if is_graded {
            *ungraded = Some(record.id.clone());
        }
        cx.store.add_record(record);
        cx.keep_storage_quietly();
    } else if record.terms.online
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
        Some(describe(&open, table, Kind::new("unrecorded"), cx.clock))
    })
}

fn describe(open: &OpenBoard, table: Table, kind: Kind, clock: Clock) -> Record {
    let began = open.board.began.unwrap_or(Start { at: clock.now, day: clock.today });
    let fixed = open.game.setup.fixed.as_ref();
    let mut record = Record {
        id: open.board.id.clone(),
        kind,
        card: table.card,
        late_rows: table.late_rows,
        seat: table.owner,
        secrets: table.revealed,
        began: began.day,
        day: fixed.and_then(|fixed| fixed.day).unwrap_or(began.day),
        sequence: clock.now / 1000,
        // A clock that was set back must not make a best time.
        millis: clock.now.abs_diff(began.at),
        terms: table.terms,
        assisted: open.board.assisted,
        once: fixed.is_some(),
        disputed: false,
        skill: None,
        missed_after: None,
        mistakes: Vec::new(),
        origin: None,
    };
    record.disputed = !record.rows_fit_secrets();
    record
}
